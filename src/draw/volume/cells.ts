import type { Texture } from '../../sampler/descriptor.ts';
import type { Argument } from '../../sampler/fetches.ts';
import { fetchGrid } from '../../sampler/grid.ts';
import {
  argumentArray,
  argumentNames,
  callCoordinates,
  coordinateAt,
} from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import type { Position } from '../../scene/view-spec.ts';
import { type Paint, paintSamples } from '../paint.ts';
import { planeOf } from '../viewport.ts';

/** A longer axis is reduced to this many cells. */
const MOST_CELLS = 96;
/** How much of the out-of-range region is shown on each side, as a part of the texture's length. */
const MARGIN = 1 / 4;

/** Opposite corners, in texels. */
export interface Box {
  low: Position;
  high: Position;
}

/** The cells of the 3D view: the texture, and the out-of-range region around it. */
export interface Region extends Box {
  extent: Position;
  /** How many cells lie within the texture, and how many in all. */
  inner: Position;
  cells: Position;
}

export const byAxis = (value: (axis: number) => number): Position => [value(0), value(1), value(2)];

export function regionOf(lengths: readonly number[]): Region {
  const extent = byAxis((axis) => lengths[axis]);
  const inner = byAxis((axis) => Math.min(extent[axis], MOST_CELLS));
  const margin = byAxis((axis) => Math.ceil(inner[axis] * MARGIN));
  const low = byAxis((axis) => (-margin[axis] * extent[axis]) / inner[axis]);
  return {
    extent,
    inner,
    cells: byAxis((axis) => inner[axis] + 2 * margin[axis]),
    low,
    high: byAxis((axis) => extent[axis] - low[axis]),
  };
}

/** The middles of `count` equal parts of the region, along one axis. */
export function placesAlong({ low, high }: Box, axis: number, count: number): number[] {
  const step = (high[axis] - low[axis]) / count;
  return Array.from({ length: count }, (_, index) => low[axis] + (index + 0.5) * step);
}

/** Each cell shows the texel at its middle, read at that texel's centre. */
export function cellPlaces(region: Region): number[][] {
  return region.cells.map((count, axis) =>
    placesAlong(region, axis, count).map((place) => Math.floor(place) + 0.5),
  );
}

/** Slices through a volume: one for each place on `sliceAxis`. */
export interface Slices {
  /** In texels, for each axis. */
  places: number[][];
  sliceAxis: number;
  lod: number;
  paint: Paint;
}

/** RGBA, slice after slice. Alpha is the value's place in the display range. */
export function paintSlices(
  texture: Texture,
  reading: Reading,
  { places, sliceAxis, lod, paint }: Slices,
): Uint8Array<ArrayBuffer> {
  const { written } = reading;
  const { across, down } = planeOf(written.extent, sliceAxis);
  const [width, height] = [places[across].length, places[down ?? 0].length];
  const out = new Uint8Array(4 * width * height * places[sliceAxis].length);
  for (const [index, slice] of places[sliceAxis].entries()) {
    const args = argumentNames(written).map((name, axis): Argument => {
      if (name === 'lod') return { per: 'grid', values: Float32Array.of(lod) };
      const along = axis === sliceAxis ? [slice] : places[axis];
      return {
        per: axis === across ? 'column' : axis === down ? 'row' : 'grid',
        values: argumentArray(name, along.length).map((_, i) =>
          coordinateAt(written, axis, along[i]),
        ),
      };
    });
    const coordinates = callCoordinates(reading, { width, height, args });
    const samples = { width, height, words: fetchGrid(texture, reading.call, coordinates) };
    const colours = paintSamples(samples, paint);
    const isPlain = paint.channel === null || paint.colourMap === 'grey';
    const levels = isPlain ? colours : paintSamples(samples, { ...paint, colourMap: 'grey' });
    for (let at = 0; at < colours.length; at += 4) {
      colours[at + 3] = Math.max(levels[at], levels[at + 1], levels[at + 2]);
    }
    out.set(colours, index * colours.length);
  }
  return out;
}
