import type { TracedFetch } from '../../cuda/kernel/run/trace.ts';
import type { Paint } from '../../draw/paint.ts';
import type { Picture } from '../../draw/picture.ts';
import type { Rect } from '../../draw/shapes.ts';
import { aspectOf, makeViewport, planeOf } from '../../draw/viewport.ts';
import { COORDINATE_LIMIT } from '../../sampler/axis.ts';
import { clamp } from '../../sampler/clamp.ts';
import { argumentNames, placeOf } from '../../scene/positions.ts';
import type { Position } from '../../scene/view-spec.ts';

/** The close-up shows at most this many texels across. */
const CLOSE_TEXELS = 6;
/** The overview takes in fetches up to this many of the texture's lengths away. */
const FURTHEST = 3;
/** Under a 1D texture's plot. */
const STRIP_HEIGHT = 14;

const within = (value: number, low: number, high: number): number => clamp(value || 0, low, high);

/** Where a fetch landed, in texels. */
export function landingOf({ site, args }: TracedFetch): Position {
  const { written } = site.reading;
  const [x = 0.5, y = 0.5, z = 0.5] = written.extent.map((_, axis) =>
    placeOf(written, axis, within(args[axis], -COORDINATE_LIMIT, COORDINATE_LIMIT)),
  );
  return [x, y, z];
}

/** The slice that `main` read: close up around it, or whole, with room for all of `others`. */
export function landingPicture(
  main: TracedFetch,
  others: TracedFetch[] | null,
  paint: Paint,
  cell: Rect,
): Picture {
  const { reading } = main.site;
  const { extent } = reading.written;
  const plane = planeOf(extent, 2);
  const landing = landingOf(main);
  const [x, y] = [0, 1].map((axis) => {
    const length = extent[axis] ?? 1;
    if (!others)
      return { centre: landing[axis] / length, span: within(length / 2, 3, CLOSE_TEXELS) / length };
    const parts = others.map((other) =>
      within(landingOf(other)[axis] / length, -FURTHEST, FURTHEST + 1),
    );
    const [low, high] = [Math.min(0, ...parts), Math.max(1, ...parts)];
    return { centre: (low + high) / 2, span: 1.2 * (high - low) };
  });
  const span = others ? Math.max(x.span, y.span) : Math.min(x.span, y.span);
  const camera = { x: x.centre, y: y.centre, zoom: 2 / span };
  const isPlot = plane.down === null;
  const inner = isPlot ? { ...cell, height: cell.height - STRIP_HEIGHT } : cell;
  const rect = isPlot ? { ...cell, y: inner.height, height: STRIP_HEIGHT } : cell;
  const viewport = makeViewport(inner, plane, extent, camera, aspectOf(plane, extent, null));
  const lod = main.args[argumentNames(reading.written).indexOf('lod')] ?? 0;
  return { reading, paint, viewport, rect, sheet: null, slice: landing[2], lod };
}
