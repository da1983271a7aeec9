import type { Position } from '../../scene/view-spec.ts';
import type { Point } from '../shapes.ts';
import { type Box, byAxis } from './cells.ts';

/** `depth` grows away from the eye. */
export type Project = (position: Position) => Point & { depth: number };

export function polyline(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

/** The rectangle in which the plane at `place` on `axis` cuts a box, closed by its first corner. */
export function section({ low, high }: Box, axis: number, place: number): Position[] {
  const first = (axis + 1) % 3;
  return [0, 1, 3, 2, 0].map((corner) =>
    byAxis((other) => {
      if (other === axis) return place;
      return corner & (other === first ? 1 : 2) ? high[other] : low[other];
    }),
  );
}

export interface Face {
  axis: number;
  line: number[];
  isFront: boolean;
}

/** A face is in front if its corners run round in the direction of its outward side. */
export function facesOf(box: Box, project: Project): Face[] {
  return [0, 1, 2].flatMap((axis) =>
    [box.low, box.high].map((end, side): Face => {
      const points = section(box, axis, end[axis]).map(project);
      const [a, b, c] = points;
      const turn = (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
      return { axis, line: polyline(points), isFront: turn > 0 === (side === 0) };
    }),
  );
}
