import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { Point } from '../../draw/shapes.ts';
import { byAxis, type Region } from '../../draw/volume/cells.ts';
import type { Project } from '../../draw/volume/cuboids.ts';
import { clamp } from '../../sampler/clamp.ts';
import type { Position } from '../../scene/view-spec.ts';

/** Angles are in radians. At 0 and 0 the eye looks along z, with x to the right and y down. */
export interface Orbit {
  yaw: number;
  pitch: number;
  zoom: number;
}

export const HOME_ORBIT: Orbit = { yaw: 0.46, pitch: 0.34, zoom: 1.08 };

/** In radii of the region. Zooming narrows the angle of view, so the eye never enters it. */
const DISTANCE = 5;
/** No axis is drawn shorter than this part of the longest. */
const THINNEST = 1 / 32;

export function turned({ yaw, pitch, zoom }: Orbit, by: Point, factor = 1): Orbit {
  return {
    yaw: yaw - by.x,
    pitch: clamp(pitch + by.y, -1.55, 1.55),
    zoom: clamp(zoom * factor, 0.5, 16),
  };
}

/** A camera on a texture. Positions are in texels, and points in the view's pixels. */
export interface Eye {
  width: number;
  height: number;
  position: Position;
  clipToTexels: Matrix4;
  /** A texel's length on each axis, in radii of the region. */
  texelSize: Position;
  project: Project;
  /** Rotates an offset as the view is rotated, with no perspective. */
  turn: Project;
  /** Where the line of sight through a point meets a plane, if it does. */
  onPlane(point: Point, axis: number, place: number): Position | null;
}

export function eyeOf(
  { yaw, pitch, zoom }: Orbit,
  { extent, low, high }: Region,
  spacing: readonly number[] | null,
  { width, height }: { width: number; height: number },
): Eye {
  const lengths = byAxis((axis) => (high[axis] - low[axis]) * (spacing?.[axis] ?? 1));
  const sides = byAxis((axis) => Math.max(lengths[axis] / Math.max(...lengths), THINNEST));
  const radius = Math.hypot(...sides) / 2;
  const texelSize = byAxis((axis) => sides[axis] / radius / (high[axis] - low[axis]));
  const texelsToWorld = new Matrix4()
    .makeScale(texelSize[0], -texelSize[1], -texelSize[2])
    .multiply(new Matrix4().makeTranslation(new Vector3(...extent).multiplyScalar(-0.5)));

  const halfHeight = Math.max(height / width, 1) / zoom;
  const angle = MathUtils.radToDeg(2 * Math.atan(halfHeight / DISTANCE));
  const camera = new PerspectiveCamera(angle, width / height, 1, 2 * DISTANCE);
  camera.position.setFromSphericalCoords(DISTANCE, Math.PI / 2 - pitch, yaw);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const texelsToView = camera.matrixWorldInverse.clone().multiply(texelsToWorld);
  const clipToTexels = camera.projectionMatrix.clone().multiply(texelsToView).invert();
  const from = new Vector3().applyMatrix4(texelsToView.clone().invert());
  const toView = camera.quaternion.clone().invert();

  return {
    width,
    height,
    position: from.toArray(),
    clipToTexels,
    texelSize,
    project(position) {
      const seen = new Vector3(...position).applyMatrix4(texelsToView);
      // What lies behind the eye is drawn far out of the view, not mirrored into it.
      const depth = Math.max(-seen.z, 0.01);
      const pixels = (height / 2 / halfHeight) * (DISTANCE / depth);
      const limit = (offset: number): number => clamp(offset * pixels, -1e5, 1e5);
      return { x: width / 2 + limit(seen.x), y: height / 2 - limit(seen.y), depth };
    },
    turn([x, y, z]) {
      const seen = new Vector3(x, -y, -z).applyQuaternion(toView);
      return { x: seen.x, y: -seen.y, depth: -seen.z };
    },
    onPlane({ x, y }, axis, place) {
      const clip = new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, 0);
      const direction = clip.applyMatrix4(clipToTexels).sub(from);
      const along = (place - from.getComponent(axis)) / direction.getComponent(axis);
      if (!(along > 0 && Number.isFinite(along))) return null;
      return direction.multiplyScalar(along).add(from).setComponent(axis, place).toArray();
    },
  };
}
