import * as z from 'zod/mini';
import { exceededBlockLimit } from '../sampler/texel-block.ts';
import { bindingSchema } from './binding.ts';
import { dataSourceSchema, editsSchema } from './data-source.ts';
import { channelCount, id, size, texelType, text, withDefault } from './fields.ts';
import { probeListSchema } from './probe-list.ts';
import { textureViewSchema } from './view-spec.ts';

export const MAX_NAME_LENGTH = 100;

export const textureSchema = z.object({
  id,
  /** Any text; code uses `identifiers`. */
  name: text(MAX_NAME_LENGTH),
  type: texelType,
  channels: channelCount,
  size,
  source: dataSourceSchema,
  edits: withDefault(editsSchema, []),
  samplerId: id,
  binding: z.prefault(bindingSchema, {}),
  view: z.prefault(textureViewSchema, {}),
  probeList: z.optional(probeListSchema),
});

export type TextureSpec = z.output<typeof textureSchema>;

/** All that a texture's texels depend on. */
export type TexelRecipe = Pick<TextureSpec, 'type' | 'channels' | 'size' | 'source' | 'edits'>;

/** Why the playground can't hold this many texels, if it can't. */
export function sizeProblem(
  shape: Pick<TextureSpec, 'type' | 'size'> & { channels: number },
): string | null {
  const limit = exceededBlockLimit(shape);
  return limit && `${shape.size.join(' × ')} is too large: a texture holds at most ${limit}.`;
}
