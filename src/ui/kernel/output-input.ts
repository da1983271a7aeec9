import { centreOf, type Pixel, pixelIn } from '../../draw/kernel-view.ts';
import { contains, type Point } from '../../draw/shapes.ts';
import {
  panned,
  placeX,
  placeY,
  pointOf,
  revealing,
  type Viewport,
  zoomed,
} from '../../draw/viewport.ts';
import { type Camera, HOME_CAMERA } from '../../scene/view-spec.ts';
import { getScene, look } from '../state/scene-store.ts';
import { ARROWS, PAN_PIXELS, ZOOMS } from '../views/texture-keys.ts';
import { distance, type ViewInput } from '../views/use-gestures.ts';
import { editKernel, useKernel } from './kernel-store.ts';

/** Screen pixels within which a press takes hold of the probe. */
const REACH = 14;
/** The widest that one output pixel gets, on screen. */
const WIDEST_PIXEL = 64;

function moveCamera(move: (camera: Camera) => Camera): void {
  look(({ kernel }) => Object.assign(kernel, { camera: move(kernel.camera) }));
}

export const fitOutput = (): void => moveCamera(() => HOME_CAMERA);

export function pixelAt(viewport: Viewport, { x, y }: Point): Pixel {
  return pixelIn(getScene().kernel, [placeX(viewport, x), placeY(viewport, y)]);
}

export function pinPixel(probe: Pixel, merge?: string): void {
  useKernel.setState({ hover: null });
  editKernel({ probe }, merge);
}

/** `current` lays the view out afresh, since several events can come between two renders. */
export function outputInput(current: () => Viewport): ViewInput {
  const probe = (): Pixel => pixelIn(getScene().kernel);
  const isOver = (point: Point): boolean => {
    const viewport = current();
    const place = { x: placeX(viewport, point.x), y: placeY(viewport, point.y) };
    const { x: width, y: height } = viewport.texels;
    return contains(viewport.rect, point) && contains({ x: 0, y: 0, width, height }, place);
  };
  const pan = (by: Point): void => moveCamera((camera) => panned(camera, current(), by));
  const zoom = (about: Point, wanted: number): void => {
    const { scale } = current();
    const factor = Math.min(wanted, Math.max(WIDEST_PIXEL / Math.min(scale.x, scale.y), 1));
    moveCamera((camera) => zoomed(camera, current(), factor, about));
  };
  return {
    hover(point) {
      const hover = point && isOver(point) ? pixelAt(current(), point) : null;
      if (String(hover) !== String(useKernel.getState().hover)) useKernel.setState({ hover });
    },
    click: (point) => isOver(point) && pinPixel(pixelAt(current(), point)),
    drag: (start) =>
      distance(pointOf(current(), centreOf(probe())), start) < REACH
        ? { move: (point) => pinPixel(pixelAt(current(), point), 'probe') }
        : { move: (_, by) => pan(by) },
    zoom(about, factor, by) {
      pan(by);
      zoom(about, factor);
    },
    key({ key, shiftKey }) {
      const arrow = ARROWS[key];
      const [x, y] = probe();
      if (arrow && shiftKey) pan({ x: -arrow.x * PAN_PIXELS, y: -arrow.y * PAN_PIXELS });
      else if (arrow) {
        pinPixel(pixelIn(getScene().kernel, [x + arrow.x, y + arrow.y]), 'probe');
        moveCamera((camera) => revealing(camera, current(), centreOf(probe())));
      } else if (key in ZOOMS) zoom(pointOf(current(), centreOf([x, y])), ZOOMS[key]);
      else if (key === '0') fitOutput();
      else return false;
      return true;
    },
  };
}
