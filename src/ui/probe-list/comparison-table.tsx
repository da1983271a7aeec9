import { type ReactNode, useState } from 'react';
import { argumentText } from '../../draw/walkthrough.ts';
import { counted, countText } from '../../sampler/count-text.ts';
import { shortText, valueText } from '../../scene/number-text.ts';
import { argumentNames, placeOf, probeOf } from '../../scene/positions.ts';
import type { WrittenFetch } from '../../scene/reading.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import type { Position } from '../../scene/view-spec.ts';
import { notify } from '../state/notices.ts';
import { pinProbe } from '../views/view-actions.ts';
import { Checkbox } from '../widgets/toggles.tsx';
import type { Comparison } from './compare.ts';
import { LongTable } from './long-table.tsx';

interface ComparisonProps {
  texture: TextureSpec;
  written: WrittenFetch;
  comparison: Comparison;
  /** More controls for the toolbar. */
  children: ReactNode;
}

function probeRow({ texture, written, comparison }: ComparisonProps, row: number): void {
  const args = comparison.args.map((values) => values[row]);
  if (!args.every(Number.isFinite)) {
    notify("This row's coordinates aren't finite, so the probe has no place for it.");
    return;
  }
  const position = probeOf(texture).map((place, axis) =>
    axis < written.extent.length ? placeOf(written, axis, args[axis]) : place,
  );
  const lod = args[argumentNames(written).indexOf('lod')] ?? texture.view.lod;
  pinProbe(texture.id, { position: position as Position, lod }, 'listed probe');
}

const hasUlps = ({ type, theirChannels }: Comparison): boolean =>
  type === 'float32' && theirChannels > 0;

function cellsOf(written: WrittenFetch, comparison: Comparison, row: number): string[] {
  const { type, args, channels, theirChannels, ulps } = comparison;
  const ours = [...comparison.ours.subarray(row * channels, (row + 1) * channels)];
  const theirs = [...comparison.theirs.subarray(row * theirChannels, (row + 1) * theirChannels)];
  const listed = (values: number[]): string =>
    values.map((value) => valueText(value, type)).join(', ');
  const differences = theirs.map((value, c) =>
    Object.is(value, ours[c]) ? '0' : shortText(value - ours[c], 3),
  );
  return [
    String(row + 1),
    ...args.map((values, argument) => argumentText(written, argument, values[row])),
    ...(hasUlps(comparison) ? [countText(ulps[row])] : []),
    listed(ours),
    listed(theirs),
    differences.join(', '),
  ];
}

export function ComparisonTable(props: ComparisonProps): ReactNode {
  const { written, comparison, children } = props;
  const { type, rows, theirChannels, ulps, differingRows, worstRow } = comparison;
  const [wantsDiffering, setWantsDiffering] = useState(false);
  const [picked, setPicked] = useState(-1);
  const isFiltered = wantsDiffering && differingRows.length > 0;
  const rowAt = (place: number): number => (isFiltered ? differingRows[place] : place);
  const pick = (row: number): void => {
    setPicked(row);
    probeRow(props, row);
  };
  const headings = [
    'Row',
    ...argumentNames(written),
    ...(hasUlps(comparison) ? ['ulps'] : []),
    'Texelscope',
  ];
  if (theirChannels > 0) headings.push('Your GPU', 'Yours − ours');
  return (
    <>
      <div className="row wrap">
        <strong role="status">
          {theirChannels > 0
            ? `${countText(differingRows.length)} of ${counted(rows, 'row')} differ`
            : counted(rows, 'row')}
        </strong>
        {differingRows.length > 0 && (
          <>
            <button type="button" onClick={() => pick(worstRow)}>
              Go to the worst:{' '}
              {type === 'float32' ? counted(ulps[worstRow], 'ulp') : `off by ${ulps[worstRow]}`}
            </button>
            <Checkbox checked={wantsDiffering} onChange={setWantsDiffering}>
              Only those that differ
            </Checkbox>
          </>
        )}
        {children}
      </div>
      <LongTable
        label="Listed fetches"
        headings={headings}
        rowCount={isFiltered ? differingRows.length : rows}
        rowAt={(place) => ({
          cells: cellsOf(written, comparison, rowAt(place)),
          isMarked: ulps[rowAt(place)] > 0,
        })}
        picked={isFiltered ? differingRows.indexOf(picked) : picked}
        onPick={(place) => pick(rowAt(place))}
      />
    </>
  );
}
