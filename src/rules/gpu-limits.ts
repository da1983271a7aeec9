import { H100_LIMITS, type SizeLimits } from '../sampler/limits.ts';

export const MAX_PITCH = 2_097_120;

/** Each entry holds below its compute capability, on top of those before it. From the docs. */
const OLDER: readonly [below: number, Partial<SizeLimits>][] = [
  [90, { linear: [[2 ** 28]] }],
  [75, { linear: [[2 ** 27]] }],
  [
    60,
    {
      array1D: [[65536]],
      array2D: [[65536, 65536]],
      array3D: [[4096, 4096, 4096]],
      layered2D: [[16384, 16384, 2048]],
    },
  ],
  [50, { pitch2D: [[65000, 65000]] }],
  [30, { array3D: [[2048, 2048, 2048]] }],
];

/** An unknown GPU gets the most generous limits, the H100's. */
export function limitsOf(arch = 90): SizeLimits {
  return Object.assign({}, H100_LIMITS, ...OLDER.map(([below, limits]) => arch < below && limits));
}
