import * as z from 'zod/mini';
import { list, orNull, size, texelType, text, whole, withDefault } from './fields.ts';
import { PATTERN_NAMES } from './patterns.ts';

/**
 * How a block's numbers become a texture's: as they are, from one type's range to the other's,
 * stretched from their own least and greatest, or through the scaling that their file states.
 */
const CONVERSIONS = ['keep', 'typeRange', 'dataRange', 'fileScaling'] as const;
export type Conversion = (typeof CONVERSIONS)[number];

const patternSource = z.object({ kind: z.literal('pattern'), pattern: z.enum(PATTERN_NAMES) });

/** Uploaded or typed texels, as they were loaded: the texture's format and size are applied later. */
export const blockSource = z.object({
  kind: z.literal('block'),
  /** Where the texels came from, such as a file's name. */
  label: text(300),
  type: texelType,
  channels: z.literal([1, 2, 3, 4]),
  size,
  /** Names the bytes. It is the key of a block that is too large to be `inline`. */
  hash: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  /** The bytes, deflated, in base64. */
  inline: orNull(text(2 ** 16)),
  conversion: withDefault(z.enum(CONVERSIONS), 'keep'),
  scaling: orNull(z.object({ slope: z.number(), intercept: z.number() })),
  /** The distance between texels on each axis. */
  spacing: orNull(list(z.number().check(z.positive()), 3)),
});

export const dataSourceSchema = z.discriminatedUnion('kind', [patternSource, blockSource]);
export type BlockSource = z.output<typeof blockSource>;

export const MAX_EDITS = 10_000;
const index = whole(0, 2 ** 28);

/** One value typed over the source: x, y, z, channel, and the number (as text, to hold NaN and -0). */
export const editsSchema = list(z.tuple([index, index, index, whole(0, 3), text(40)]), MAX_EDITS);
export type Edit = z.output<typeof editsSchema>[number];
