import { clamp } from '../sampler/clamp.ts';
import { shortText } from '../scene/number-text.ts';
import type { TexelWindow } from '../scene/texel-window.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import type { Position } from '../scene/view-spec.ts';
import { readAs } from './display-range.ts';
import type { Picture } from './picture.ts';
import { channelInk, type Plot, plotY } from './plot.ts';
import { label, type Rect, type Shape, textWidth } from './shapes.ts';
import { OVER_DARK, OVER_LIGHT, type Theme } from './theme.ts';
import { pixelX, pixelY, type Viewport, visibleSpan } from './viewport.ts';

/** How many pixels a texel, or one of its 256 steps, needs before each mark shows. */
const NEEDED = { grid: 7, dots: 5, centres: 28, values: 42 };
const LINE_HEIGHT = 12;

/** The whole numbers in a span, after an offset, and within limits. */
function stops(
  [low, high]: readonly number[],
  offset: number,
  first: number,
  last: number,
): number[] {
  const start = Math.max(Math.ceil(low - offset), first);
  const count = Math.min(Math.floor(high - offset), last) - start + 1;
  return Array.from({ length: Math.max(count, 0) }, (_, index) => start + index + offset);
}

const within = (value: number, start: number, length: number): number =>
  clamp(value, start - 4, start + length + 4);

