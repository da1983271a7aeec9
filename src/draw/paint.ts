import type { ResultType } from '../sampler/descriptor.ts';
import { valuesOf } from '../sampler/words.ts';
import type { ColourMap } from '../scene/view-spec.ts';
import { colourTable } from './colour-maps.ts';

/** How returned words become colours. The GPU view's display shader follows the same steps. */
export interface Paint {
  /** Each word is reinterpreted as this type, then narrowed. */
  type: ResultType;
  /** The channel that goes through the colour map; null shows x, y and z as red, green and blue. */
  channel: number | null;
  range: readonly [number, number];
  colourMap: ColourMap;
}

/** A NaN is marked by diagonal stripes of these colours, each `NAN_STRIPE` samples wide. */
export const NAN_COLOURS = [0xffff00ff, 0xff000000] as const;
export const NAN_STRIPE = 4;

export interface Samples {
  width: number;
  height: number;
  /** The same number of words for each sample, row by row. */
  words: Uint32Array;
}

/** Opaque RGBA pixels, one a sample. A channel that the samples lack counts as 0. */
export function paintSamples(
  { width, height, words }: Samples,
  paint: Paint,
): Uint8ClampedArray<ArrayBuffer> {
  const values = valuesOf(words, paint.type);
  const stride = words.length / (width * height);
  const pixels = new Int32Array(width * height);
  const table = new Int32Array(colourTable(paint.colourMap).buffer);
  const { channel } = paint;
  const low = paint.range[0];
  const gain = 255 / (paint.range[1] - low || 1);
  const [first, count] =
    channel === null ? [0, Math.min(stride, 3)] : [channel, Number(channel < stride)];
  const absent = stepOf(-low * gain);
  for (let sample = 0, at = first; sample < pixels.length; sample++, at += stride) {
    const red = count > 0 ? stepOf((values[at] - low) * gain) : absent;
    const green = count > 1 ? stepOf((values[at + 1] - low) * gain) : absent;
    const blue = count > 2 ? stepOf((values[at + 2] - low) * gain) : absent;
    if ((red | green | blue) < 0) {
      const diagonal = (sample % width) + Math.floor(sample / width);
      pixels[sample] = NAN_COLOURS[Math.floor(diagonal / NAN_STRIPE) & 1];
    } else {
      pixels[sample] =
        channel === null ? (0xff << 24) | (blue << 16) | (green << 8) | red : table[red];
    }
  }
  return new Uint8ClampedArray(pixels.buffer);
}

/** From 0 to 255, or -1 for NaN. */
function stepOf(scaled: number): number {
  return scaled >= 255 ? 255 : scaled > 0 ? (scaled + 0.5) | 0 : scaled <= 0 ? 0 : -1;
}
