import { type ReactNode, useState } from 'react';
import { paintOf } from '../../draw/display-range.ts';
import { isBlocked } from '../../draw/tiles.ts';
import { regionOf } from '../../draw/volume/cells.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { sourceOf, useSummaries } from '../texels/summaries.ts';
import { Select } from '../widgets/select.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import type { Subject } from './use-volume-picture.ts';
import { VolumeStage } from './volume-stage.tsx';
import { setVolumeLook, useVolumeLook } from './volume-store.ts';
import './volume.css';

const STYLES = [
  { value: 'volume', label: 'Volume' },
  { value: 'voxels', label: 'Voxels' },
] as const;

/** The orbitable view of a texture whose fetch has three axes. */
export default function VolumeView({ texture }: { texture: TextureSpec }): ReactNode {
  const style = useVolumeLook((look) => look.style);
  const [isEnlarged, setEnlarged] = useState(false);
  const source = sourceOf(useShownScene(), texture, useSummaries());
  const extent = isBlocked(source) ? texture.size : source.reading.written.extent;
  const region = useKeyed(String(extent), () => regionOf(extent));
  const subject: Subject | null = isBlocked(source)
    ? null
    : {
        texture,
        region,
        reading: source.reading,
        paint: paintOf(texture, source.reading, source.ranges),
      };
  return (
    <section
      className={isEnlarged ? 'view volume-view enlarged' : 'view volume-view'}
      aria-label="3D view"
    >
      <header className="row spread">
        <h2>3D view</h2>
        <button
          type="button"
          className="quiet muted"
          aria-label={isEnlarged ? 'Collapse the 3D view' : 'Expand the 3D view'}
          onClick={() => setEnlarged(!isEnlarged)}
        >
          {isEnlarged ? 'Collapse' : 'Expand'}
        </button>
        <Select
          label="3D style"
          isQuiet
          options={STYLES}
          value={style}
          onChange={(value) => setVolumeLook({ style: value })}
        />
      </header>
      {subject ? (
        <VolumeStage subject={subject} />
      ) : (
        <p className="volume-stage empty">{isBlocked(source) && source.headline}</p>
      )}
    </section>
  );
}