/** The part of the texture's outline that is near the view; a plot's runs from top to bottom. */
export function outlineRect(viewport: Viewport): Rect {
  const { rect, texels, down } = viewport;
  const [left, right] = [0, texels.x].map((x) => within(pixelX(viewport, x), rect.x, rect.width));
  const [top, bottom] =
    down === null
      ? [rect.y, rect.y + rect.height]
      : [0, texels.y].map((y) => within(pixelY(viewport, y), rect.y, rect.height));
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Texel edges within the texture and, deep inside a texel, the edges of its 256 steps. */
export function gridLines(
  viewport: Viewport,
  hasSteps: boolean,
): { texels: number[][]; steps: number[][] } {
  const { rect, scale, texels, down } = viewport;
  const span = visibleSpan(viewport);
  const box = outlineRect(viewport);
  const edges = (axis: 'x' | 'y'): number[] =>
    scale[axis] < NEEDED.grid ? [] : stops(span[axis], 0, 1, texels[axis] - 1);
  const stepEdges = (axis: 'x' | 'y'): number[] =>
    !hasSteps || scale[axis] / 256 < NEEDED.grid
      ? []
      : stops(
          span[axis].map((place) => place * 256),
          0.5,
          -Infinity,
          Infinity,
        ).map((step) => step / 256);
  const lines = (places: (axis: 'x' | 'y') => number[], { x, y, width, height }: typeof rect) => [
    ...places('x').map((place) => [
      pixelX(viewport, place),
      y,
      pixelX(viewport, place),
      y + height,
    ]),
    ...(down === null ? [] : places('y')).map((place) => [
      x,
      pixelY(viewport, place),
      x + width,
      pixelY(viewport, place),
    ]),
  ];
  return { texels: lines(edges, box), steps: lines(stepEdges, rect) };
}

export function centreDots(viewport: Viewport): Shape[] {
  const { scale, texels } = viewport;
  if (Math.min(scale.x, scale.y) < NEEDED.centres) return [];
  const span = visibleSpan(viewport);
  const ink = { fill: OVER_LIGHT, stroke: `${OVER_DARK}90`, lineWidth: 0.75 };
  const radius = scale.x < NEEDED.values ? 1.25 : 2;
  return stops(span.y, 0.5, 0, texels.y - 1).flatMap((y) =>
    stops(span.x, 0.5, 0, texels.x - 1).map(
      (x): Shape => ({
        kind: 'circle',
        x: pixelX(viewport, x),
        y: pixelY(viewport, y),
        radius,
        ...ink,
      }),
    ),
  );
}

export function shownChannels({ paint }: Picture, count: number): number[] {
  const all = Array.from({ length: count }, (_, channel) => channel);
  return paint.channel === null ? all : all.filter((channel) => channel === paint.channel);
}

/** The texels whose values fit in the picture, if any do. */
export function labelledWindow(picture: Picture, texture: TextureSpec): TexelWindow | null {
  const { viewport, reading, sheet, slice, lod } = picture;
  const { scale, texels, across, down, through } = viewport;
  const { extent } = reading.written;
  const lines = shownChannels(picture, texture.channels).length;
  const fits =
    down === null
      ? scale.x >= NEEDED.dots
      : scale.x >= NEEDED.values && scale.y >= 16 + Math.max(lines, 2) * LINE_HEIGHT;
  const isCoarser = reading.setup.levels > 1 && lod > 0;
  const isOutside = through !== null && (slice < 0 || slice >= extent[through]);
  if (!fits || sheet || isCoarser || isOutside) return null;
  const span = visibleSpan(viewport);
  const touched = (axis: 'x' | 'y') =>
    stops([span[axis][0] - 1, span[axis][1]], 0, 0, texels[axis] - 1);
  const [columns, rows] = [touched('x'), down === null ? [0] : touched('y')];
  if (columns.length === 0 || rows.length === 0) return null;
  const origin: Position = [0, 0, 0];
  origin[across] = columns[0];
  origin[down ?? 1] = rows[0];
  if (through !== null) origin[through] = Math.floor(slice);
  return { extent, origin, across, down: down ?? 1, columns: columns.length, rows: rows.length };
}

export interface TexelValues {
  area: TexelWindow;
  values: Float64Array;
}

function* eachTexel({
  area,
  values,
}: TexelValues): Generator<{ x: number; y: number; values: Float64Array }, void, unknown> {
  const channels = values.length / (area.columns * area.rows);
  for (let index = 0; index < area.columns * area.rows; index++) {
    yield {
      x: area.origin[area.across] + (index % area.columns) + 0.5,
      y: area.origin[area.down] + Math.floor(index / area.columns) + 0.5,
      values: values.subarray(index * channels, (index + 1) * channels),
    };
  }
}

/** Stored values, around each texel's centre. */
export function valueLabels(picture: Picture, texels: TexelValues): Shape[] {
  const { viewport } = picture;
  const digits = Math.min(Math.floor(viewport.scale.x / 14), 8);
  const cell = Math.min(viewport.scale.x, viewport.scale.y);
  return Array.from(eachTexel(texels)).flatMap(({ x, y, values }) => {
    const channels = shownChannels(picture, values.length);
    const above = Math.floor(channels.length / 2);
    return channels.map((channel, line) => {
      const text = shortText(values[channel], digits);
      // A lone value grows with its texel, as far as it fits.
      const room = channels.length > 1 ? 0 : Math.min(cell / 4.5, cell / textWidth(`${text} `, 1));
      const size = clamp(room, 10.5, 17);
      const offset = (line - above + 0.5) * (size + 1.5) + (line < above ? -3 : 4);
      const at = { x: pixelX(viewport, x), y: pixelY(viewport, y) + offset };
      return label(text, at, OVER_LIGHT, { halo: OVER_DARK, size });
    });
  });
}

/** A 1D texture's texels, as a correct read would return them. */
export function texelDots(
  picture: Picture,
  texture: TextureSpec,
  texels: TexelValues,
  plot: Plot,
  theme: Theme,
): Shape[] {
  const { viewport, reading } = picture;
  const channels = shownChannels(picture, texture.channels);
  const radius = Math.min(viewport.scale.x / 3, 3.5);
  const hasLabels = viewport.scale.x >= NEEDED.values && channels.length === 1;
  return Array.from(eachTexel(texels)).flatMap(({ x, values }) =>
    channels.flatMap((channel): Shape[] => {
      const stored = values[channel];
      if (Number.isNaN(stored)) return [];
      const value = readAs({ type: texture.type, readMode: reading.setup.readMode }, stored);
      const at = { x: pixelX(viewport, x), y: plotY(plot, value) };
      const { stroke } = channelInk(theme, channel, channels.length === 1);
      const dot: Shape = {
        kind: 'circle',
        ...at,
        radius,
        fill: theme.background,
        stroke,
        lineWidth: 1.5,
      };
      const text = label(shortText(stored), { x: at.x, y: at.y - 12 }, theme.text, {
        halo: theme.background,
      });
      return hasLabels ? [dot, text] : [dot];
    }),
  );
}
