import type { TexelBlock } from '../sampler/texel-block.ts';
import type { Shape } from './format.ts';
import { isInitializer, readInitializer } from './text/initializer.ts';
import type { Floats, NumberGrid, NumberList } from './text/number-list.ts';
import { TableReader } from './text/table.ts';

const START_LENGTH = 2 ** 16;

/** CSV, TSV, spaced columns or a C initializer. */
export function readText<Values extends Floats>(
  text: string,
  Typed: new (length: number) => Values,
): NumberGrid<NumberList<Values>> {
  if (isInitializer(text.slice(0, START_LENGTH))) return readInitializer(text, Typed);
  const table = new TableReader(Typed);
  for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) table.addLine(line);
  return table.finish();
}

/** As doubles, which hold 32-bit integers exactly. */
export function readNumberGrid(text: string): NumberGrid<Float64Array> {
  const grid = readText(text, Float64Array);
  return { ...grid, values: grid.values.toArray() };
}

export function readGrid(text: string): TexelBlock {
  const grid = readText(text, Float32Array);
  return { ...shapeOfGrid(grid), data: grid.values.toArray() };
}

/** A single row or column is 1D. */
export function shapeOfGrid({ size, channels }: NumberGrid<unknown>): Shape {
  const isLine = size.length === 2 && size.includes(1);
  return { type: 'float32', channels, size: isLine ? [size[0] * size[1]] : size };
}
