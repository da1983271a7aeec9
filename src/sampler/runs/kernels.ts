import { flatCellKernel, volumeCellKernel } from './float-cells.ts';
import { floatKernel } from './floats.ts';
import { integerKernel, packedKernel } from './integers.ts';
import type { Job, Kernel } from './job.ts';
import { modelKernel } from './models.ts';
import { scratch } from './scratch.ts';
import { gatherKernel, pointKernel } from './unfiltered.ts';

export function kernelFor({ request, reach, texels, slices }: Job, isMagnified: boolean): Kernel {
  if (reach !== 'linear') return reach === 'point' ? pointKernel : gatherKernel;
  if (request.model !== 'hardware') return modelKernel;
  if (texels === request.plan.texels.packed) return packedKernel;
  if (!texels.isFloat) return integerKernel;
  if (texels.isHalf || !isMagnified) return floatKernel;
  return slices > 1 ? volumeCellKernel : flatCellKernel;
}

/** The channel of the texture that a pass reads. */
export function channelOf({ reach, request }: Job, pass: number): number {
  return reach === 'gather' ? request.component : pass;
}

/** One pass over the `count` samples from `first` on. */
export function blendRun(
  job: Job,
  kernel: Kernel,
  first: number,
  count: number,
  pass: number,
): void {
  const left = kernel.blend(job, count, first * job.stride + pass);
  for (let i = 0; i < left; i++) job.fetchSample(first + scratch.deferred[i]);
}
