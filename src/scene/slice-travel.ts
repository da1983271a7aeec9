import { isIntegerAxis } from './positions.ts';
import type { WrittenFetch } from './reading.ts';

/** The places, in texels, to which a slice can be dragged: half the texture beyond each end. */
export function sliceTravel(
  written: WrittenFetch,
  axis: number,
): { min: number; max: number; step: number } {
  const length = written.extent[axis];
  const beyond = Math.ceil(length / 2);
  const step = isIntegerAxis(written, axis) || length > 64 ? 1 : 1 / 8;
  return { min: 0.5 - beyond, max: length + beyond - 0.5, step };
}
