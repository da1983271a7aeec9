import { type TexelArray, type TexelArrayConstructor, texelCount } from '../sampler/formats.ts';
import type { ValueStream } from './stored-values.ts';

interface Axis {
  length: number;
  from: number;
  to: number;
}

const MAX_SLABS = 32;

/**
 * Fills `data`, whose axes have these lengths, fastest first, from values that come with the axes
 * in another order. It holds a few slabs of the slowest stored axis at a time.
 */
export async function fillReordered(
  data: TexelArray,
  lengths: number[],
  order: number[],
  values: ValueStream,
  Typed: TexelArrayConstructor,
): Promise<void> {
  const stored = order.filter((axis) => lengths[axis] > 1);
  const axes = stored.map((axis, i) => ({
    length: lengths[axis],
    from: texelCount(stored.slice(0, i).map((faster) => lengths[faster])),
    to: texelCount(lengths.slice(0, axis)),
  }));
  if (axes.every(({ from, to }) => from === to)) return values(data);

  const slowest = axes.pop() as Axis;
  const enough = Math.max(MAX_SLABS, Math.ceil(2 ** 16 / slowest.from));
  const slabs = Math.min(enough, Math.ceil(slowest.length / 4));
  const scratch = new Typed(slabs * slowest.from);
  for (let first = 0; first < slowest.length; first += slabs) {
    const length = Math.min(slabs, slowest.length - first);
    await values(scratch.subarray(0, length * slowest.from));
    // Innermost goes the axis that is contiguous in `data`, unless it is too short to pay.
    const nested = [...axes, { ...slowest, length }].sort(
      (a, b) => Number(a.length > 4) - Number(b.length > 4) || b.to - a.to,
    );
    const [inner] = nested.splice(-1);
    nested.sort((a, b) => b.from - a.from);
    copy(bitsOf(scratch), 0, bitsOf(data), first * slowest.to, [...nested, inner], 0);
  }
}

/** Floats move as integers, which keeps the bits of a NaN. */
function bitsOf(values: TexelArray): TexelArray {
  const { buffer, byteOffset, length } = values;
  return values instanceof Float32Array ? new Int32Array(buffer, byteOffset, length) : values;
}

function copy(
  source: TexelArray,
  start: number,
  target: TexelArray,
  at: number,
  axes: Axis[],
  depth: number,
): void {
  const { length, from, to } = axes[depth];
  if (depth === axes.length - 1) {
    for (let i = 0; i < length; i++) target[at + i * to] = source[start + i * from];
  } else {
    for (let i = 0; i < length; i++)
      copy(source, start + i * from, target, at + i * to, axes, depth + 1);
  }
}
