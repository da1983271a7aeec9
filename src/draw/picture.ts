import { clamp } from '../sampler/clamp.ts';
import type { Argument, Coordinates } from '../sampler/fetches.ts';
import {
  argumentArray,
  argumentNames,
  callCoordinates,
  coordinateAt,
  isIntegerAxis,
  placeOf,
  texelsPerUnit,
} from '../scene/positions.ts';
import type { Reading } from '../scene/reading.ts';
import type { Position } from '../scene/view-spec.ts';
import type { Paint } from './paint.ts';
import type { Point, Rect } from './shapes.ts';
import { cellAt, type Sheet, sheetCell } from './sheet.ts';
import { placeX, placeY, type Viewport } from './viewport.ts';

/** A grid of fetches from one texture, and where their colours go. */
export interface Picture {
  reading: Reading;
  paint: Paint;
  /** On a sheet, this is the first cell's. */
  viewport: Viewport;
  /** The viewport's rectangle, the whole of a sheet, or the strip under a plot. */
  rect: Rect;
  sheet: Sheet | null;
  /** The place on the axis that runs through the view. */
  slice: number;
  lod: number;
}

/** Where one fetch is made. */
export interface Spot {
  position: Position;
  lod: number;
}

/** One sample stands for `step` × `step` pixels. A plot has one row of them. */
function sampleGrid({ rect, viewport }: Picture, step: number): { width: number; height: number } {
  if (viewport.down === null) return { width: Math.ceil(rect.width), height: 1 };
  return { width: Math.ceil(rect.width / step), height: Math.ceil(rect.height / step) };
}

export function samplePoint(
  { rect }: Pick<Picture, 'rect'>,
  grid: { width: number; height: number },
  column: number,
  row: number,
): Point {
  return {
    x: rect.x + ((column + 0.5) * rect.width) / grid.width,
    y: rect.y + ((row + 0.5) * rect.height) / grid.height,
  };
}

export function spotAt({ viewport, sheet, slice, lod }: Picture, point: Point): Spot {
  const cell = sheet ? cellAt(sheet, point) : 0;
  const { x, y } = viewport.rect;
  const inCell = sheet
    ? { x: x + ((point.x - x) % sheet.first.width), y: y + ((point.y - y) % sheet.first.height) }
    : point;
  const position: Position = [0.5, 0.5, 0.5];
  position[viewport.across] = placeX(viewport, inCell.x);
  if (viewport.down !== null) position[viewport.down] = placeY(viewport, inCell.y);
  if (viewport.through !== null) {
    position[viewport.through] = sheet?.of === 'slices' ? cell * sheet.skip + 0.5 : slice;
  }
  return { position, lod: sheet?.of === 'levels' ? cell : lod };
}

/** Like `spotAt`, with coordinates rounded to as few decimals as one pixel needs. */
export function roundedSpotAt(picture: Picture, point: Point): Spot {
  const { position, lod } = spotAt(picture, point);
  const { written } = picture.reading;
  const { across, down, scale } = picture.viewport;
  for (const [axis, pixels] of [
    [across, scale.x],
    [down, scale.y],
  ] as const) {
    if (axis === null) continue;
    const decimals = Math.ceil(Math.log10(pixels * texelsPerUnit(written, axis)) - 0.35);
    const coordinate = coordinateAt(written, axis, position[axis]);
    const rounded = Number(coordinate.toFixed(clamp(decimals, 1, 20)));
    position[axis] = placeOf(written, axis, isIntegerAxis(written, axis) ? coordinate : rounded);
  }
  return { position, lod };
}

/** The viewport in which a spot shows: on a sheet, that of its cell. */
export function viewportOf({ viewport, sheet }: Picture, { position, lod }: Spot): Viewport {
  if (!sheet) return viewport;
  const wanted =
    sheet.of === 'levels' ? Math.round(lod) : position[viewport.through ?? 0] / sheet.skip;
  const index = clamp(Math.floor(wanted), 0, sheet.count - 1);
  return { ...viewport, rect: sheetCell(sheet, index) };
}

/** The coordinates that both back ends get. */
export function pictureCoordinates(picture: Picture, step: number): Coordinates {
  const { reading, viewport, sheet } = picture;
  const grid = sampleGrid(picture, step);
  const args = argumentNames(reading.written).map((name, axis): Argument => {
    const at = (column: number, row: number): number => {
      const spot = spotAt(picture, samplePoint(picture, grid, column, row));
      return name === 'lod' ? spot.lod : coordinateAt(reading.written, axis, spot.position[axis]);
    };
    const along = (length: number, value: (index: number) => number) =>
      argumentArray(name, length).map((_, index) => value(index));
    if (axis === viewport.across)
      return { per: 'column', values: along(grid.width, (i) => at(i, 0)) };
    if (axis === viewport.down) return { per: 'row', values: along(grid.height, (i) => at(0, i)) };
    if (!sheet || (name === 'lod') !== (sheet.of === 'levels')) {
      return { per: 'grid', values: along(1, () => at(0, 0)) };
    }
    const values = argumentArray(name, grid.width * grid.height);
    for (let row = 0, lastCell = -1; row < grid.height; row++) {
      const cell = cellAt(sheet, samplePoint(picture, grid, 0, row));
      const start = row * grid.width;
      if (cell === lastCell) values.copyWithin(start, start - grid.width, start);
      else
        values.set(
          along(grid.width, (column) => at(column, row)),
          start,
        );
      lastCell = cell;
    }
    return { per: 'sample', values };
  });
  return callCoordinates(reading, { ...grid, args });
}
