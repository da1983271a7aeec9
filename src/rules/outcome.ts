import type { CudaErrorName } from '../sampler/cuda-error.ts';
import { type Reading, readingOf } from '../scene/reading.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { textureFindings } from './findings.ts';

/** What a program with this setup does on a real GPU. */
export type Outcome =
  | { kind: 'reads'; reading: Reading }
  /** `where` is the call or build step; `error` is null for a compile error or a crash. */
  | { kind: 'fails'; where: string; error: CudaErrorName | null; text: string }
  | { kind: 'undefined'; why: string };

export function outcomeOf(scene: Scene, texture: TextureSpec): Outcome {
  const effect = textureFindings(scene, texture)[0]?.effect;
  if (effect?.kind === 'fails') return effect;
  return { kind: 'reads', reading: readingOf(scene, texture) };
}
