import type { ResultType } from './descriptor.ts';
import { TYPE_INFO } from './formats.ts';

const word = new Uint32Array(1);
const float = new Float32Array(word.buffer);

export function floatFromBits(bits: number): number {
  word[0] = bits;
  return float[0];
}

export function bitsFromFloat(value: number): number {
  float[0] = value;
  return word[0];
}

/** Reads the words that fetches returned as `type`: reinterpreted, then narrowed. */
export function valuesOf(words: Uint32Array, type: ResultType): ArrayLike<number> {
  const { bytes, Array: Typed } = TYPE_INFO[type];
  if (bytes === 4) return new Typed(words.buffer, words.byteOffset, words.length);
  const narrowed = new Typed(words.length);
  narrowed.set(words);
  return narrowed;
}

export function floatFromHalfBits(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const mantissa = bits & 1023;
  if (exponent === 31) return mantissa ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1024 + mantissa) * 2 ** (exponent - 25) : mantissa * 2 ** -24);
}
