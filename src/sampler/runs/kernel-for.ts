import { flatCellKernel, volumeCellKernel } from './float-cells.ts';
import { floatKernel, halfKernel, volumeKernel } from './floats.ts';
import { integerKernel } from './integers.ts';
import type { Job } from './job.ts';
import type { Kernel } from './kernel.ts';
import { modelKernel } from './models.ts';
import { packedKernel, packedVolumeKernel } from './packed.ts';
import { gatherKernel, pointKernel } from './unfiltered.ts';

export function kernelFor(
  { request, reach, texels, slices, farAt }: Job,
  isMagnified: boolean,
): Kernel {
  if (reach !== 'linear') return reach === 'point' ? pointKernel : gatherKernel;
  if (request.model !== 'hardware') return modelKernel;
  if (texels === request.plan.texels.packed) return slices > 1 ? packedVolumeKernel : packedKernel;
  if (!texels.isFloat) return integerKernel;
  if (isMagnified && !texels.isHalf && !farAt)
    return slices > 1 ? volumeCellKernel : flatCellKernel;
  if (slices > 1) return volumeKernel;
  return texels.isHalf ? halfKernel : floatKernel;
}
