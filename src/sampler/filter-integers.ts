/** Linear filtering's result for `sum` = Σ weight · texel, where the integer `unit` stands for 1. */
export function normalizeSum(sum: number, unit: number): number {
  // The unit keeps 16 bits, whatever the texel's width.
  if (unit === 255) return ((257 * sum + 128) >> 8) / 65535;
  if (unit === 65535) return ((sum + 128) >> 8) / 65535;
  const kept = unit === 127 ? sum + (((sum >> 4) + (sum >> 12) + 4) >> 3) : (sum + 128) >> 8;
  return Math.max(kept / 32767, -1);
}
