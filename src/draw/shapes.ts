/** In CSS pixels, from the top left. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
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
}

/** A drawing as plain data: the page puts it on a canvas, and a figure writes it as SVG. */
export type Shape =
  | ({ kind: 'rect' } & Rect & Ink)
  | ({ kind: 'circle'; x: number; y: number; radius: number } & Ink)
  /** Each line is x0, y0, x1, y1 and so on. */
  | ({ kind: 'lines'; lines: readonly (readonly number[])[] } & Ink)
  | TextShape
  | { kind: 'clip'; rect: Rect; shapes: readonly Shape[] };
