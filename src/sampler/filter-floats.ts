import { exponentOf, HALF, roundHalf, roundSingle, SINGLE } from './float-formats.ts';
import type { Footprint } from './footprint.ts';
import { bitsFromFloat, floatFromBits } from './words.ts';

const SIGN = 1 << 31;
const INFINITY = 0x7f800000;

const sums = new Float64Array(2);

/** Linear filtering of one channel, from and to float32 bits. */
export function filterFloats(words: Int32Array, footprint: Footprint, isHalf: boolean): number {
  const { count, perLevel, weights, takingPart } = footprint;
  const { nan, texelScale, sumScale } = isHalf ? HALF : SINGLE;
  let infinity = 0;
  let zero = SIGN;
  for (let i = 0; i < count; i++) {
    if (exponentOf(words[i]) === 0) words[i] &= SIGN;
    if (!((takingPart >> i) & 1)) continue;
    const word = words[i];
    if (word !== SIGN) zero = 0;
    if (exponentOf(word) < 255) continue;
    if ((word & ~SIGN) !== INFINITY || (infinity && infinity !== word)) return nan;
    infinity = word;
  }
  if (infinity) return infinity;

  let total = 0;
  let largest = 0;
  for (let level = 0; level < count; level += perLevel) {
    sums[1] = 0;
    for (let at = level; at < level + perLevel; at += 4) {
      let exponent = 0;
      for (let i = at; i < at + 4; i++) {
        if (weights[i] > 0) exponent = Math.max(exponent, exponentOf(words[i]));
      }
      const scale = texelScale[exponent];
      let sum = 0;
      for (let i = at; i < at + 4; i++) {
        if (weights[i] > 0) sum += weights[i] * Math.trunc(floatFromBits(words[i]) * scale);
      }
      sums[(at - level) >> 2] = sum / (256 * scale);
      largest = Math.max(largest, exponent);
    }
    const scale = sumScale[largest];
    total =
      (Math.floor(total * scale) + Math.floor(sums[0] * scale) + Math.floor(sums[1] * scale)) /
      scale;
  }
  if (total === 0) return zero;
  return bitsFromFloat(isHalf ? roundHalf(total) : roundSingle(total)) | 0;
}
