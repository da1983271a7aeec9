import { type Remote, releaseProxy, transfer } from 'comlink';
import type { Model } from '../../sampler/fetches.ts';
import type { Failed, Finished, GpuFetch, KernelJob } from './kernel-runner.ts';

const runner = (): Promise<typeof import('./kernel-runner.ts')> => import('./kernel-runner.ts');

function handedOver(result: Finished | Failed | null): Finished | Failed | null {
  return result?.kind === 'finished' ? transfer(result, [result.output.words.buffer]) : result;
}

/** The texel worker's methods for kernels. The evaluator and its parser load on first use. */
export const kernelApi = {
  async cancelKernel(id: number) {
    (await runner()).cancel(id);
  },

  async runKernelOnCpu(id: number, job: KernelJob, model: Model) {
    return handedOver(await (await runner()).runOnCpu(id, job, model));
  },

  async runKernelOnGpu(id: number, job: KernelJob, gpuFetch: GpuFetch) {
    const result = await (await runner()).runOnGpu(id, job, gpuFetch);
    (gpuFetch as unknown as Remote<GpuFetch>)[releaseProxy]();
    return handedOver(result);
  },

  async traceKernel(id: number, job: KernelJob, model: Model, pixel: readonly number[]) {
    return (await runner()).trace(id, job, model, pixel);
  },
};
