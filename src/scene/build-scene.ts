import type * as z from 'zod/mini';
import type { PatternName } from './patterns.ts';
import type { samplerSchema } from './sampler-spec.ts';
import { parseScene, SCENE_VERSION, type Scene, type SceneInput } from './scene.ts';
import type { textureSchema } from './texture-spec.ts';

/** A texture with its own sampler. What is left out makes an 8 × 8 float ramp. */
export type TextureSketch = Partial<Omit<z.input<typeof textureSchema>, 'id' | 'samplerId'>> & {
  pattern?: PatternName;
  sampler?: Omit<z.input<typeof samplerSchema>, 'id'>;
};

/** The short way to write a scene. Each texture's id is its place in the list. */
export function buildScene(
  sketches: readonly TextureSketch[],
  rest: Omit<SceneInput, 'version' | 'textures' | 'samplers'> = {},
): Scene {
  return parseScene({
    ...rest,
    version: SCENE_VERSION,
    samplers: sketches.map(({ sampler }, id) => ({ ...sampler, id })),
    textures: sketches.map(({ pattern = 'ramp', sampler: _, ...texture }, id) => ({
      name: 'tex',
      type: 'float32',
      channels: 1,
      size: [8, 8],
      source: { kind: 'pattern', pattern },
      ...texture,
      id,
      samplerId: id,
    })),
  });
}
