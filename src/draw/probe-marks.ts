import { clamp } from '../sampler/clamp.ts';
import type { FetchExplanation, LevelSteps } from '../sampler/explanation.ts';
import { valuesOf } from '../sampler/words.ts';
import type { Reading } from '../scene/reading.ts';
import { plotOf } from './overlay.ts';
import type { Samples } from './paint.ts';
import { type Picture, type Spot, viewportOf } from './picture.ts';
import { plotY } from './plot.ts';
import { label, type Point, type Rect, type Shape } from './shapes.ts';
import { shownChannels } from './texel-marks.ts';
import { OVER_DARK, OVER_LIGHT, PROBE_FILL, type Theme } from './theme.ts';
import type { Tile } from './tiles.ts';
import { pixelX, pixelY, pointOf, type Viewport } from './viewport.ts';

export function probeDot(at: Point, radius = 5): Shape {
  return { kind: 'circle', ...at, radius, fill: PROBE_FILL, stroke: OVER_DARK, lineWidth: 1.5 };
}

/** The spans, in the written fetch's texels, of the texels that one of its axes reads. */
export function readSpans(
  { inputs, written }: Reading,
  level: LevelSteps,
  axis: number,
): number[][] {
  const steps = level.axes[inputs.indexOf(axis)];
  if (!steps) return [];
  const width = written.extent[axis] / steps.length;
  const indices = new Set(steps.addressed.filter((index) => index !== null));
  return Array.from(indices, (index) => [index * width, (index + 1) * width]);
}

/** A box around each texel that the fetch read. */
export function texelBoxes(
  viewport: Viewport,
  reading: Reading,
  explanation: FetchExplanation,
): Rect[] {
  if (reading.layout.kind === 'zeros') return [];
  const { rect, across, down } = viewport;
  const limit = (pixel: number): number => clamp(pixel, -1e4, 1e4);
  return explanation.levels.flatMap((level) => {
    const isLayers = down !== null && !level.axes[reading.inputs.indexOf(down)];
    const layer = explanation.layer ?? 0;
    const spans =
      down === null ? null : isLayers ? [[layer, layer + 1]] : readSpans(reading, level, down);
    const rows = spans?.map((span) => span.map((y) => limit(pixelY(viewport, y)))) ?? [
      [rect.y, rect.y + rect.height],
    ];
    return readSpans(reading, level, across).flatMap((span) => {
      const [left, right] = span.map((x) => limit(pixelX(viewport, x)));
      return rows.map(([top, bottom]) => ({
        x: left,
        y: top,
        width: right - left,
        height: bottom - top,
      }));
    });
  });
}

export function boxShapes(boxes: readonly Rect[]): Shape[] {
  return [
    ...boxes.map((box): Shape => ({ kind: 'rect', ...box, stroke: OVER_LIGHT, lineWidth: 4 })),
    ...boxes.map((box): Shape => ({ kind: 'rect', ...box, stroke: OVER_DARK, lineWidth: 2 })),
  ];
}

export interface ProbeMarks {
  theme: Theme;
  /** The pinned probe. */
  pinned: Spot;
  /** The fetch that the probe pane shows: the pinned one, or that under the pointer. */
  explained: { spot: Spot; explanation: FetchExplanation } | null;
  samples: Samples | null;
}

export function probeMarks(tile: Tile, picture: Picture, marks: ProbeMarks): Shape[] {
  const { pinned, explained, theme, samples } = marks;
  const { view } = tile.texture;
  const isPlot = picture.viewport.down === null && !picture.sheet;
  const pointAt = (spot: Spot): Point => pointOf(viewportOf(picture, spot), spot.position);
  const boxes = explained
    ? texelBoxes(viewportOf(picture, explained.spot), picture.reading, explained.explanation)
    : [];
  const shapes = isPlot
    ? boxes
        .filter(({ width }) => width < picture.rect.width)
        .map(
          (box): Shape => ({ kind: 'rect', ...box, fill: `${PROBE_FILL}30`, stroke: theme.muted }),
        )
    : boxShapes(boxes);
  for (const [index, position] of view.pins.entries()) {
    shapes.push(...pinShapes(pointAt({ position, lod: pinned.lod }), index + 1));
  }
  if (view.profile && !isPlot && !picture.sheet && !tile.modes) {
    shapes.push(...profileLine(view.profile.map((end) => pointOf(picture.viewport, end))));
  }
  const at = pointAt(pinned);
  if (isPlot && samples) shapes.push(...plotProbe(tile, picture, samples, at.x, theme));
  else shapes.push(probeDot(at, tile.modes ? 3.5 : 5));
  return [{ kind: 'clip', rect: picture.sheet ? picture.rect : picture.viewport.rect, shapes }];
}

function pinShapes(at: Point, number: number): Shape[] {
  return [
    { kind: 'circle', ...at, radius: 8, fill: OVER_LIGHT, stroke: OVER_DARK, lineWidth: 1.5 },
    label(String(number), at, OVER_DARK, { size: 10, bold: true }),
  ];
}

export function profileLine(points: readonly Point[]): Shape[] {
  const lines = [points.flatMap(({ x, y }) => [x, y])];
  return [
    { kind: 'lines', lines, stroke: OVER_DARK, lineWidth: 4 },
    { kind: 'lines', lines, stroke: OVER_LIGHT, lineWidth: 2 },
    ...points.flatMap(({ x, y }, end): Shape[] => [
      {
        kind: 'rect',
        x: x - 7,
        y: y - 7,
        width: 14,
        height: 14,
        fill: OVER_LIGHT,
        stroke: OVER_DARK,
      },
      label('AB'[end], { x, y }, OVER_DARK, { size: 10, bold: true }),
    ]),
  ];
}

/** A line at the probe, with a dot where it meets each curve. */
function plotProbe(
  tile: Tile,
  picture: Picture,
  samples: Samples,
  x: number,
  theme: Theme,
): Shape[] {
  const plot = plotOf(tile, picture, samples);
  const { rect } = plot;
  const values = valuesOf(samples.words, picture.paint.type);
  const stride = values.length / samples.width;
  const column = Math.floor(((x - rect.x) / rect.width) * samples.width);
  const met = shownChannels(picture, stride).map((channel) => values[column * stride + channel]);
  return [
    {
      kind: 'lines',
      lines: [[x, rect.y, x, rect.y + rect.height]],
      stroke: theme.text,
      dash: [3, 3],
    },
    ...met
      .filter(Number.isFinite)
      .map((value) => probeDot({ x, y: plotY(plot, value) }, tile.modes ? 3.5 : 5)),
  ];
}
