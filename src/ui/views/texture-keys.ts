import type { KeyboardEvent } from 'react';
import type { Picture } from '../../draw/picture.ts';
import { contains, type Point } from '../../draw/shapes.ts';
import { panned, pointOf, revealing, zoomed } from '../../draw/viewport.ts';
import { isIntegerAxis, probeOf } from '../../scene/positions.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import type { Position } from '../../scene/view-spec.ts';
import { fitCamera, moveCamera, pinProbe } from './view-actions.ts';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
export const ZOOMS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, _: 0.5 };
export const SLICES: Record<string, number> = { PageUp: -1, PageDown: 1 };

export const PAN_PIXELS = 40;
const PROBE_PIXELS = 6;

/** True if the key was one of the views'. */
export function textureKey(event: KeyboardEvent, texture: TextureSpec, picture: Picture): boolean {
  const { viewport, reading, sheet } = picture;
  const { rect, scale, across, down, through } = viewport;
  const probe = probeOf(texture);
  const arrow = ARROWS[event.key];

  const stepProbe = (axis: number | null, texels: number): void => {
    if (axis === null || texels === 0) return;
    const step = isIntegerAxis(reading.written, axis)
      ? Math.sign(texels) * Math.ceil(Math.abs(texels))
      : texels;
    const position = probe.with(axis, Number((probe[axis] + step).toPrecision(15))) as Position;
    pinProbe(texture.id, { position, lod: texture.view.lod }, 'probe');
    if (!sheet) moveCamera((camera) => revealing(camera, viewport, position));
  };
  // A power of two of a texel, so that the probe lands on whole 256ths.
  const stride = (pixelsPerTexel: number): number =>
    event.altKey ? 1 / 256 : 2 ** Math.round(Math.log2(PROBE_PIXELS / pixelsPerTexel));

  if (arrow && event.shiftKey) {
    const by = { x: -arrow.x * PAN_PIXELS, y: -arrow.y * PAN_PIXELS };
    if (!sheet) moveCamera((camera) => panned(camera, viewport, by));
  } else if (arrow) {
    stepProbe(across, arrow.x * stride(scale.x));
    stepProbe(down, arrow.y * stride(scale.y));
  } else if (event.key in SLICES && through !== null) {
    stepProbe(through, SLICES[event.key]);
  } else if (event.key in ZOOMS && !sheet) {
    const at = pointOf(viewport, probe);
    const about = contains(rect, at)
      ? at
      : { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
    moveCamera((camera) => zoomed(camera, viewport, ZOOMS[event.key], about));
  } else if (event.key === '0') {
    fitCamera();
  } else {
    return false;
  }
  return true;
}
