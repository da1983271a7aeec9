import * as z from 'zod/mini';
import { MODELS } from '../sampler/fetches.ts';
import { id, list, orNull, whole, withDefault } from './fields.ts';

/** A place in a texture, in texels whatever the sampler's units: texel 0 spans 0 to 1. */
const position = z.tuple([z.number(), z.number(), z.number()]);
export type Position = z.output<typeof position>;

export const COLOUR_MAPS = ['grey', 'viridis', 'magma', 'turbo', 'blueRed'] as const;
export type ColourMap = (typeof COLOUR_MAPS)[number];

export const MIN_ZOOM = 1 / 16;
export const MAX_ZOOM = 2 ** 36;

/** The centre, as a part of the texture's width and height. At zoom 1 the texture fills half the view. */
const camera = z.object({
  x: z.number().check(z.gte(-1e6), z.lte(1e6)),
  y: z.number().check(z.gte(-1e6), z.lte(1e6)),
  zoom: z.number().check(z.gte(MIN_ZOOM), z.lte(MAX_ZOOM)),
});
export type Camera = z.output<typeof camera>;
export const HOME_CAMERA: Camera = { x: 0.5, y: 0.5, zoom: 1 };

export const MAX_PINS = 32;

export const textureViewSchema = z.object({
  camera: withDefault(camera, HOME_CAMERA),
  /** Null is the texture's centre. A volume's slice goes through the probe. */
  probe: orNull(position),
  /** Earlier probes that were kept. */
  pins: withDefault(list(position, MAX_PINS), []),
  lod: withDefault(z.number(), 0),
  sliceAxis: withDefault(whole(0, 2), 2),
  /** Null shows all channels as colour. */
  channel: orNull(whole(0, 3)),
  /** Null fits the data. */
  range: orNull(z.tuple([z.number(), z.number()])),
  colourMap: withDefault(z.enum(COLOUR_MAPS), 'grey'),
  /** The ends of the line that the profile plot follows. */
  profile: orNull(z.tuple([position, position])),
});
export type TextureView = z.output<typeof textureViewSchema>;

const VIEW_MODES = ['explore', 'allModes', 'slices', 'levels', 'kernel'] as const;
export type ViewMode = (typeof VIEW_MODES)[number];

const GPU_MODES = ['exact', 'native'] as const;
export type GpuMode = (typeof GPU_MODES)[number];

export const viewSchema = z.object({
  mode: withDefault(z.enum(VIEW_MODES), 'explore'),
  selected: withDefault(id, 0),
  /** Textures that are shown side by side with the selected one. */
  beside: withDefault(z.array(id), []),
  gpuMode: withDefault(z.enum(GPU_MODES), 'exact'),
  model: withDefault(z.enum(MODELS), 'hardware'),
  grid: withDefault(z.boolean(), true),
});
