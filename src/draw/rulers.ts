import { tickStep, ticks } from 'd3-array';
import { isIntegerAxis, texelsPerUnit } from '../scene/positions.ts';
import type { WrittenFetch } from '../scene/reading.ts';
import { label, type Shape, textWidth } from './shapes.ts';
import type { Theme } from './theme.ts';
import { pixelX, pixelY, type Viewport, visibleSpan } from './viewport.ts';

export interface Tick {
  value: number;
  text: string;
}

/** The room that rulers need around a viewport. */
export const RULER = { top: 18, left: 36, plotLeft: 50 };
const SIZE = 11;

function tickText(value: number): string {
  const rounded = Number(value.toPrecision(14));
  const isExtreme = rounded !== 0 && (Math.abs(rounded) >= 1e9 || Math.abs(rounded) < 1e-5);
  return isExtreme ? rounded.toExponential() : String(rounded);
}

/** Round values between two ends, about `count` of them. */
export function roundTicks(low: number, high: number, count: number): Tick[] {
  return ticks(low, high, Math.max(count, 1)).map((value) => ({ value, text: tickText(value) }));
}

/** Ticks at places in texels, labelled in the fetch's own coordinates. */
function axisTicks(
  written: WrittenFetch,
  axis: number,
  span: readonly number[],
  pixels: number,
): Tick[] {
  const units = texelsPerUnit(written, axis);
  const [low, high] = span.map((place) => place / units);
  const longest = Math.max(...roundTicks(low, high, 5).map(({ text }) => textWidth(text, SIZE)), 0);
  const count = pixels / Math.max(longest * 1.7, 72);
  if (!isIntegerAxis(written, axis)) {
    return roundTicks(low, high, count).map(({ value, text }) => ({ value: value * units, text }));
  }
  // An index names a whole texel, so its label sits at the middle.
  const whole = tickStep(low, high, Math.max(count, 1)) < 1 ? high - low : count;
  return roundTicks(low - 0.5, high - 0.5, whole)
    .filter(({ value }) => Number.isInteger(value))
    .map(({ value, text }) => ({ value: value + 0.5, text }));
}

/** Above a viewport and, unless it is a plot, to its left. */
export function rulers(viewport: Viewport, written: WrittenFetch, theme: Theme): Shape[] {
  const { rect, across, down } = viewport;
  const span = visibleSpan(viewport);
  const lines: number[][] = [];
  const labels: Shape[] = [];
  for (const { value, text } of axisTicks(written, across, span.x, rect.width)) {
    const x = pixelX(viewport, value);
    lines.push([x, rect.y - 4, x, rect.y]);
    if (x + textWidth(text, SIZE) / 2 > rect.x + rect.width) continue;
    labels.push(label(text, { x, y: rect.y - 11 }, theme.muted));
  }
  const side = down === null ? [] : axisTicks(written, down, span.y, rect.height);
  const upright = side.some(({ text }) => text.length > 4);
  for (const { value, text } of side) {
    const y = pixelY(viewport, value);
    lines.push([rect.x - 4, y, rect.x, y]);
    const reach = upright ? textWidth(text, SIZE) / 2 : 5;
    if (y + reach > rect.y + rect.height) continue;
    const at = { x: rect.x - (upright ? 13 : 6), y };
    labels.push(label(text, at, theme.muted, { align: upright ? 'middle' : 'end', upright }));
  }
  return [{ kind: 'lines', lines, stroke: theme.muted }, ...labels];
}
