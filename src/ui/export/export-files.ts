import type { Trace } from '../../cuda/kernel/run/trace.ts';
import { kernelSource, withKernelText } from '../../cuda/kernel/source.ts';
import { kernelStopped, pixelIn } from '../../draw/kernel-view.ts';
import { answerOf } from '../../export/answer.ts';
import { PROGRAM_NAME, programZip, provingProgram } from '../../export/cuda/proof/program.ts';
import { figureOf } from '../../export/figure/figure.ts';
import { svgOf } from '../../export/figure/svg.ts';
import type { KernelResult } from '../../export/kernel-run.ts';
import type { TexelsOf } from '../../export/texels-of.ts';
import { csvOf, npyOf } from '../../export/value-files.ts';
import { sampledValues } from '../../export/values.ts';
import type { Api } from '../../scene/binding.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import type { Failed, Finished } from '../kernel/kernel-runner.ts';
import { blockOf } from '../texels/texel-cache.ts';
import { pngOf } from './png.ts';

// The texel worker's side of the exports.

const texelsOf: TexelsOf = async (texture) => (await blockOf(texture)).data;

/** No id of the views' own runs, which they may cancel. */
const RUN_ID = -1;

/** The views' runner lets the worker answer other messages meanwhile. */
async function kernelResult(scene: Scene): Promise<KernelResult> {
  if (scene.view.mode !== 'kernel') return null;
  const { runOnCpu, trace } = await import('../kernel/kernel-runner.ts');
  const job = { scene, source: kernelSource(scene), programKey: JSON.stringify(scene) };
  const { model } = scene.view;
  const ran = (await runOnCpu(RUN_ID, job, model)) as Finished | Failed;
  if (ran.kind === 'failed') return ran.blocked ?? kernelStopped(ran.message);
  return { ...ran, trace: (await trace(RUN_ID, job, model, pixelIn(scene.kernel))) as Trace };
}

/** An identifier is a safe name for a file anywhere. */
function stemOf(scene: Scene): string {
  const isKernel = scene.view.mode === 'kernel';
  return (!isKernel && identifiers(scene).get(selectedTexture(scene)?.id ?? 0)) || 'kernel';
}

export async function figureFile(scene: Scene, format: 'png' | 'svg'): Promise<File> {
  const figure = await figureOf(withKernelText(scene), texelsOf, await kernelResult(scene));
  const [content, type] =
    format === 'png' ? [await pngOf(figure), 'image/png'] : [svgOf(figure), 'image/svg+xml'];
  return new File([content], `${stemOf(scene)}.${format}`, { type });
}

export async function valuesFile(scene: Scene, format: 'csv' | 'npy'): Promise<File> {
  const grid = await sampledValues(scene, texelsOf, await kernelResult(scene));
  return new File(
    [format === 'csv' ? csvOf(grid) : npyOf(grid)],
    `${stemOf(scene)}-values.${format}`,
  );
}

export async function programFile(scene: Scene, api?: Api): Promise<File> {
  const program = await provingProgram(scene, texelsOf, api);
  if (program.dataFiles.length === 0) return new File([program.source], PROGRAM_NAME);
  return new File([programZip(program)], 'texelscope.zip');
}

export async function answerText(scene: Scene, baseUrl: string): Promise<string> {
  return answerOf(withKernelText(scene), texelsOf, await kernelResult(scene), baseUrl);
}
