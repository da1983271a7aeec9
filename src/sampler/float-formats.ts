// The rounding rules of float filtering. Exponents are float32's biased ones, for halves too: a
// value of exponent `e` is below 2^(e - 126).
import { bitsFromFloat } from './words.ts';

export interface FloatFormat {
  nan: number;
  /** By a slice's largest exponent: its texels are truncated to multiples of 1 / this. */
  texelScale: Float64Array;
  /** By the largest exponent so far: slices' sums are floored to multiples of 1 / this. */
  sumScale: Float64Array;
}

/** What makes whole numbers of values that keep `bits` bits below this exponent. */
const scaleFor = (exponent: number, bits: number): number => 2 ** (126 + bits - exponent);

function byExponent(least: number, entry: (exponent: number) => number): Float64Array {
  return Float64Array.from({ length: 256 }, (_, exponent) => entry(Math.max(exponent, least)));
}

function format(precision: number, least: number, nan: number): FloatFormat {
  return {
    nan,
    texelScale: byExponent(least, (exponent) => scaleFor(exponent, precision + 4)),
    // The adder's exponent moves in steps of 4.
    sumScale: byExponent(least, (exponent) => scaleFor(exponent & ~3, precision + 12)),
  };
}

export const SINGLE = format(24, 1, 0x7fffffff);
export const HALF = format(11, 113, 0x7fffe000);
const halfScale = byExponent(113, (exponent) => scaleFor(exponent, 11));

export const exponentOf = (word: number): number => (word >>> 23) & 255;

/** A total has at most 41 bits, so when stored as float32 this moves only ties: away from zero. */
export const nudged = (total: number): number => total * (1 + 2 ** -45);

/** To be stored as float32. A result that would be subnormal is a zero of its sign. */
export function roundSingle(total: number): number {
  return Math.abs(total) < 2 ** -126 - 2 ** -151 ? total * 0 : nudged(total);
}

export function roundHalf(total: number): number {
  const scale = halfScale[exponentOf(bitsFromFloat(total))];
  return Math.trunc(total * scale + (total < 0 ? -0.5 : 0.5)) / scale;
}
