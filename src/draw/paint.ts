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
  const pixels = new Uint32Array(width * height);
  const table = new Uint32Array(colourTable(paint.colourMap).buffer);
  const low = paint.range[0];
  const gain = 255 / (paint.range[1] - low || 1);
  const step = (value: number): number => {
    const scaled = (value - low) * gain + 0.5;
    return scaled >= 255 ? 255 : scaled > 0 ? scaled | 0 : 0;
  };
  const { channel } = paint;
  for (let y = 0, sample = 0; y < height; y++) {
    for (let x = 0; x < width; x++, sample++) {
      const at = sample * stride;
      const first = (channel ?? 0) < stride ? values[at + (channel ?? 0)] : 0;
      const green = channel === null && stride > 1 ? values[at + 1] : 0;
      const blue = channel === null && stride > 2 ? values[at + 2] : 0;
      if (Number.isNaN(first) || Number.isNaN(green) || Number.isNaN(blue)) {
        pixels[sample] = NAN_COLOURS[Math.floor((x + y) / NAN_STRIPE) & 1];
      } else if (channel === null) {
        pixels[sample] = 0xff000000 | (step(blue) << 16) | (step(green) << 8) | step(first);
      } else {
        pixels[sample] = table[step(first)];
      }
    }
  }
  return new Uint8ClampedArray(pixels.buffer);
}
