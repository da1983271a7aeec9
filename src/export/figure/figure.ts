import type { Scene } from '../../scene/scene.ts';
import type { KernelResult } from '../kernel-run.ts';
import type { TexelsOf } from '../texels-of.ts';
import type { Figure } from './card.ts';
import { kernelFigure } from './kernel-figure.ts';
import { textureFigure } from './texture-figure.ts';

export async function figureOf(
  scene: Scene,
  texelsOf: TexelsOf,
  kernel: KernelResult,
): Promise<Figure> {
  return kernel ? kernelFigure(scene, kernel) : textureFigure(scene, texelsOf);
}
