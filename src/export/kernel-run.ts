import { pixelIn } from '../draw/kernel-view.ts';
import type { Samples } from '../draw/paint.ts';
import type { Blocked } from '../draw/tiles.ts';
import { callText, resultTexts, vectorText } from '../draw/walkthrough.ts';
import type { ResultType } from '../sampler/descriptor.ts';
import { identifiers } from '../scene/identifiers.ts';
import type { Reading } from '../scene/reading.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { fetchedStems } from './cuda/kernel-text.ts';
import type { Equation } from './words.ts';

/** What a scene's kernel did on the CPU reference. The evaluator is run by whoever exports. */
export interface KernelRun {
  output: Samples & { type: ResultType; channels: number };
  /** The first fetches of the probed pixel, of `count` in all, and the words that it returned. */
  trace: {
    fetches: {
      site: { texture: TextureSpec; reading: Reading };
      args: number[];
      words: Uint32Array;
    }[];
    count: number;
    words: Uint32Array;
  };
  warnings: readonly { headline: string; why: string; fix?: { label: string } }[];
}

/** Null unless the scene is in kernel mode. */
export type KernelResult = KernelRun | Blocked | null;

/** What the probed pixel returns. */
export function pixelEquation({ kernel }: Scene, { output, trace }: KernelRun): Equation {
  return {
    call: `pixel (${pixelIn(kernel).join(', ')})`,
    result: vectorText(resultTexts({ returns: output }, trace.words)),
  };
}

/** Its first fetches, and how many more it makes. */
export function tracedEquations(
  scene: Scene,
  { trace }: KernelRun,
  most: number,
): { equations: Equation[]; more: number } {
  const names = identifiers(scene);
  const equations = trace.fetches
    .slice(0, most)
    .map(({ site: { texture, reading }, args, words }) => ({
      call: callText(reading.written, names.get(texture.id) as string, args),
      result: vectorText(resultTexts(reading.written, words)),
    }));
  return { equations, more: trace.count - equations.length };
}

/** The textures that the kernel's text fetches from. */
export function fetchedTextures(scene: Scene): TextureSpec[] {
  const [names, stems] = [identifiers(scene), fetchedStems(scene.kernel.source ?? '')];
  return scene.textures.filter(({ id }) => stems.has(names.get(id) as string));
}
