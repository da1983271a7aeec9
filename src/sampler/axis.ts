import type { AddressMode, Resource, TextureSetup } from './descriptor.ts';

/** The index of a texel that lies in the border. */
export const BORDER = -1;

const SMALLEST_NORMAL = 2 ** -126;
export const COORDINATE_LIMIT = 2 ** 24;

export interface Axis {
  length: number;
  /** The mode that acts. */
  mode: AddressMode;
  normalized: boolean;
  /** A normalized coordinate is floored to a multiple of 1 / `steps`. */
  steps: number;
}

/** How a coordinate picks texels: one, two to blend, or two to return as they are. */
export type Reach = 'point' | 'linear' | 'gather';

/** Where a coordinate falls on an axis. */
export class Span {
  /** The coordinate, in texels. */
  scaled = 0.5;
  /** The lower texel, before addressing. */
  index = 0.5;
  /** The upper texel's share, in 256ths. */
  fraction = 0.5;
  lower = 0;
  upper = 0;
}

/** Without `normalizedCoords`, wrap and mirror act as clamp, in a mipmapped array too. */
export function actingMode(mode: AddressMode, normalizedCoords: boolean): AddressMode {
  return normalizedCoords || mode === 'border' ? mode : 'clamp';
}

/** An array with several mip levels reads coordinates as normalized, whatever the descriptor says. */
export function readsNormalized(setup: Pick<TextureSetup, 'normalizedCoords' | 'levels'>): boolean {
  return setup.normalizedCoords || setup.levels > 1;
}

/** The fractional bits that a normalized coordinate keeps on x, y and z, in a level of this size. */
export function fractionBits(size: readonly number[], resource: Resource = 'array'): number[] {
  const [width, height = 1, depth = 1] = size;
  const bitsFor = (length: number, small: number, medium: number) =>
    21 + Number(length > small) + Number(length > medium);
  const isPlain = resource !== 'layered' && resource !== 'mipmapped';
  const z = bitsFor(depth, 2300, 16384);
  const xy = Math.max(bitsFor(Math.max(width, height), 8192, isPlain ? 65536 : 16384), z);
  return [xy, xy, z];
}

/** Fills `span` for a float32 coordinate. With `exact`, nothing is rounded on the way. */
export function locate(
  axis: Axis,
  coordinate: number,
  reach: Reach,
  exact: boolean,
  span: Span,
): void {
  const scaled = toTexels(axis, coordinate, exact);
  let position = 256 * Math.floor(scaled);
  if (reach !== 'point') position = exact ? 256 * scaled - 128 : Math.floor(fixedPoint(scaled));
  if (reach === 'linear' && axis.mode === 'clamp') {
    position = Math.min(Math.max(position, 0), 256 * (axis.length - 1));
  }
  const index = Math.floor(position / 256);
  span.scaled = scaled;
  span.index = index;
  span.fraction = position - 256 * index;
  span.lower = address(axis, index | 0);
  span.upper = address(axis, (index + 1) | 0);
}

/** A coordinate in texels, as 256ths past the first texel's centre. Only its floor is kept. */
export const fixedPoint = (scaled: number): number => 256 * scaled - 127.5;

export const floorToStep = (x: number, steps: number): number => Math.floor(x * steps) / steps;

function toTexels(
  { length, mode, normalized, steps }: Axis,
  coordinate: number,
  exact: boolean,
): number {
  if (!(Math.abs(coordinate) >= SMALLEST_NORMAL)) return 0;
  let x = Math.min(Math.max(coordinate, -COORDINATE_LIMIT), COORDINATE_LIMIT);
  if (!normalized) return x;
  if (!exact) x = floorToStep(x, steps);
  const repeats = mode === 'wrap' || mode === 'mirror';
  return length * (repeats ? x - 2 * Math.floor(x / 2) : Math.min(Math.max(x, -2), 2));
}

function address({ length, mode }: Axis, index: number): number {
  if (index >= 0 && index < length) return index;
  if (mode === 'border') return BORDER;
  if (mode === 'clamp') return index < 0 ? 0 : length - 1;
  const inPeriod = (index + 2 * length) % (2 * length);
  if (inPeriod < length) return inPeriod;
  return mode === 'wrap' ? inPeriod - length : 2 * length - 1 - inPeriod;
}
