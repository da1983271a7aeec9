import * as z from 'zod/mini';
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
