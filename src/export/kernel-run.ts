import type { Samples } from '../draw/paint.ts';
import type { Blocked } from '../draw/tiles.ts';
import type { ResultType } from '../sampler/descriptor.ts';
import type { Reading } from '../scene/reading.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';

/** What a scene's kernel did on the CPU reference. The evaluator is run by whoever exports. */
export interface KernelRun {
  output: Samples & { type: ResultType; channels: number };
  pixel: readonly [number, number];
  /** The first fetches of that pixel, of `count` in all, and the words that it returned. */
  trace: {
    fetches: { site: { texture: TextureSpec; reading: Reading }; args: number[]; words: Uint32Array }[];
    count: number;
    words: Uint32Array;
  };
  warnings: readonly { headline: string; why: string }[];
}

export type KernelResult = KernelRun | Blocked;
