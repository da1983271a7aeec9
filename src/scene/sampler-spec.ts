import * as z from 'zod/mini';
import {
  ADDRESS_MODES,
  FILTER_MODES,
  READ_MODES,
  type SamplerState,
} from '../sampler/descriptor.ts';
import type { Api } from './binding.ts';
import { id, withDefault } from './fields.ts';

/** Null is a mode that the program left at its default. */
const addressMode = z.nullable(z.enum(ADDRESS_MODES));

export const samplerSchema = z.object({
  id,
  filterMode: withDefault(z.enum(FILTER_MODES), 'point'),
  addressMode: withDefault(z.tuple([addressMode, addressMode, addressMode]), [null, null, null]),
  normalizedCoords: withDefault(z.boolean(), false),
  readMode: withDefault(z.enum(READ_MODES), 'elementType'),
  borderColor: withDefault(z.tuple([z.number(), z.number(), z.number(), z.number()]), [0, 0, 0, 0]),
  mipmapFilterMode: withDefault(z.enum(FILTER_MODES), 'point'),
});

export type SamplerSpec = z.output<typeof samplerSchema>;

/** Fills in the defaults: a zeroed descriptor wraps, and a reference clamps. */
export function samplerState({ id: _, ...spec }: SamplerSpec, api: Api): SamplerState {
  const [x, y, z] = spec.addressMode.map((mode) => mode ?? (api === 'object' ? 'wrap' : 'clamp'));
  return { ...spec, addressMode: [x, y, z] };
}
