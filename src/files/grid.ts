import type { TexelBlock } from '../sampler/texel-block.ts';
import { isInitializer, readInitializer } from './text/initializer.ts';
import type { Floats, NumberGrid } from './text/number-list.ts';
import { TableReader } from './text/table.ts';

const LINE_END = /\r\n|\r|\n/;
const START_LENGTH = 2 ** 16;

function readText<Values extends Floats>(
  text: string,
  Typed: new (length: number) => Values,
): NumberGrid<Values> {
  if (isInitializer(text.slice(0, START_LENGTH))) return readInitializer(text, Typed);
  const table = new TableReader(Typed);
  for (const line of text.split(LINE_END)) table.addLine(line);
  return table.finish();
}

/** CSV, TSV, spaced columns or a C initializer, as doubles, which hold 32-bit integers exactly. */
export function readNumberGrid(text: string): NumberGrid {
  return readText(text, Float64Array);
}

/** The same text as float32 texels. A single row or column is 1D. */
export function readGrid(text: string): TexelBlock {
  return blockOf(readText(text, Float32Array));
}

function blockOf({ size, channels, values }: NumberGrid<Float32Array>): TexelBlock {
  const isLine = size.length === 2 && size.includes(1);
  return { type: 'float32', channels, size: isLine ? [size[0] * size[1]] : size, data: values };
}
