import { clamp } from '../sampler/clamp.ts';
import type { ResultType } from '../sampler/descriptor.ts';
import { valuesOf } from '../sampler/words.ts';
import type { Range } from './display-range.ts';
import type { Samples } from './paint.ts';
import { roundTicks } from './rulers.ts';
import { type Ink, label, type Rect, type Shape } from './shapes.ts';
import { CHANNEL_DASHES, type Theme } from './theme.ts';

/** A rectangle whose height spans a range of values, with a margin. */
export interface Plot {
  rect: Rect;
  range: Range;
}

const MARGIN = 0.08;

export function plotY({ rect, range: [low, high] }: Plot, value: number): number {
  const part = clamp((value - low) / (high - low || 1), -1, 2);
  return rect.y + rect.height * (1 - MARGIN - (1 - 2 * MARGIN) * part);
}

/** Level lines, with their values on the left if there is room. */
export function valueAxis(plot: Plot, theme: Theme, hasLabels: boolean): Shape[] {
  const { rect, range } = plot;
  const marks = roundTicks(range[0], range[1], Math.min(rect.height / 45, 8));
  const lines = marks.map(({ value }) => [
    rect.x,
    plotY(plot, value),
    rect.x + rect.width,
    plotY(plot, value),
  ]);
  // Long labels move inside, where they can't be cut off.
  const isInside = marks.some(({ text }) => text.length > 6);
  const labels = marks.map(({ value, text }) => {
    const y = plotY(plot, value);
    return isInside
      ? label(text, { x: rect.x + 4, y: y - 7 }, theme.muted, {
          align: 'start',
          halo: theme.background,
        })
      : label(text, { x: rect.x - 6, y }, theme.muted, { align: 'end' });
  });
  return [
    { kind: 'lines', lines, stroke: theme.line },
    { kind: 'rect', ...rect, stroke: theme.line },
    ...(hasLabels ? labels : []),
  ];
}

/** One channel of a row of samples, spread over the plot's width. A NaN leaves a gap. */
export function curve(
  plot: Plot,
  samples: Samples,
  type: ResultType,
  channel: number,
  ink: Ink,
): Shape {
  const values = valuesOf(samples.words, type);
  const stride = values.length / samples.width;
  const lines: number[][] = [[]];
  for (let column = 0; column < samples.width; column++) {
    const value = channel < stride ? values[column * stride + channel] : 0;
    const x = plot.rect.x + ((column + 0.5) * plot.rect.width) / samples.width;
    if (!Number.isNaN(value)) lines[lines.length - 1].push(x, plotY(plot, value));
    else if (lines[lines.length - 1].length > 0) lines.push([]);
  }
  return { kind: 'lines', lines, lineWidth: 2, ...ink };
}

export function channelInk(
  theme: Theme,
  channel: number,
  isAlone: boolean,
): Ink & { stroke: string } {
  return isAlone
    ? { stroke: theme.curve }
    : { stroke: theme.channels[channel], dash: CHANNEL_DASHES[channel] };
}

/** A row of line samples with their names, from a point on. */
export function curveKey(
  entries: readonly { name: string; ink: Ink }[],
  x: number,
  y: number,
  theme: Theme,
): Shape[] {
  let left = x;
  return entries.flatMap(({ name, ink }): Shape[] => {
    const start = left;
    left += 38 + name.length * 7;
    return [
      { kind: 'lines', lines: [[start, y, start + 22, y]], lineWidth: 2, ...ink },
      label(name, { x: start + 26, y }, theme.text, { align: 'start', halo: theme.background }),
    ];
  });
}
