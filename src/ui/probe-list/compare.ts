import { clamp } from '../../sampler/clamp.ts';
import type { ResultType, Texture } from '../../sampler/descriptor.ts';
import { TYPE_INFO } from '../../sampler/formats.ts';
import { fetchGrid } from '../../sampler/grid.ts';
import { InputError } from '../../sampler/input-error.ts';
import type { TexelBlock } from '../../sampler/texel-block.ts';
import { bitsFromFloat, valuesOf } from '../../sampler/words.ts';
import { argumentArray, argumentNames, callCoordinates } from '../../scene/positions.ts';
import { type ProbeList, tableNumbers } from '../../scene/probe-list.ts';
import type { Reading } from '../../scene/reading.ts';

/** A list's fetches with their results. Values run row by row. */
export interface Comparison {
  type: ResultType;
  rows: number;
  args: (Float32Array | Int32Array)[];
  channels: number;
  ours: Float64Array;
  /** The list may give fewer channels than the fetch returns, or none. */
  theirChannels: number;
  theirs: Float64Array;
  /** Each row's greatest distance: in float32 steps, or in whole numbers for an integer read. */
  ulps: Float64Array;
  differingRows: Uint32Array;
  worstRow: number;
}

/** A float's place among all floats. -0 lies one step below 0. */
function rankOf(value: number): number {
  const bits = bitsFromFloat(value) | 0;
  return bits < 0 ? -(bits & 0x7fffffff) - 1 : bits;
}

/** Text can't carry a NaN's bits, so any NaN matches any other, and is infinitely far from numbers. */
function distance(ours: number, theirs: number, type: ResultType): number {
  if (Number.isNaN(ours) || Number.isNaN(theirs)) {
    return Number.isNaN(ours) && Number.isNaN(theirs) ? 0 : Number.POSITIVE_INFINITY;
  }
  return Math.abs(type === 'float32' ? rankOf(theirs) - rankOf(ours) : theirs - ours);
}

export function compareList(
  texture: Texture,
  reading: Reading,
  list: ProbeList,
  table: TexelBlock,
): Comparison {
  const { written } = reading;
  const { type, channels } = written.returns;
  const names = argumentNames(written);
  if (names.length !== list.argumentCount) {
    throw new InputError(
      `${written.fetch} takes ${names.join(', ')}, but the list was loaded with ${list.argumentCount} coordinates a row. Load it again.`,
    );
  }
  const numbers = tableNumbers(table);
  const [columns, rows] = table.size;
  const args = names.map((name, column) => {
    const values = argumentArray(name, rows);
    for (let row = 0; row < rows; row++) values[row] = numbers[row * columns + column];
    return values;
  });
  const coordinates = {
    width: rows,
    height: 1,
    args: args.map((values) => ({ per: 'sample' as const, values })),
  };
  const fetched = valuesOf(
    fetchGrid(texture, reading.call, callCoordinates(reading, coordinates)),
    type,
  );
  const ours = takeColumns(fetched, fetched.length / rows, 0, channels);

  const theirChannels = clamp(columns - names.length, 0, channels);
  let theirs = takeColumns(numbers, columns, names.length, theirChannels);
  if (list.valuesAreBits) theirs = Float64Array.from(valuesOf(new Uint32Array(theirs), type));
  else if (TYPE_INFO[type].kind === 'float') theirs.set(new Float32Array(theirs));

  const ulps = new Float64Array(rows);
  const differing: number[] = [];
  let worstRow = 0;
  for (let row = 0; row < rows; row++) {
    for (let c = 0; c < theirChannels; c++) {
      ulps[row] = Math.max(
        ulps[row],
        distance(ours[row * channels + c], theirs[row * theirChannels + c], type),
      );
    }
    if (ulps[row] > 0) differing.push(row);
    if (ulps[row] > ulps[worstRow]) worstRow = row;
  }
  const differingRows = Uint32Array.from(differing);
  return { type, rows, args, channels, ours, theirChannels, theirs, ulps, differingRows, worstRow };
}

/** Columns that the rows lack read 0, as channels that a texture lacks do. */
function takeColumns(
  values: ArrayLike<number>,
  width: number,
  first: number,
  count: number,
): Float64Array {
  const rows = values.length / width;
  const taken = new Float64Array(rows * count);
  for (let c = 0; c < count && first + c < width; c++) {
    for (let row = 0; row < rows; row++) taken[row * count + c] = values[row * width + first + c];
  }
  return taken;
}
