import type { Footprint } from './footprint.ts';
import { bitsFromFloat, floatFromBits } from './words.ts';

// Exponents here are float32's biased ones: a value of exponent `e` is below 2^(e - 126).

const SIGN = 1 << 31;
const INFINITY = 0x7f800000;
const POWERS = Float64Array.from({ length: 512 }, (_, index) => 2 ** (index - 256));
const power = (exponent: number) => POWERS[exponent + 256];
const exponentOf = (word: number) => (word >>> 23) & 255;

interface FloatFormat {
  precision: number;
  leastExponent: number;
  nan: number;
}

const SINGLE: FloatFormat = { precision: 24, leastExponent: 1, nan: 0x7fffffff };
const HALF: FloatFormat = { precision: 11, leastExponent: 113, nan: 0x7fffe000 };

const sums = new Float64Array(2);

type Weighting = Pick<Footprint, 'count' | 'perLevel' | 'weights' | 'takingPart'>;

/** Linear filtering of one channel, from and to float32 bits. */
export function filterFloats(words: Int32Array, footprint: Weighting, isHalf: boolean): number {
  const { count, perLevel, weights, takingPart } = footprint;
  const format = isHalf ? HALF : SINGLE;
  let infinity = 0;
  let zero = SIGN;
  for (let i = 0; i < count; i++) {
    if (exponentOf(words[i]) === 0) words[i] &= SIGN;
    if (!((takingPart >> i) & 1)) continue;
    const word = words[i];
    if (word !== SIGN) zero = 0;
    if (exponentOf(word) < 255) continue;
    if ((word & ~SIGN) !== INFINITY || (infinity && infinity !== word)) return format.nan;
    infinity = word;
  }
  if (infinity) return infinity;

  let total = 0;
  let largest = 0;
  for (let level = 0; level < count; level += perLevel) {
    sums[1] = 0;
    for (let at = level; at < level + perLevel; at += 4) {
      let exponent = format.leastExponent;
      for (let i = at; i < at + 4; i++) {
        if (weights[i] > 0) exponent = Math.max(exponent, exponentOf(words[i]));
      }
      const scale = power(126 + format.precision + 4 - exponent);
      let sum = 0;
      for (let i = at; i < at + 4; i++) {
        if (weights[i] > 0) sum += weights[i] * Math.trunc(floatFromBits(words[i]) * scale);
      }
      sums[(at - level) >> 2] = sum / scale / 256;
      largest = Math.max(largest, exponent);
    }
    const grid = power(126 + format.precision + 12 - (((largest - 120) & ~3) + 120));
    total =
      (Math.floor(total * grid) + Math.floor(sums[0] * grid) + Math.floor(sums[1] * grid)) / grid;
  }
  if (total === 0) return zero;
  return bitsFromFloat(isHalf ? roundHalf(total) : roundSingle(total)) | 0;
}

/** A total has at most 41 bits, so the nudge moves nothing but ties, and those away from zero. */
function roundSingle(total: number): number {
  return Math.abs(total) < 2 ** -126 - 2 ** -151 ? total * 0 : total * (1 + 2 ** -45);
}

function roundHalf(total: number): number {
  const exponent = Math.max(exponentOf(bitsFromFloat(total)), HALF.leastExponent);
  const scale = power(126 + HALF.precision - exponent);
  return (Math.sign(total) * Math.floor(Math.abs(total) * scale + 0.5)) / scale;
}
