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
  /** Each sample's largest error, which is 0 only where the bits are equal; null if all are. */
  errors: Float32Array | null;
}

/** Lets other work in. It throws to stop. */
export type Pause = () => Promise<void>;

const SLAB_SAMPLES = 2 ** 17;
/** Stands for an error of 0 between different bits, such as 0 and −0. */
const LEAST_ERROR = 2 ** -126;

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
      found.errors ??= new Float32Array(total);
      const sample = Math.floor(word / stride);
      const error = errorBetween(x[word], y[word]);
      if (found.errors[sample] === 0) found.differing++;
      found.errors[sample] = Math.max(found.errors[sample], error, LEAST_ERROR);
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

const WIDEST_MAP = 1024;

export interface HeatMap {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/**
 * Black where the bits are equal, and brighter with the error, up to `largest`. In a large map a
 * pixel shows the worst of several samples.
 */
export async function heatMap(
  errors: Float32Array,
  columns: number,
  largest: number,
  pause: Pause,
): Promise<HeatMap> {
  const rows = errors.length / columns;
  const [across, down] = [columns, rows].map((length) => Math.ceil(length / WIDEST_MAP));
  const [width, height] = [Math.ceil(columns / across), Math.ceil(rows / down)];
  const table = new Uint32Array(colourTable('magma').buffer);
  const steps = new Uint8Array(width * height);
  const pixels = new Uint32Array(width * height).fill(table[0]);
  await inSlabs(errors.length, pause, (start, end) => {
    for (let sample = start; sample < end; sample++) {
      const error = errors[sample];
      if (error === 0) continue;
      const part = error >= largest ? 1 : error / largest;
      const at =
        Math.floor(sample / columns / down) * width + Math.floor((sample % columns) / across);
      steps[at] = Math.max(steps[at], Math.round(FAINTEST_STEP + (255 - FAINTEST_STEP) * part));
      pixels[at] = table[steps[at]];
    }
  });
  return { width, height, pixels: new Uint8ClampedArray(pixels.buffer) };
}
