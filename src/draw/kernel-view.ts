import { clamp } from '../sampler/clamp.ts';
import type { KernelSpec } from '../scene/kernel-spec.ts';
import type { WrittenFetch } from '../scene/reading.ts';
import type { Camera, Position } from '../scene/view-spec.ts';
import { boxShapes, probeDot } from './probe-marks.ts';
import { RULER, rulers } from './rulers.ts';
import type { Rect, Shape } from './shapes.ts';
import { gridLines } from './texel-marks.ts';
import type { Theme } from './theme.ts';
import type { Blocked } from './tiles.ts';
import {
  aspectOf,
  makeViewport,
  pixelX,
  pixelY,
  planeOf,
  pointOf,
  type Viewport,
} from './viewport.ts';

type Size = Pick<Rect, 'width' | 'height'>;
export type Pixel = [number, number];

/** From this many screen pixels on, the probe is a box around its output pixel. */
const BOXED_FROM = 7;

/** At zoom 1 the whole output just fits. */
export function outputViewport(output: Size, size: Size, camera: Camera): Viewport {
  const { left: x, top: y } = RULER;
  const rect = { x, y, width: Math.max(size.width - x, 1), height: Math.max(size.height - y, 1) };
  const extent = [output.width, output.height];
  const plane = planeOf(extent, 2);
  const fitted = { ...camera, zoom: 2 * camera.zoom };
  const aspect = aspectOf(plane, extent, null);
  return makeViewport(rect, plane, extent, fitted, aspect);
}

export function pixelsRect(
  viewport: Viewport,
  x: number,
  y: number,
  { width, height }: Size,
): Rect {
  const { scale } = viewport;
  return {
    x: pixelX(viewport, x),
    y: pixelY(viewport, y),
    width: width * scale.x,
    height: height * scale.y,
  };
}

export function outputOverlay(viewport: Viewport, size: Size, theme: Theme): Shape[] {
  const { rect, texels } = viewport;
  // The output has the rulers of a texture that is read in texels.
  const inPixels: WrittenFetch = {
    fetch: 'tex2D',
    returns: { type: 'float32', channels: 1 },
    extent: [texels.x, texels.y],
    normalizedCoords: false,
  };
  const lines = gridLines(viewport, false).texels;
  return [
    { kind: 'clip', rect, shapes: [{ kind: 'lines', lines, stroke: '#80808040' }] },
    { kind: 'rect', x: 0, y: 0, width: size.width, height: rect.y, fill: theme.background },
    { kind: 'rect', x: 0, y: 0, width: rect.x, height: size.height, fill: theme.background },
    ...rulers(viewport, inPixels, theme),
  ];
}

/** The pixel nearest to `[x, y]` that the output has; by default the probed one. */
export function pixelIn(
  { width, height, probe }: KernelSpec,
  pixel: readonly number[] | null = probe,
): Pixel {
  const [x, y] = pixel ?? [width / 2, height / 2];
  const within = (place: number, length: number): number => clamp(Math.floor(place), 0, length - 1);
  return [within(x, width), within(y, height)];
}

export const centreOf = ([x, y]: Pixel): Position => [x + 0.5, y + 0.5, 0];

export function pixelMark(viewport: Viewport, pixel: Pixel): Shape[] {
  const box = pixelsRect(viewport, ...pixel, { width: 1, height: 1 });
  const shapes =
    box.width < BOXED_FROM ? [probeDot(pointOf(viewport, centreOf(pixel)))] : boxShapes([box]);
  return [{ kind: 'clip', rect: viewport.rect, shapes }];
}

export const kernelStopped = (detail: string): Blocked => ({
  headline: 'The kernel stopped',
  detail,
});
