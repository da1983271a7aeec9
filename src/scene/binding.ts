import * as z from 'zod/mini';
import { RESOURCES } from '../sampler/descriptor.ts';
import { FETCH_NAMES } from '../sampler/fetches.ts';
import { orNull, whole, withDefault } from './fields.ts';

/** A texture object, or a legacy reference through either level of the runtime's calls. */
export const APIS = ['object', 'highLevel', 'lowLevel'] as const;
export type Api = (typeof APIS)[number];

/** Null always stands for the right value, whatever the texture's size and format. */
export const bindingSchema = z.object({
  api: withDefault(z.enum(APIS), 'object'),
  /** Under `layered`, the texture's last axis counts layers. */
  storage: withDefault(z.enum(RESOURCES), 'array'),
  fetch: orNull(z.enum(FETCH_NAMES)),
  component: withDefault(whole(0, 3), 0),
});

export type Binding = z.output<typeof bindingSchema>;

export const platformSchema = z.object({
  cuda: withDefault(z.string().check(z.regex(/^\d{1,2}\.\d$/)), '13.0'),
  arch: withDefault(z.string().check(z.regex(/^sm_\d{2,3}$/)), 'sm_90'),
});

export type Platform = z.output<typeof platformSchema>;
