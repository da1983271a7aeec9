import { Fragment, lazy, type ReactNode } from 'react';
import { formatName } from '../../sampler/formats.ts';
import { MAX_TEXELS, sizeProblem } from '../../sampler/texel-block.ts';
import { repairBinding } from '../../scene/binding-fields.ts';
import { TEXEL_FORMATS } from '../../scene/channel-desc.ts';
import { PATTERN_NAMES, PATTERNS, type PatternName } from '../../scene/patterns.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { reportProblem } from '../state/notices.ts';
import { setPage } from '../state/page-store.ts';
import { editTexture } from '../state/scene-store.ts';
import { pickUpload } from '../upload/start-upload.ts';
import { Guard } from '../widgets/guard.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { Select } from '../widgets/select.tsx';

const SourceControls = lazy(() => import('../upload/source-controls.tsx'));

const FORMAT_NAMES = TEXEL_FORMATS.map(formatName);
const AXIS_NAMES = ['width', 'height', 'depth'];
const DIMENSIONS = [1, 2, 3].map((value) => ({ value, label: `${value}D` }));
const NEW_AXIS_LENGTH = 8;

type Shape = Pick<TextureSpec, 'type' | 'channels' | 'size'>;

function reshape(texture: TextureSpec, change: Partial<Shape>): void {
  const problem = sizeProblem({ ...texture, ...change });
  if (problem) {
    reportProblem(problem);
    return;
  }
  editTexture(texture.id, (draft) => {
    Object.assign(draft, change);
    const { view, size } = draft;
    if (change.type) view.range = null;
    if (size.length !== texture.size.length) {
      draft.binding = repairBinding(draft);
      Object.assign(view, { probe: null, pins: [], profile: null });
    } else if (change.size) {
      // The probe keeps its place in the picture.
      view.probe?.forEach((place, axis, probe) => {
        probe[axis] = place * ((size[axis] ?? 1) / (texture.size[axis] ?? 1));
      });
    }
  });
}

function fillWith(id: number, pattern: PatternName): void {
  editTexture(id, (texture) => {
    texture.source = { kind: 'pattern', pattern };
    texture.edits = [];
    texture.view.range = null;
  });
}

function sourceText({ source, edits }: TextureSpec): string {
  const origin = source.kind === 'pattern' ? PATTERNS[source.pattern].title : source.label;
  return edits.length > 0 ? `${origin}, edited` : origin;
}

export function DataControls({ texture }: { texture: TextureSpec }): ReactNode {
  const { size } = texture;
  const withAxes = (count: number): number[] =>
    Array.from({ length: count }, (_, axis) => size[axis] ?? NEW_AXIS_LENGTH);
  return (
    <div className="controls" data-part="data">
      <div className="row spread">
        <h3>Data</h3>
        <div className="row">
          <Menu label="Pattern">
            {PATTERN_NAMES.map((pattern) => (
              <MenuItem key={pattern} onPick={() => fillWith(texture.id, pattern)}>
                {PATTERNS[pattern].title}
              </MenuItem>
            ))}
          </Menu>
          <button type="button" onClick={() => pickUpload(texture.id)}>
            Upload
          </button>
        </div>
      </div>
      <div className="row spread">
        <span className="muted source-name">{sourceText(texture)}</span>
        <button type="button" className="quiet" onClick={() => setPage({ detailsTab: 'values' })}>
          Edit values
        </button>
      </div>
      {texture.source.kind === 'block' && (
        <Guard name="The file's details">
          <SourceControls texture={texture} source={texture.source} />
        </Guard>
      )}
      <div className="row spread">
        <span className="muted">Texel</span>
        <div className="row">
          <Select
            label="Dimensions"
            options={DIMENSIONS}
            value={size.length}
            onChange={(count) => reshape(texture, { size: withAxes(count) })}
          />
          <Select
            label="Texel"
            topic="format"
            options={FORMAT_NAMES}
            value={formatName(texture)}
            onChange={(name) => reshape(texture, TEXEL_FORMATS[FORMAT_NAMES.indexOf(name)])}
          />
        </div>
      </div>
      <div className="row spread" data-topic="size">
        <span className="muted">Size</span>
        <div className="row size-fields">
          {size.map((length, axis) => (
            <Fragment key={AXIS_NAMES[axis]}>
              {axis > 0 && '×'}
              <NumberField
                label={AXIS_NAMES[axis]}
                inputMode="numeric"
                value={length}
                problemWith={mustBeWhole(1, MAX_TEXELS)}
                onChange={(value) =>
                  value !== length && reshape(texture, { size: size.with(axis, value) })
                }
              />
            </Fragment>
          ))}
        </div>
      </div>
    </div>
  );
}
