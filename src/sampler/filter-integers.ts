/** Two weighted sums of bytes, one in each half of a word, each rounded from 255ths to 65535ths. */
export const widenByteSums = (sums: number): number =>
  (sums + (((sums + 0x00800080) >>> 8) & 0x00ff00ff)) | 0;

/** To be stored as float32, which makes this product equal to the quotient by 65535. */
export const fromUnorm16 = (kept: number): number => kept * (1 / 65535);

/** Linear filtering's result for `sum` = Σ weight · texel, where the integer `unit` stands for 1. */
export function normalizeSum(sum: number, unit: number): number {
  // The unit keeps 16 bits, whatever the texel's width.
  if (unit === 255) return fromUnorm16(widenByteSums(sum));
  if (unit === 65535) return fromUnorm16((sum + 128) >> 8);
  const kept = unit === 127 ? sum + (((sum >> 4) + (sum >> 12) + 4) >> 3) : (sum + 128) >> 8;
  return Math.max(kept / 32767, -1);
}
