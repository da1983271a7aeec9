/** NaN stays NaN, and `high` wins if the limits cross. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
