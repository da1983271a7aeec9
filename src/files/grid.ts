import { GridReader } from './text/grid-reader.ts';
import type { NumberGrid } from './text/number-list.ts';

/** CSV, TSV, spaced columns or a C initializer, as doubles, which hold 32-bit integers exactly. */
export function readNumberGrid(text: string): NumberGrid<Float64Array> {
  const reader = new GridReader(Float64Array);
  reader.add(text);
  const grid = reader.finish();
  return { ...grid, values: grid.values.toArray() };
}
