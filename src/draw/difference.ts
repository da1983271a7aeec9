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

/** Lets other work in. It throws to stop. */
export type Pause = () => Promise<void>;

const SLAB_SAMPLES = 2 ** 18;

async function inSlabs(
  total: number,
  pause: Pause,
  work: (start: number, end: number) => void,
): Promise<void> {
  for (let start = 0; start < total; start += SLAB_SAMPLES) {
    if (start > 0) await pause();
    work(start, Math.min(start + SLAB_SAMPLES, total));
  }
}

function errorBetween(x: number, y: number): number {
  const gap = Math.abs(x - y);
  if (!Number.isNaN(gap)) return gap;
  return Number.isNaN(x) && Number.isNaN(y) ? 0 : Number.POSITIVE_INFINITY;
}

export async function compareSamples(
  a: Samples,
  b: Samples,
  type: ResultType,
  pause: Pause,
): Promise<Difference> {
  const total = a.width * a.height;
  const [left, right] = [a.words, b.words];
  const [x, y] = [valuesOf(left, type), valuesOf(right, type)];
  const stride = left.length / total;
  const found: Difference = { total, differing: 0, largest: 0, worst: -1, errors: null };
  await inSlabs(total, pause, (start, end) => {
    for (let word = start * stride; word < end * stride; word++) {
      if (left[word] === right[word]) continue;
      found.errors ??= new Float64Array(total).fill(-1);
      const sample = Math.floor(word / stride);
      const error = errorBetween(x[word], y[word]);
      if (found.errors[sample] < 0) found.differing++;
      found.errors[sample] = Math.max(found.errors[sample], error);
      if (error > found.largest || found.worst < 0) {
        found.largest = error;
        found.worst = sample;
      }
    }
  });
  return found;
}

/** The faintest difference starts here in the colour map, well clear of black. */
export const FAINTEST_STEP = 56;

/** Black where the bits are equal, and brighter with the error, up to `largest`. */
export async function heatMap(
  errors: Float64Array,
  largest: number,
  pause: Pause,
): Promise<Uint8ClampedArray<ArrayBuffer>> {
  const table = new Uint32Array(colourTable('magma').buffer);
  const pixels = new Uint32Array(errors.length);
  await inSlabs(errors.length, pause, (start, end) => {
    for (let sample = start; sample < end; sample++) {
      const error = errors[sample];
      const part = error >= largest ? 1 : error / largest;
      pixels[sample] =
        table[error < 0 ? 0 : Math.round(FAINTEST_STEP + (255 - FAINTEST_STEP) * part)];
    }
  });
  return new Uint8ClampedArray(pixels.buffer);
}
