import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { isBlocked } from '../../draw/tiles.ts';
import { CHANNEL_NAMES, padSize } from '../../sampler/formats.ts';
import { valueText } from '../../scene/number-text.ts';
import { valueProblem } from '../../scene/overwrite.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import type { Position } from '../../scene/view-spec.ts';
import { reportProblem } from '../state/notices.ts';
import { useSelectedTexture } from '../state/scene-store.ts';
import { useSummary } from '../texels/summaries.ts';
import { recipeOf, texels } from '../texels/texels.ts';
import { copyText } from '../widgets/hand-over.ts';
import { mustBeWhole, NumberField } from '../widgets/number-field.tsx';
import { Segmented } from '../widgets/segmented.tsx';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { ReplaceValues } from './replace-values.tsx';
import { pasteAt, typeValue } from './value-edits.ts';
import './values.css';

/** Texels shown at once, across and down. */
const PAGE = 16;
const ONE_VALUE = /^\s*[^\s,;]*\s*$/;

function moveBetweenRows(event: KeyboardEvent<HTMLInputElement>): void {
  const by = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
  const cell = event.currentTarget.closest('td');
  if (!by || !cell) return;
  event.preventDefault();
  const row =
    cell.closest('table')?.rows[(cell.parentElement as HTMLTableRowElement).rowIndex + by];
  row?.cells[cell.cellIndex].querySelector('input')?.focus();
}

function Values({ texture }: { texture: TextureSpec }): ReactNode {
  const lengths = padSize(texture.size);
  const [wanted, setWanted] = useState<Position>([0, 0, 0]);
  const [picked, setChannel] = useState(0);
  const origin = wanted.map((start, axis) => Math.min(start, lengths[axis] - 1)) as Position;
  const channel = Math.min(picked, texture.channels - 1);
  const [xs, ys] = [0, 1].map((axis) =>
    Array.from(
      { length: Math.min(PAGE, lengths[axis] - origin[axis]) },
      (_, index) => origin[axis] + index,
    ),
  );
  const task = useKeyed(
    String([recipeKey(texture), origin, channel]),
    (): Task<string[][]> => async (publish) => {
      const area = {
        extent: texture.size,
        origin,
        across: 0,
        down: 1,
        columns: xs.length,
        rows: ys.length,
      };
      const values = await texels.readWindow(recipeOf(texture), area);
      const at = (column: number, row: number): number =>
        values[(column + xs.length * row) * texture.channels + channel];
      publish(ys.map((_, row) => xs.map((_, column) => valueText(at(column, row), texture.type))));
    },
  );
  const texts = useNewest(task);

  const onPaste = (event: ClipboardEvent, place: Position): void => {
    const text = event.clipboardData.getData('text/plain');
    // The page's own paste would load this text as an upload.
    event.stopPropagation();
    if (ONE_VALUE.test(text)) return;
    event.preventDefault();
    pasteAt(texture, place, channel, text).catch(reportProblem);
  };

  return (
    <div className="stack">
      <div className="row wrap">
        {texture.channels > 1 && (
          <Segmented<number>
            label="Channel to edit"
            isBare
            options={CHANNEL_NAMES.slice(0, texture.channels).map((name, value) => ({
              value,
              label: `.${name}`,
            }))}
            value={channel}
            onChange={setChannel}
          />
        )}
        {['From x', 'From y', 'Slice z'].map(
          (label, axis) =>
            lengths[axis] > (axis < 2 ? PAGE : 1) && (
              <span key={label} className="row muted">
                {label}
                <NumberField
                  label={label}
                  isLive
                  value={origin[axis]}
                  problemWith={mustBeWhole(0, lengths[axis] - 1)}
                  onChange={(start) => setWanted(origin.with(axis, start) as Position)}
                />
              </span>
            ),
        )}
        <button
          type="button"
          onClick={() =>
            copyText(texts?.map((row) => row.join('\t')).join('\n') ?? '', 'The table')
          }
        >
          Copy
        </button>
        <ReplaceValues texture={texture} />
        <small className="muted">Type in a cell, or paste a block of cells into it.</small>
      </div>
      <table className="value-table" aria-label={`Texel values of ${texture.name}`}>
        <thead>
          <tr>
            <th scope="col">y \ x</th>
            {xs.map((x) => (
              <th key={x} scope="col">
                {x}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ys.map((y, row) => (
            <tr key={y}>
              <th scope="row">{y}</th>
              {xs.map((x, column) => {
                const place: Position = [x, y, origin[2]];
                return (
                  <td key={x}>
                    <NumberField
                      label={`texel [${place.slice(0, texture.size.length)}]`}
                      value={texts?.[row]?.[column] ?? ''}
                      problemWith={(value) => valueProblem(value, texture.type)}
                      onChange={(value) =>
                        typeValue(texture, place, channel, value).catch(reportProblem)
                      }
                      onFocus={({ target }) => target.select()}
                      onKeyDown={moveBetweenRows}
                      onPaste={(event) => onPaste(event, place)}
                    />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ValuesIfHeld({ texture }: { texture: TextureSpec }): ReactNode {
  const summary = useSummary(texture);
  if (summary && isBlocked(summary)) return <p>{summary.detail}</p>;
  const { source } = texture;
  // Stored texels may turn out to be missing, so they are read only once they are known to be there.
  const mayBeMissing = !summary && source.kind === 'block' && source.inline === null;
  return mayBeMissing ? <p className="muted">Preparing texels…</p> : <Values texture={texture} />;
}

export default function ValueTable(): ReactNode {
  const texture = useSelectedTexture();
  return texture ? (
    <ValuesIfHeld key={texture.id} texture={texture} />
  ) : (
    <p className="muted">Add a texture first.</p>
  );
}
