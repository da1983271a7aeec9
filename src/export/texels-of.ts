import type { Texture } from '../sampler/descriptor.ts';
import type { TexelArray } from '../sampler/formats.ts';
import { boundTexels } from '../scene/bound-texels.ts';
import type { Reading } from '../scene/reading.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';

/** A texture's own texels. The page's worker and the command each know where they are kept. */
export type TexelsOf = (texture: TextureSpec) => Promise<TexelArray>;

export function boundTexture(reading: Reading, texels: TexelArray): Texture {
  return { ...reading.setup, data: boundTexels(reading, texels) };
}
