import type { Point, Rect } from './shapes.ts';

/** A contact sheet: equal cells, each with the whole texture at one slice or mip level. */
export interface Sheet {
  of: 'slices' | 'levels';
  first: Rect;
  columns: number;
  count: number;
  /** Slices from one cell to the next: 1, unless they are too many to tell apart. */
  skip: number;
}

const MAX_CELLS = 4096;

/** The number of columns that makes `count` cells of this aspect largest. */
export function bestColumns(count: number, area: Rect, aspect: number): number {
  const widthWith = (columns: number): number =>
    Math.min(area.width / columns, (area.height / Math.ceil(count / columns)) * aspect);
  let best = 1;
  for (let columns = 2; columns <= count; columns++) {
    if (widthWith(columns) > widthWith(best)) best = columns;
  }
  return best;
}

export function makeSheet(of: Sheet['of'], total: number, area: Rect, aspect: number): Sheet {
  const skip = Math.ceil(total / MAX_CELLS);
  const count = Math.ceil(total / skip);
  const columns = bestColumns(count, area, aspect);
  const fitted = Math.min(
    area.width / columns,
    (area.height / Math.ceil(count / columns)) * aspect,
  );
  const width = Math.max(Math.floor(fitted), 1);
  const height = Math.max(Math.floor(fitted / aspect), 1);
  return { of, first: { x: area.x, y: area.y, width, height }, columns, count, skip };
}

export function sheetRect({ first, columns, count }: Sheet): Rect {
  return {
    ...first,
    width: first.width * columns,
    height: first.height * Math.ceil(count / columns),
  };
}

export function sheetCell({ first, columns }: Sheet, index: number): Rect {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return { ...first, x: first.x + column * first.width, y: first.y + row * first.height };
}

/** The cell under a point; those after the last one count as the last. */
export function cellAt({ first, columns, count }: Sheet, { x, y }: Point): number {
  const column = Math.floor((x - first.x) / first.width);
  return Math.min(column + columns * Math.floor((y - first.y) / first.height), count - 1);
}
