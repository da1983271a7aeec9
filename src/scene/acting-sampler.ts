import { type SamplerSpec, samplerSchema } from './sampler-spec.ts';
import { type Scene, samplerOf } from './scene.ts';
import type { TextureSpec } from './texture-spec.ts';

export const ZEROED_SAMPLER = samplerSchema.parse({ id: 0 });

/** The modes that reach the texture unit: an object keeps those that it was created with. */
export function actingSampler(scene: Scene, texture: TextureSpec): SamplerSpec {
  const written = samplerOf(scene, texture);
  const { api, modesSetLate } = texture.binding;
  const { id, readMode } = written;
  return api === 'object' && modesSetLate ? { ...ZEROED_SAMPLER, id, readMode } : written;
}

/** The modes that are written but don't act. */
export function lateModes(scene: Scene, texture: TextureSpec): string[] {
  const written = samplerOf(scene, texture);
  const acting = actingSampler(scene, texture);
  const fields = Object.keys(written) as (keyof SamplerSpec)[];
  return fields.filter((field) => String(written[field]) !== String(acting[field]));
}
