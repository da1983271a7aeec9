import type { TexelBlock } from '../sampler/texel-block.ts';
import type { Shape } from './format.ts';
import { GridReader } from './text/grid-reader.ts';
import type { Floats, NumberGrid } from './text/number-list.ts';

function readText<Values extends Floats>(
  text: string,
  Typed: new (length: number) => Values,
): NumberGrid<Values> {
  const reader = new GridReader(Typed);
  reader.add(text);
  const grid = reader.finish();
  return { ...grid, values: grid.values.toArray() };
}

/** CSV, TSV, spaced columns or a C initializer, as doubles, which hold 32-bit integers exactly. */
export function readNumberGrid(text: string): NumberGrid<Float64Array> {
  return readText(text, Float64Array);
}

export function readGrid(text: string): TexelBlock {
  const grid = readText(text, Float32Array);
  return { ...shapeOfGrid(grid), data: grid.values };
}

/** A single row or column is 1D. */
export function shapeOfGrid({ size, channels }: NumberGrid<unknown>): Shape {
  const isLine = size.length === 2 && size.includes(1);
  return { type: 'float32', channels, size: isLine ? [size[0] * size[1]] : size };
}
