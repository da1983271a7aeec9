import { padSize } from '../sampler/formats.ts';
import { readValues, type TexelBlock } from '../sampler/texel-block.ts';
import type { Position } from './view-spec.ts';

/** A rectangle of texels in any slice. `extent` is the shape that the data is read as. */
export interface TexelWindow {
  extent: readonly number[];
  origin: Position;
  across: number;
  down: number;
  columns: number;
  rows: number;
  /** Texels from one column, and from one row, to the next. */
  step?: readonly [number, number];
}

/** Channels interleaved, row by row. What lies outside the data is 0. */
export function readWindow(block: TexelBlock, area: TexelWindow): Float64Array {
  const { channels } = block;
  const lengths = padSize(area.extent);
  const [columnStep, rowStep] = area.step ?? [1, 1];
  const values = new Float64Array(area.columns * area.rows * channels);
  for (let row = 0, at = 0; row < area.rows; row++) {
    for (let column = 0; column < area.columns; column++, at += channels) {
      const place = [...area.origin];
      place[area.across] += column * columnStep;
      place[area.down] += row * rowStep;
      const [x, y, z] = place.map(Math.floor);
      const start = (x + lengths[0] * (y + lengths[1] * z)) * channels;
      const isInside = place.every((index, axis) => index >= 0 && index < lengths[axis]);
      if (isInside && start < block.data.length) {
        readValues(block, start, values.subarray(at, at + channels));
      }
    }
  }
  return values;
}
