import { answerOf } from '../../export/answer.ts';
import { PROGRAM_NAME, programZip, provingProgram } from '../../export/cuda/proof/program.ts';
import { textureFigure } from '../../export/figure/figure.ts';
import { svgOf } from '../../export/figure/svg.ts';
import type { TexelsOf } from '../../export/texels-of.ts';
import { csvOf, npyOf, sampledValues } from '../../export/values.ts';
import type { Api } from '../../scene/binding.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { blockOf } from '../texels/texel-cache.ts';
import { pngOf } from './png.ts';

// The texel worker's side of the exports.

const texelsOf: TexelsOf = async (texture) => (await blockOf(texture)).data;

/** An identifier is a safe name for a file anywhere. */
function stemOf(scene: Scene): string {
  const isKernel = scene.view.mode === 'kernel';
  return (!isKernel && identifiers(scene).get(selectedTexture(scene)?.id ?? 0)) || 'kernel';
}

export async function figureFile(scene: Scene, format: 'png' | 'svg'): Promise<File> {
  const figure = await textureFigure(scene, texelsOf);
  const [content, type] =
    format === 'png' ? [await pngOf(figure), 'image/png'] : [svgOf(figure), 'image/svg+xml'];
  return new File([content], `${stemOf(scene)}.${format}`, { type });
}

export async function valuesFile(scene: Scene, format: 'csv' | 'npy'): Promise<File> {
  const grid = await sampledValues(scene, texelsOf);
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

export const answerText = (scene: Scene, baseUrl: string): Promise<string> =>
  answerOf(scene, texelsOf, baseUrl);
