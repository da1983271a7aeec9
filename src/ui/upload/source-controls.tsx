import { type ReactNode, useState } from 'react';
import { formatName, TEXEL_TYPES, type TexelType } from '../../sampler/formats.ts';
import type { BlockSource, Conversion } from '../../scene/data-source.ts';
import { shortText } from '../../scene/number-text.ts';
import { fullScale } from '../../scene/store-values.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { notify, reportProblem } from '../state/notices.ts';
import { getScene, replaceScene } from '../state/scene-store.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { Select } from '../widgets/select.tsx';
import { loadFiles } from './load-files.ts';
import { convertTexture } from './place-upload.ts';
import { useUploads } from './upload-store.ts';

interface SourceProps {
  texture: TextureSpec;
  source: BlockSource;
}

function scalingText({ slope, intercept }: NonNullable<BlockSource['scaling']>): string {
  const offset = intercept
    ? ` ${intercept < 0 ? '−' : '+'} ${shortText(Math.abs(intercept), 7)}`
    : '';
  return `value${slope === 1 ? '' : ` × ${shortText(slope, 7)}`}${offset}`;
}

/** The conversions that a source offers, each with what it does for this type. */
function conversionsTo(type: TexelType, source: BlockSource): Partial<Record<Conversion, string>> {
  return {
    keep: 'Keep the values',
    typeRange: `Rescale 0..${fullScale(source.type)} to 0..${fullScale(type)}`,
    dataRange: `Stretch least..greatest to 0..${fullScale(type)}`,
    ...(source.scaling && {
      fileScaling: `Apply the file's scaling: ${scalingText(source.scaling)}`,
    }),
  };
}

function convert(id: number, type: TexelType, conversion: Conversion): void {
  try {
    const { scene, notes } = convertTexture(getScene(), id, type, conversion);
    replaceScene(scene);
    if (notes.length > 0) notify(notes.join(' '));
  } catch (error) {
    reportProblem(error);
  }
}

function ConvertDialog({ texture, source, onClose }: SourceProps & { onClose(): void }): ReactNode {
  const [type, setType] = useState<TexelType>(
    texture.type === source.type ? 'float32' : texture.type,
  );
  const [conversion, setConversion] = useState(source.conversion);
  const types = TEXEL_TYPES.map((value) => ({
    value,
    label: formatName({ ...texture, type: value }),
  }));
  return (
    <Dialog title={`Convert ${texture.name}`} onClose={onClose} className="convert-dialog">
      <div className="row">
        From <code>{formatName(source)}</code> as loaded, to
        <Select<TexelType> label="New texel type" options={types} value={type} onChange={setType} />
      </div>
      <div role="radiogroup" aria-label="Rescaling">
        {Object.entries(conversionsTo(type, source)).map(([value, label]) => (
          <label key={value} className="row checkbox">
            <input
              type="radio"
              name="conversion"
              checked={value === conversion}
              onChange={() => setConversion(value as Conversion)}
            />
            {label}
          </label>
        ))}
      </div>
      <p className="muted">
        Integers are rounded, and clamped to their range. The loaded values are kept, so you can
        convert back.
      </p>
      <button
        type="button"
        className="primary"
        onClick={() => {
          convert(texture.id, type, conversion);
          onClose();
        }}
      >
        Convert
      </button>
    </Dialog>
  );
}

/** What loading did to a texture's file, and the ways to read it otherwise. */
export default function SourceControls({ texture, source }: SourceProps): ReactNode {
  const [isConverting, setConverting] = useState(false);
  const { notes = [], reread } = useUploads(({ reports }) => reports[source.hash]) ?? {};
  const isImage = reread?.lastAxis === 'channels';
  return (
    <div className="source-facts">
      {notes.length > 0 && (
        <details>
          <summary className="muted">What loading did</summary>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
      {source.scaling && source.conversion !== 'fileScaling' && (
        <div className="row spread">
          <span className="muted">
            File's scaling: <code>{scalingText(source.scaling)}</code>
          </span>
          <button type="button" onClick={() => convert(texture.id, 'float32', 'fileScaling')}>
            Apply
          </button>
        </div>
      )}
      {reread && (
        <button
          type="button"
          onClick={() =>
            loadFiles(
              { files: reread.files, textureId: texture.id },
              { lastAxis: isImage ? 'x' : 'channels' },
            )
          }
        >
          Read it as {isImage ? 'a volume' : 'an image'} instead
        </button>
      )}
      <div className="row spread">
        <span className="muted">
          {source.conversion === 'keep'
            ? `Loaded as ${formatName(source)}`
            : conversionsTo(texture.type, source)[source.conversion]}
        </span>
        <button type="button" className="quiet" onClick={() => setConverting(true)}>
          Convert…
        </button>
      </div>
      {isConverting && (
        <ConvertDialog texture={texture} source={source} onClose={() => setConverting(false)} />
      )}
    </div>
  );
}
