import { counted } from '../sampler/count-text.ts';
import type { ArgumentName } from '../sampler/fetches.ts';
import { TYPE_INFO, texelCount } from '../sampler/formats.ts';
import { InputError } from '../sampler/input-error.ts';
import { bytesOf, readValues } from '../sampler/texel-block.ts';
import { Reader } from './bytes/reader.ts';
import { type InputFile, type Source, sourceOf } from './bytes/source.ts';
import { swapBytes } from './bytes/views.ts';
import { readNpyHeader } from './formats/npy.ts';
import { TEXT_GRID } from './formats.ts';
import { identify } from './identify.ts';
import { binaryValues, storedBytes, texelTypeOf } from './stored-values.ts';
import { readGridFile } from './text/text-file.ts';
import { quoted } from './wording.ts';

const MAX_ROWS = 500_000;
const MAX_COLUMNS = 16;

const ALIASES: Record<ArgumentName, string[]> = {
  x: ['x', 'u', 's'],
  y: ['y', 'v', 't'],
  z: ['z', 'w'],
  index: ['index', 'i', 'idx', 'x'],
  layer: ['layer'],
  lod: ['lod', 'level'],
};
const COUNTER = /^(i|n|id|idx|index|row|no|tid|thread|#)$/;

/** The fetch that a list is for. */
export interface ListedFetch {
  fetch: string;
  argumentNames: readonly ArgumentName[];
  channels: number;
  returnsFloat: boolean;
}

/** Each row has the fetch's arguments, then any values. */
interface CoordinateList {
  numbers: Float64Array;
  columns: number;
  valuesAreBits: boolean;
}

interface Table {
  columns: number;
  rows: number;
  header: string[] | null;
  at(row: number, column: number): number;
}

export async function readCoordinateList(
  file: InputFile,
  fetch: ListedFetch,
): Promise<CoordinateList> {
  const [entry] = await identify(sourceOf(file));
  if (!entry.format) throw entry.problem;
  if (entry.format !== TEXT_GRID && entry.format.name !== 'NumPy') {
    throw new InputError('A list of coordinates must be CSV or another text table, or .npy.');
  }
  const read = await (entry.format === TEXT_GRID ? textTable : npyTable)(entry.source);
  const count = fetch.argumentNames.length;
  const isOneLine =
    read.rows === 1 && count === 1 && read.columns > 1 + fetch.channels && !read.header;
  const table = isOneLine
    ? { ...read, rows: read.columns, columns: 1, at: (row: number) => read.at(0, row) }
    : read;
  checkLength(table.rows, table.columns);
  const picked = pickColumns(table, fetch);
  const numbers = new Float64Array(table.rows * picked.length);
  let [areWords, hasLargeWord] = [true, false];
  for (let row = 0, at = 0; row < table.rows; row++) {
    for (let column = 0; column < picked.length; column++) {
      const value = table.at(row, picked[column]);
      numbers[at++] = value;
      if (column < count) continue;
      areWords &&= value === value >>> 0 || value === (value | 0);
      hasLargeWord ||= Math.abs(value) > 2 ** 24;
    }
  }
  const isCalledBits = picked
    .slice(count)
    .some((column) => /bits|hex/i.test(table.header?.[column] ?? ''));
  const valuesAreBits = fetch.returnsFloat && areWords && (hasLargeWord || isCalledBits);
  return { numbers, columns: picked.length, valuesAreBits };
}

/** By name if the header names every argument, and otherwise in order. */
function pickColumns(
  { header, columns }: Table,
  { fetch, argumentNames, channels }: ListedFetch,
): number[] {
  const names = header?.map((name) => name.toLowerCase().replace(/\s*[([].*/, '')) ?? [];
  const named = argumentNames.map(
    (name) =>
      ALIASES[name].map((alias) => names.indexOf(alias)).find((column) => column >= 0) ?? -1,
  );
  const all = Array.from({ length: columns }, (_, column) => column);
  const others = all.filter(
    (column) => !named.includes(column) && !COUNTER.test(names[column] ?? ''),
  );
  const picked = named.includes(-1) ? all : [...named, ...others];
  const call = `${fetch} takes ${argumentNames.join(', ')}`;
  const values = picked.slice(argumentNames.length);
  const stray = values.find((column) => /^(x|y|z|layer|lod)$/.test(names[column] ?? ''));
  if (stray !== undefined) {
    throw new InputError(`The list has a column ${quoted(names[stray])}, but ${call}.`);
  }
  if (picked.length < argumentNames.length || values.length > channels) {
    throw new InputError(
      `The list has ${counted(picked.length, 'column')}, but ${call}, and up to ${counted(channels, 'value')} may follow.`,
    );
  }
  return picked;
}

function checkLength(rows: number, columns: number): void {
  if (rows < 1 || columns < 1) throw new InputError('The list is empty.');
  if (rows > MAX_ROWS || columns > MAX_COLUMNS) {
    throw new InputError(
      `The list has ${counted(rows, 'row')} of ${counted(columns, 'column')}: the limit is ${counted(MAX_ROWS, 'row')}, with one fetch in each.`,
    );
  }
}

async function textTable(source: Source): Promise<Table> {
  const { size, channels, values, header } = await readGridFile(source, Float64Array);
  const columns = channels > 1 ? channels : size[0];
  const numbers = values.toArray();
  return {
    columns,
    rows: numbers.length / columns,
    header,
    at: (row, column) => numbers[row * columns + column],
  };
}

/** The last axis holds the columns. */
async function npyTable(source: Source): Promise<Table> {
  const { type, encoding, shape, isFortran, dataStart } = await readNpyHeader(source);
  const columns = shape.length > 1 ? shape[shape.length - 1] : 1;
  const rows = texelCount(shape) / (columns || 1);
  checkLength(rows, columns);
  const reader = new Reader(source, 'array data', dataStart);
  const numbers = new Float64Array(rows * columns);
  if (storedBytes(type) === 8) {
    await reader.fill(bytesOf(numbers));
    if (encoding === 'big') swapBytes(bytesOf(numbers), 8);
    if (type !== 'float64')
      numbers.set(Float64Array.from(new BigInt64Array(numbers.buffer), Number));
  } else {
    const data = new TYPE_INFO[texelTypeOf(type)].Array(numbers.length);
    await binaryValues(reader, type, encoding === 'big')(data);
    readValues({ type: texelTypeOf(type), data }, 0, numbers);
  }
  const [down, across] = isFortran ? [1, rows] : [columns, 1];
  return {
    columns,
    rows,
    header: null,
    at: (row, column) => numbers[row * down + column * across],
  };
}
