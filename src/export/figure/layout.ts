import type { Drawing } from '../../draw/footprint.ts';
import {
  label,
  type Point,
  type Rect,
  type Shape,
  textWidth,
  wrapText,
} from '../../draw/shapes.ts';
import { LIGHT } from '../../draw/theme.ts';
import type { Table } from '../../draw/walkthrough.ts';

/** Opaque RGBA pixels, stretched over a rectangle. */
export interface Bitmap {
  rect: Rect;
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** Bitmaps with shapes over them, moved to a point. */
export interface Layer extends Point {
  bitmaps: readonly Bitmap[];
  shapes: readonly Shape[];
}

/** A part of a figure. */
export interface Box {
  width: number;
  height: number;
  layers: Layer[];
}

/** A figure has its own light background, so it reads the same on any page. */
export const THEME = LIGHT;
const TEXT_SIZE = 12;
const LINE_SPACING = 1.4;

export function box({ width, height, shapes }: Drawing, bitmaps: readonly Bitmap[] = []): Box {
  return { width, height, layers: [{ x: 0, y: 0, bitmaps, shapes }] };
}

export function moved({ layers }: Box, by: Point): Layer[] {
  return layers.map((layer) => ({ ...layer, x: layer.x + by.x, y: layer.y + by.y }));
}

export type Part = Box | false | undefined;

/** Left to right, and on to a new row where `width` runs out. */
export function flow(parts: readonly Part[], width: number, gap: Point): Box {
  const whole: Box = { width: 0, height: 0, layers: [] };
  const at = { x: 0, y: 0 };
  for (const part of parts) {
    if (!part || part.height === 0) continue;
    if (at.x > 0 && at.x + part.width > width) Object.assign(at, { x: 0, y: whole.height + gap.y });
    whole.layers.push(...moved(part, at));
    whole.width = Math.max(whole.width, at.x + part.width);
    whole.height = Math.max(whole.height, at.y + part.height);
    at.x += part.width + gap.x;
  }
  return whole;
}

export const column = (parts: readonly Part[], gap: number): Box =>
  flow(parts, 0, { x: 1, y: gap });

interface TextStyle {
  fill?: string;
  bold?: boolean;
  size?: number;
}

/** Wrapped at spaces, and anywhere in a word that is too long for a line. */
export function paragraph(text: string, width: number, style: TextStyle = {}): Box {
  const { fill = THEME.text, bold = false, size = TEXT_SIZE } = style;
  const widened = bold ? size * 1.14 : size;
  const longWord = new RegExp(`\\S{${Math.floor(width / textWidth('m', widened))}}(?=\\S)`, 'gu');
  const lines = wrapText(text.replace(longWord, '$& '), width, widened);
  const pitch = Math.round(size * LINE_SPACING);
  return box({
    width: Math.min(Math.max(...lines.map((line) => textWidth(line, widened) * 0.94)), width),
    height: lines.length * pitch,
    shapes: lines.map((line, row) =>
      label(line, { x: 0, y: (row + 0.5) * pitch }, fill, { align: 'start', size, bold }),
    ),
  });
}

const CELL = { size: 11, gap: 9, height: 16 };

/** Names on the left, and numbers set to the right. */
export function tableBox({ head, rows }: Table): Box {
  const all = [head, ...rows];
  const widths = head.map((_, at) => Math.max(...all.map((row) => textWidth(row[at], CELL.size))));
  const ends = widths.map((_, at) =>
    widths.slice(0, at + 1).reduce((sum, w) => sum + w + CELL.gap),
  );
  const width = ends[ends.length - 1];
  const cells = all.flatMap((texts, row) =>
    texts.map((text, at) =>
      label(
        text,
        { x: at && ends[at], y: (row + 0.5) * CELL.height },
        row && at ? THEME.text : THEME.muted,
        {
          align: at ? 'end' : 'start',
          size: CELL.size,
        },
      ),
    ),
  );
  const rule: Shape = {
    kind: 'lines',
    lines: [[0, CELL.height, width, CELL.height]],
    stroke: THEME.line,
  };
  return box({ width, height: all.length * CELL.height, shapes: [rule, ...cells] });
}
