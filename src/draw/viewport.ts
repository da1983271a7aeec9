import { clamp } from '../sampler/clamp.ts';
import { type Camera, MAX_ZOOM, MIN_ZOOM, type Position } from '../scene/view-spec.ts';
import { contains, type Point, type Rect } from './shapes.ts';

/** Which of a fetch's axes run across a view, down it, and through it. */
export interface Plane {
  across: number;
  down: number | null;
  through: number | null;
}

export function planeOf(extent: readonly number[], sliceAxis: number): Plane {
  if (extent.length < 3) return { across: 0, down: extent.length > 1 ? 1 : null, through: null };
  return { across: sliceAxis === 0 ? 1 : 0, down: sliceAxis === 2 ? 1 : 2, through: sliceAxis };
}

/** Maps places in a texture to pixels. */
export interface Viewport extends Plane {
  rect: Rect;
  /** The texture's length in texels, across and down. */
  texels: Point;
  /** The place at the top left corner of `rect`. */
  origin: Point;
  /** Pixels a texel. */
  scale: Point;
}

/** A longer, thinner texture is stretched, or it would be a hairline. */
const MAX_ASPECT = 8;

/** Width over height, as the texture is shown. */
export function aspectOf(
  plane: Plane,
  extent: readonly number[],
  spacing: readonly number[] | null,
): number {
  if (plane.down === null) return MAX_ASPECT;
  const span = (axis: number): number => extent[axis] * (spacing?.[axis] ?? 1);
  return clamp(span(plane.across) / span(plane.down), 1 / MAX_ASPECT, MAX_ASPECT);
}

export function makeViewport(
  rect: Rect,
  plane: Plane,
  extent: readonly number[],
  camera: Camera,
  aspect: number,
): Viewport {
  const texels = { x: extent[plane.across], y: plane.down === null ? 1 : extent[plane.down] };
  const fitted = plane.down === null ? rect.width : Math.min(rect.width, rect.height * aspect);
  const width = (fitted * camera.zoom) / 2;
  const scale = { x: width / texels.x, y: width / aspect / texels.y };
  const origin = {
    x: camera.x * texels.x - rect.width / 2 / scale.x,
    y: camera.y * texels.y - rect.height / 2 / scale.y,
  };
  return { ...plane, rect, texels, origin, scale };
}

export const pixelX = ({ rect, origin, scale }: Viewport, place: number): number =>
  rect.x + (place - origin.x) * scale.x;
export const pixelY = ({ rect, origin, scale }: Viewport, place: number): number =>
  rect.y + (place - origin.y) * scale.y;
export const placeX = ({ rect, origin, scale }: Viewport, pixel: number): number =>
  origin.x + (pixel - rect.x) / scale.x;
export const placeY = ({ rect, origin, scale }: Viewport, pixel: number): number =>
  origin.y + (pixel - rect.y) / scale.y;

/** In a plot, y is the middle. */
export function pointOf(viewport: Viewport, position: Position): Point {
  const { rect, across, down } = viewport;
  const y = down === null ? rect.y + rect.height / 2 : pixelY(viewport, position[down]);
  return { x: pixelX(viewport, position[across]), y };
}

/** The places at the left, right, top and bottom edges. */
export function visibleSpan(viewport: Viewport): { x: [number, number]; y: [number, number] } {
  const { rect, origin } = viewport;
  return {
    x: [origin.x, placeX(viewport, rect.x + rect.width)],
    y: [origin.y, placeY(viewport, rect.y + rect.height)],
  };
}

const MAX_PERIODS = 1e5;
const limit = (centre: number): number => clamp(centre, -MAX_PERIODS, MAX_PERIODS);

export function panned(camera: Camera, { scale, texels, down }: Viewport, by: Point): Camera {
  return {
    x: limit(camera.x - by.x / scale.x / texels.x),
    y: down === null ? camera.y : limit(camera.y - by.y / scale.y / texels.y),
    zoom: camera.zoom,
  };
}

/** Deep enough for a 1/256 step to be this many pixels wide. */
const WIDEST_STEP = 128;

/** Keeps the place under `about` where it is. */
export function zoomed(camera: Camera, viewport: Viewport, factor: number, about: Point): Camera {
  const { rect, scale, down } = viewport;
  const finest = down === null ? scale.x : Math.min(scale.x, scale.y);
  const deepest = Math.min((camera.zoom * 256 * WIDEST_STEP) / finest, MAX_ZOOM);
  const zoom = Math.max(Math.min(camera.zoom * factor, Math.max(deepest, camera.zoom)), MIN_ZOOM);
  const pull = camera.zoom / zoom - 1;
  const by = {
    x: (about.x - rect.x - rect.width / 2) * pull,
    y: (about.y - rect.y - rect.height / 2) * pull,
  };
  return { ...panned(camera, viewport, by), zoom };
}

/** The same camera if the position is in sight, and otherwise one centred on it. */
export function revealing(camera: Camera, viewport: Viewport, position: Position): Camera {
  const { rect } = viewport;
  const point = pointOf(viewport, position);
  if (contains(rect, point)) return camera;
  return panned(camera, viewport, {
    x: rect.x + rect.width / 2 - point.x,
    y: rect.y + rect.height / 2 - point.y,
  });
}
