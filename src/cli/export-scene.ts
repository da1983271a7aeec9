import { writeFileSync } from 'node:fs';
import { withKernelText } from '../cuda/kernel/source.ts';
import { answerOf } from '../export/answer.ts';
import { programZip, provingProgram } from '../export/cuda/proof/program.ts';
import { figureOf } from '../export/figure/figure.ts';
import { svgOf } from '../export/figure/svg.ts';
import type { KernelResult } from '../export/kernel-run.ts';
import { isLoopback } from '../scene/link.ts';
import { linkProblem } from '../scene/link-problem.ts';
import type { ExportOptions } from './export.ts';
import { readScene, type SceneInput } from './scene-input.ts';
import { USUAL_PORT } from './serve.ts';

type Form = (input: SceneInput, options: ExportOptions) => Promise<string | Uint8Array>;

const note = (text: string): void =>
  console.error(`texelscope: ${text.replace(/[\s\p{Cc}]+/gu, ' ')}`);

const cuda: Form = async ({ scene, texelsOf }, { output }) => {
  const program = await provingProgram(scene, texelsOf);
  if (output?.toLowerCase().endsWith('.zip')) return programZip(program);
  const names = program.dataFiles.map(({ name }) => name).join(', ');
  if (names) note(`The program reads ${names}: add --output program.zip to get it with its data.`);
  return program.source;
};

/** The parser loads only for a kernel. */
async function kernelOf({ scene, texelsOf }: SceneInput): Promise<KernelResult> {
  if (scene.view.mode !== 'kernel') return null;
  return (await import('./kernel-result.ts')).kernelResult(scene, texelsOf);
}

const svg: Form = async (input) =>
  svgOf(await figureOf(withKernelText(input.scene), input.texelsOf, await kernelOf(input)));

const markdown: Form = async (input, { baseUrl }) => {
  const { scene, texelsOf, page } = input;
  const base =
    baseUrl ?? page ?? (import.meta.env.VITE_PUBLIC_URL || `http://127.0.0.1:${USUAL_PORT}/`);
  const answer = await answerOf(withKernelText(scene), texelsOf, await kernelOf(input), base);
  const problem = linkProblem(scene);
  if (problem) note(`${problem} Attach the scene file to the answer.`);
  else if (isLoopback(new URL(base)))
    note('The link works only on this computer: give the public page with --base-url.');
  return answer;
};

export async function exportScene(input: string, options: ExportOptions): Promise<void> {
  const content = await { cuda, svg, markdown }[options.as](await readScene(input), options);
  if (options.output) writeFileSync(options.output, content);
  else process.stdout.write(content);
}
