import { writeFileSync } from 'node:fs';
import { answerOf } from '../export/answer.ts';
import { programZip, provingProgram } from '../export/cuda/proof/program.ts';
import { textureFigure } from '../export/figure/figure.ts';
import { svgOf } from '../export/figure/svg.ts';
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

const svg: Form = async ({ scene, texelsOf }) => svgOf(await textureFigure(scene, texelsOf));

const markdown: Form = async ({ scene, texelsOf, page }, { baseUrl }) => {
  const base =
    baseUrl ?? page ?? (import.meta.env.VITE_PUBLIC_URL || `http://127.0.0.1:${USUAL_PORT}/`);
  const answer = await answerOf(scene, texelsOf, base);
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
