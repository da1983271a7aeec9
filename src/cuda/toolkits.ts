/** The first toolkit that builds for each GPU generation, as [CUDA version, compute capability]. */
const FIRST_SUPPORT = [
  [1, 11],
  [2, 13],
  [3, 20],
  [4.2, 30],
  [5, 35],
  [6, 50],
  [6.5, 52],
  [8, 61],
  [9, 70],
  [10, 75],
  [11, 80],
  [11.1, 86],
  [11.8, 90],
  [12.8, 120],
] as const;

export function newestArch(cuda = Number.POSITIVE_INFINITY): number {
  return (FIRST_SUPPORT.findLast(([version]) => version <= cuda) ?? FIRST_SUPPORT[0])[1];
}
