import * as z from 'zod/mini';
import { CHANNEL_COUNTS, TEXEL_TYPES } from '../sampler/formats.ts';
import { MAX_TEXELS } from '../sampler/texel-block.ts';

export const whole = (min: number, max: number): z.ZodMiniInt =>
  z.int().check(z.gte(min), z.lte(max));
export const text = (maxLength: number): z.ZodMiniString<string> =>
  z.string().check(z.maxLength(maxLength));
export const list = <T extends z.ZodMiniType>(item: T, maxLength: number) =>
  z.array(item).check(z.maxLength(maxLength));

/** A field that may be left out. */
export const withDefault = z._default;
export const orNull = <T extends z.ZodMiniType>(field: T) =>
  z._default(z.nullable(field), null as never);

export const texelType = z.enum(TEXEL_TYPES);
export const channelCount = z.literal(CHANNEL_COUNTS);
export const size = z.array(whole(1, MAX_TEXELS)).check(z.minLength(1), z.maxLength(3));
export const id = whole(0, Number.MAX_SAFE_INTEGER);
