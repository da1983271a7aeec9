/** In CSS pixels, from the top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export interface Ink {
  stroke?: string;
  fill?: string;
  lineWidth?: number;
  dash?: readonly number[];
}

export interface TextShape {
  kind: 'text';
  x: number;
  /** The middle of the line. */
  y: number;
  text: string;
  fill: string;
  size: number;
  align: 'start' | 'middle' | 'end';
  /** An outline, which keeps text legible over any picture. */
  halo?: string;
  bold?: boolean;
  /** Reads upward. */
  upright?: boolean;
}

/** A drawing as plain data: the page puts it on a canvas, and a figure writes it as SVG. */
export type Shape =
  | ({ kind: 'rect' } & Rect & Ink)
  | ({ kind: 'circle'; x: number; y: number; radius: number } & Ink)
  /** Each line is x0, y0, x1, y1 and so on. */
  | ({ kind: 'lines'; lines: readonly (readonly number[])[] } & Ink)
  | TextShape
  | { kind: 'clip'; rect: Rect; shapes: readonly Shape[] };

export const FONT_FAMILY = 'system-ui, "DejaVu Sans", sans-serif';

/** No font is at hand outside a browser, so layout counts on wide letters. */
export function textWidth(text: string, size: number): number {
  return text.length * size * 0.62;
}

export function label(
  text: string,
  at: Point,
  fill: string,
  more: Partial<TextShape> = {},
): TextShape {
  return { kind: 'text', x: at.x, y: at.y, text, fill, size: 11, align: 'middle', ...more };
}

/** Breaks text at spaces into lines of about this width. */
export function wrapText(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(joined, size) * 0.92 <= width)
      lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}
