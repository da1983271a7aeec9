// What the two float kernels share.
import * as formats from '../float-formats.ts';
import { scratch } from './scratch.ts';

const { HALF, SINGLE } = formats;
const [t00, t10, t01, t11] = scratch.corners;

/** Below this exponent a result could be subnormal. */
const LEAST_SAFE_EXPONENT = 40;

const scales = [...SINGLE.texelScale, ...HALF.texelScale];

/** Without a branch: on noisy data, the processor would guess it wrong half the time. */
const larger = (a: number, b: number): number => (a - (((a - b) | 0) & (((a - b) | 0) >> 31))) | 0;

/** A word's exponent bits, or 0 at weight 0: any other weight, negated, has all those bits set. */
const ifWeighted = (word: number, negatedWeight: number): number =>
  word & negatedWeight & 0x7f800000;

export const floatSlices = {
  /** `corners`, as numbers. */
  values: scratch.corners.map(
    (words) => new Float32Array(words.buffer, words.byteOffset, words.length),
  ),
  /** Where the tables' entries for halves start. */
  HALVES: 256,
  /** `texelScale`, but 0 flushes subnormals, and NaN spoils a tiny sum so that it gets deferred. */
  scales: Float64Array.from(scales, (scale, entry) => {
    const exponent = entry % 256;
    return exponent >= LEAST_SAFE_EXPONENT ? scale : exponent && Number.NaN;
  }),
  /** Undoes the scale, and the 256ths of the weights. */
  units: Float64Array.from(scales, (scale) => 1 / (256 * scale)),
  larger,
  /** The largest exponent among a slice's texels of weight above 0. The weights come negated. */
  sliceExponent: (at: number, n00: number, n10: number, n01: number, n11: number) =>
    larger(
      larger(ifWeighted(t00[at], n00), ifWeighted(t10[at], n10)),
      larger(ifWeighted(t01[at], n01), ifWeighted(t11[at], n11)),
    ) >> 23,
};
