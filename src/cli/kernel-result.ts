import { compileKernel } from '../cuda/kernel/compile/compile.ts';
import { KernelError, SetupError } from '../cuda/kernel/kernel-error.ts';
import { cpuFetch, launchFor } from '../cuda/kernel/launch.ts';
import { observe } from '../cuda/kernel/run/observations.ts';
import { BATCH_SIZES, runKernel } from '../cuda/kernel/run/run.ts';
import { tracePixel } from '../cuda/kernel/run/trace.ts';
import { kernelSource } from '../cuda/kernel/source.ts';
import { kernelWarnings } from '../cuda/kernel/warnings.ts';
import { loadParser } from '../cuda/parser.ts';
import { kernelStopped, pixelIn } from '../draw/kernel-view.ts';
import type { KernelResult } from '../export/kernel-run.ts';
import { boundTexture, type TexelsOf } from '../export/texels-of.ts';
import type { Scene } from '../scene/scene.ts';

/** Runs the scene's kernel on the CPU reference. */
export async function kernelResult(scene: Scene, texelsOf: TexelsOf): Promise<KernelResult> {
  const source = kernelSource(scene);
  const fetch = cpuFetch(
    async ({ texture, reading }) => boundTexture(reading, await texelsOf(texture)),
    scene.view.model,
  );
  try {
    const launch = launchFor(scene, compileKernel(await loadParser(), scene, source), fetch);
    const seen = observe();
    const output = await runKernel(launch, BATCH_SIZES.cpu, seen.observer);
    const trace = await tracePixel(launch, ...pixelIn(scene.kernel));
    return { output, trace, warnings: kernelWarnings(source, seen) };
  } catch (error) {
    if (!(error instanceof KernelError)) throw error;
    return error instanceof SetupError ? error.outcome : kernelStopped(error.message);
  }
}
