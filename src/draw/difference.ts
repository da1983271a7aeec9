import type { ResultType } from '../sampler/descriptor.ts';
import { valuesOf } from '../sampler/words.ts';
import { colourTable } from './colour-maps.ts';
import type { Samples } from './paint.ts';

export interface Difference {
  total: number;
  /** Samples with any word that differs in any bit. */
  differing: number;
  /** Infinite where only one side is NaN. */
  largest: number;
  /** The sample with the largest error, or -1. */
  worst: number;
  /** Each sample's largest error, or -1 where the bits are equal; null if all are. */
  errors: Float64Array | null;
}

export function compareSamples(a: Samples, b: Samples, type: ResultType): Difference {
  const total = a.width * a.height;
  const [left, right] = [a.words, b.words];
  const stride = left.length / total;
  let first = 0;
  while (first < left.length && left[first] === right[first]) first++;
  if (first === left.length) return { total, differing: 0, largest: 0, worst: -1, errors: null };
  const [x, y] = [valuesOf(left, type), valuesOf(right, type)];
  const errors = new Float64Array(total).fill(-1);
  let [differing, largest, worst] = [0, -1, -1];
  for (let word = first; word < left.length; word++) {
    if (left[word] === right[word]) continue;
    const sample = Math.floor(word / stride);
    const gap = Math.abs(x[word] - y[word]);
    const isEitherNumber = !Number.isNaN(x[word]) || !Number.isNaN(y[word]);
    const error = Number.isNaN(gap) ? (isEitherNumber ? Number.POSITIVE_INFINITY : 0) : gap;
    if (errors[sample] < 0) differing++;
    errors[sample] = Math.max(errors[sample], error);
    if (error > largest) {
      largest = error;
      worst = sample;
    }
  }
  return { total, differing, largest, worst, errors };
}

/** The faintest difference starts here in the colour map, well clear of black. */
export const FAINTEST_STEP = 56;

/** Black where the bits are equal, and brighter with the error, up to `largest`. */
export function heatMap(
  { total, errors }: Difference,
  largest: number,
): Uint8ClampedArray<ArrayBuffer> {
  const table = new Uint32Array(colourTable('magma').buffer);
  const pixels = new Uint32Array(total).fill(table[0]);
  errors?.forEach((error, sample) => {
    if (error < 0) return;
    const part = error >= largest ? 1 : error / largest;
    pixels[sample] = table[Math.round(FAINTEST_STEP + (255 - FAINTEST_STEP) * part)];
  });
  return new Uint8ClampedArray(pixels.buffer);
}
