import { type ReactNode, useState } from 'react';
import type { RawLayout } from '../../files/raw-layout.ts';
import { padSize } from '../../sampler/formats.ts';
import { PixelCanvas } from '../widgets/canvases.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { inDecoder } from './decoding.ts';
import type { NamedBlob } from './upload-store.ts';

const SIDE = 192;

export function RawPreview({
  files,
  layout,
}: {
  files: NamedBlob[];
  layout: RawLayout;
}): ReactNode {
  const [width, height, depth] = padSize(layout.size);
  const [share, setShare] = useState(0.5);
  const z = Math.min(Math.floor(share * depth), depth - 1);
  const task = useKeyed(
    JSON.stringify([layout, z]),
    (): Task<Uint8ClampedArray<ArrayBuffer> | null> => async (publish) => {
      const preview = inDecoder((decoder) => decoder.preview(files[0], layout, z, SIDE));
      publish(await preview.catch(() => null));
    },
  );
  const pixels = useNewest(task);
  const scale = SIDE / Math.max(width, height);
  const style = { width: Math.max(width * scale, 16), height: Math.max(height * scale, 16) };
  return (
    <div className="stack">
      <div className="raw-preview" style={{ width: SIDE, height: SIDE }}>
        {pixels && (
          <PixelCanvas
            width={SIDE}
            height={SIDE}
            pixels={pixels}
            style={style}
            label={`Preview of slice ${z}`}
          />
        )}
        {pixels === null && <span className="muted">No preview</span>}
      </div>
      {depth > 1 && (
        <label className="row">
          <span className="muted raw-slice">z = {z}</span>
          <input
            type="range"
            aria-label="Slice"
            max={depth - 1}
            value={z}
            onChange={({ target }) => setShare((target.valueAsNumber + 0.5) / depth)}
          />
        </label>
      )}
    </div>
  );
}
