import { type ReactNode, useState } from 'react';
import { baseName } from '../../files/bytes/source.ts';
import { layoutBytes, PLAIN_LAYOUT, type RawLayout } from '../../files/raw-layout.ts';
import { suggestLayouts } from '../../files/raw-shapes.ts';
import { WIDE_TYPES } from '../../files/stored-values.ts';
import { counted } from '../../sampler/count-text.ts';
import { padSize, TEXEL_TYPES } from '../../sampler/formats.ts';
import { MAX_TEXELS } from '../../sampler/texel-block.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { Select } from '../widgets/select.tsx';
import { loadFiles } from './load-files.ts';
import { RawPreview } from './raw-preview.tsx';
import { type RawQuestion, setUploads } from './upload-store.ts';

const TYPES = [...TEXEL_TYPES, ...WIDE_TYPES];
const BYTE_ORDERS = ['little-endian', 'big-endian'];
const AXIS_NAMES = ['Raw width', 'Raw height', 'Raw depth'];

const describe = ({ size, type, channels, offset }: RawLayout): string =>
  `${size.join(' × ')} ${type}${channels > 1 ? ` × ${channels}` : ''}${offset ? ` after ${offset}` : ''}`;

function fitText(spare: number): string {
  if (spare === 0) return '✓ Uses every byte.';
  return spare > 0
    ? `${counted(spare, 'byte')} at the end would be left out.`
    : `The file is ${counted(-spare, 'byte')} too short for this.`;
}

const close = (): void => setUploads({ question: null });

export default function RawDialog({ request, file }: RawQuestion): ReactNode {
  const [layout, setLayout] = useState<RawLayout>(
    () => suggestLayouts(file.name, file.size)[0] ?? { ...PLAIN_LAYOUT, type: 'uint8', size: [1] },
  );
  const change = (fields: Partial<RawLayout>): void => setLayout({ ...layout, ...fields });
  const lengths = padSize(layout.size);
  const resize = (axis: number, length: number): void => {
    const size = lengths.with(axis, length);
    change({
      size: size.slice(
        0,
        Math.max(
          size.findLastIndex((n) => n > 1),
          0,
        ) + 1,
      ),
    });
  };
  const spare = file.size - layoutBytes(layout);
  const load = (): void => {
    close();
    void loadFiles(request, { raw: layout });
  };
  return (
    <Dialog
      title={`How is ${baseName(file.name)} laid out?`}
      onClose={close}
      className="raw-dialog"
    >
      <p className="muted">
        It has {counted(file.size, 'byte')}, and no header that Texelscope knows. These shapes fit:
      </p>
      <div className="row wrap">
        {suggestLayouts(file.name, file.size, layout.offset).map((suggestion) => (
          <button
            key={describe(suggestion)}
            type="button"
            aria-pressed={describe(suggestion) === describe(layout)}
            onClick={() => setLayout({ ...suggestion, isBigEndian: layout.isBigEndian })}
          >
            {describe(suggestion)}
          </button>
        ))}
      </div>
      <div className="raw-body">
        <div className="raw-fields">
          <span className="muted">Size</span>
          <div className="row size-fields">
            {AXIS_NAMES.map((name, axis) => (
              <span key={name} className="row size-fields">
                {axis > 0 && '×'}
                <NumberField
                  label={name}
                  isLive
                  inputMode="numeric"
                  value={lengths[axis]}
                  problemWith={mustBeWhole(1, MAX_TEXELS)}
                  onChange={(length) => resize(axis, length)}
                />
              </span>
            ))}
          </div>
          <span className="muted">Type</span>
          <Select
            label="Type"
            options={TYPES}
            value={layout.type}
            onChange={(type) => change({ type })}
          />
          <span className="muted">Channels</span>
          <Select
            label="Channels"
            options={[1, 2, 3, 4]}
            value={layout.channels}
            onChange={(channels) => change({ channels })}
          />
          <span className="muted">Byte order</span>
          <Select
            label="Byte order"
            options={BYTE_ORDERS}
            value={BYTE_ORDERS[Number(layout.isBigEndian)]}
            onChange={(order) => change({ isBigEndian: order === BYTE_ORDERS[1] })}
          />
          <span className="muted">Header offset</span>
          <div className="row">
            <NumberField
              label="Header offset"
              isLive
              inputMode="numeric"
              value={layout.offset}
              problemWith={mustBeWhole(0, file.size)}
              onChange={(offset) => change({ offset })}
            />
            bytes
          </div>
        </div>
        <RawPreview files={request.files} layout={layout} />
      </div>
      <div className="row spread wrap">
        <output className={spare === 0 ? 'raw-fits' : 'raw-misfits'}>{fitText(spare)}</output>
        <div className="row">
          {spare > 0 && (
            <button type="button" onClick={() => change({ offset: layout.offset + spare })}>
              Skip them as a header
            </button>
          )}
          <button type="button" className="primary" disabled={spare < 0} onClick={load}>
            Load
          </button>
        </div>
      </div>
    </Dialog>
  );
}
