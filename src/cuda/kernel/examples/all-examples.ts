import { advection } from './advection.ts';
import { blur } from './blur.ts';
import { blurredCopy } from './blurred-copy.ts';
import { copy } from './copy.ts';
import type { KernelExample } from './example.ts';
import { frameDifference } from './frame-difference.ts';
import { lookupTable } from './lookup-table.ts';
import { manualInterpolation } from './manual-interpolation.ts';
import { resize } from './resize.ts';
import { rotate } from './rotate.ts';

export const KERNEL_EXAMPLES: readonly KernelExample[] = [
  copy,
  blurredCopy,
  resize,
  rotate,
  blur,
  frameDifference,
  lookupTable,
  advection,
  manualInterpolation,
];
