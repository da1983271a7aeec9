import type { Point } from '../../draw/shapes.ts';
import { byAxis } from '../../draw/volume/cells.ts';
import { section } from '../../draw/volume/cuboids.ts';
import { type Eye, HOME_ORBIT, turned } from '../../gpu/volume/orbit.ts';
import { clamp } from '../../sampler/clamp.ts';
import { coordinateAt, placeOf, probeOf } from '../../scene/positions.ts';
import { sliceTravel } from '../../scene/slice-travel.ts';
import type { Position } from '../../scene/view-spec.ts';
import { setPage, usePage } from '../state/page-store.ts';
import { editTexture } from '../state/scene-store.ts';
import { ARROWS, SLICES, ZOOMS } from '../views/texture-keys.ts';
import { type Drag, distance, STILL, type ViewInput } from '../views/use-gestures.ts';
import { pinProbe } from '../views/view-actions.ts';
import type { Subject } from './use-volume-picture.ts';
import { setVolumeLook } from './volume-store.ts';

/** Pixels within which a press takes hold of the slice's frame. */
const REACH = 11;
const RADIANS_A_PIXEL = 0.01;
const RADIANS_A_KEY = 0.15;

/** How far along the line from `a` to `b` its nearest point to `point` is. */
function partAlong(a: Point, b: Point, point: Point): number {
  const [x, y] = [b.x - a.x, b.y - a.y];
  return ((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1);
}

/** The place on the slice's frame that is under a point. */
function gripAt({ texture, region }: Subject, eye: Eye, point: Point): Position | undefined {
  const { sliceAxis } = texture.view;
  const corners = section(region, sliceAxis, probeOf(texture)[sliceAxis]);
  for (const [index, to] of corners.slice(1).entries()) {
    const from = corners[index];
    const [a, b] = [eye.project(from), eye.project(to)];
    const part = clamp(partAlong(a, b, point), 0, 1);
    const nearest = { x: a.x + part * (b.x - a.x), y: a.y + part * (b.y - a.y) };
    if (distance(nearest, point) < REACH)
      return byAxis((axis) => from[axis] + part * (to[axis] - from[axis]));
  }
  return undefined;
}

function moveSlice({ texture }: Subject, place: number): void {
  const { sliceAxis, lod } = texture.view;
  pinProbe(
    texture.id,
    { position: probeOf(texture).with(sliceAxis, place) as Position, lod },
    'slice',
  );
}

function dragSlice(subject: Subject, eye: Eye, grip: Position, start: Point): Drag {
  const axis = subject.texture.view.sliceAxis;
  const length = subject.region.extent[axis];
  const { min, max, step } = sliceTravel(subject.reading.written, axis);
  const [from, to] = [0, length].map((place) => eye.project(grip.with(axis, place) as Position));
  // An axis that points at the eye has no direction on the screen: up is then forward.
  const end = distance(from, to) > 24 ? to : { x: from.x, y: from.y - eye.height / 3 };
  return {
    move(point) {
      const place =
        grip[axis] + length * (partAlong(from, end, point) - partAlong(from, end, start));
      moveSlice(subject, min + step * Math.round((clamp(place, min, max) - min) / step));
    },
  };
}

/** The place on the slice that is under a point, with its coordinates in few digits. */
function onSlice({ texture, reading, region }: Subject, eye: Eye, point: Point): Position | null {
  const { sliceAxis } = texture.view;
  const hit = eye.onPlane(point, sliceAxis, probeOf(texture)[sliceAxis]);
  const isOn = (place: number, axis: number): boolean =>
    axis === sliceAxis || (place >= region.low[axis] && place <= region.high[axis]);
  if (!hit?.every(isOn)) return null;
  return byAxis((axis) => {
    if (axis === sliceAxis) return hit[axis];
    const coordinate = coordinateAt(reading.written, axis, hit[axis]);
    return placeOf(reading.written, axis, Number(coordinate.toPrecision(3)));
  });
}

function dragLine(subject: Subject, eye: Eye, from: Position): Drag {
  return {
    move(point) {
      const to = onSlice(subject, eye, point);
      if (to)
        editTexture(
          subject.texture.id,
          ({ view }) => Object.assign(view, { profile: [from, to] }),
          'profile',
        );
    },
    end: () => setPage({ isDrawingLine: false, detailsTab: 'profile' }),
  };
}

export function volumeInput(
  subject: Subject,
  eye: Eye,
  setOverFrame: (isOver: boolean) => void,
): ViewInput {
  const { id, view } = subject.texture;
  const turn = ({ x, y }: Point, radians: number, factor?: number): void =>
    setVolumeLook(({ orbit }) => ({
      orbit: turned(orbit, { x: x * radians, y: y * radians }, factor),
    }));
  return {
    hover: (point) => setOverFrame(point !== null && gripAt(subject, eye, point) !== undefined),
    click(point) {
      const position = onSlice(subject, eye, point);
      if (position) pinProbe(id, { position, lod: view.lod });
    },
    drag(start, withShift) {
      const lineStart =
        (withShift || usePage.getState().isDrawingLine) && onSlice(subject, eye, start);
      if (lineStart) return dragLine(subject, eye, lineStart);
      const grip = gripAt(subject, eye, start);
      return grip
        ? dragSlice(subject, eye, grip, start)
        : { move: (_, by) => turn(by, RADIANS_A_PIXEL) };
    },
    zoom: (_, factor, by) => turn(by, RADIANS_A_PIXEL, factor),
    key({ key }) {
      if (key in ARROWS) turn(ARROWS[key], RADIANS_A_KEY);
      else if (key in ZOOMS) turn(STILL, 0, Math.sqrt(ZOOMS[key]));
      else if (key in SLICES)
        moveSlice(subject, probeOf(subject.texture)[view.sliceAxis] + SLICES[key]);
      else if (key === '0') setVolumeLook({ orbit: HOME_ORBIT });
      else return false;
      return true;
    },
  };
}
