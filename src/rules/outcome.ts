import type { CudaErrorName } from '../sampler/cuda-error.ts';
import { type Reading, readingOf, writtenFetch, zeroReading } from '../scene/reading.ts';
import type { Scene } from '../scene/scene.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { textureFindings } from './findings.ts';

/** What a program with this setup does on a real GPU. */
export type Outcome =
  | { kind: 'reads'; reading: Reading }
  /** `where` is the call or build step; `error` is null for a compile error or a crash. */
  | { kind: 'fails'; where: string; error: CudaErrorName | null; text: string }
  /** With `isUnknown`, CUDA may well define the result, but it hasn't been measured. */
  | { kind: 'undefined'; why: string; isUnknown?: boolean };

export function outcomeOf(scene: Scene, texture: TextureSpec): Outcome {
  const [first] = textureFindings(scene, texture);
  const effect = first?.effect;
  if (!effect) return { kind: 'reads', reading: readingOf(scene, texture) };
  if (effect.kind === 'fails') return effect;
  if (effect.kind === 'undefined') {
    const isUnknown = first.evidence === 'unmeasured';
    return { kind: 'undefined', why: first.why.replaceAll('`', ''), isUnknown };
  }
  return { kind: 'reads', reading: zeroReading(writtenFetch(scene, texture)) };
}
