import type { LevelSteps } from '../../sampler/explanation.ts';
import type { Reading } from '../../scene/reading.ts';
import { texelColours } from '../footprint.ts';
import type { Paint } from '../paint.ts';
import { probeDot } from '../probe-marks.ts';
import { label, type Rect, type Shape } from '../shapes.ts';
import { DARK, OVER_DARK, OVER_LIGHT } from '../theme.ts';
import { byAxis } from './cells.ts';
import { facesOf, type Project } from './cuboids.ts';

/** Half a cube's side, where neighbours' centres are 1 apart. */
const HALF_SIDE = 0.17;
/** Darkens the faces across x, y and z. */
const SHADES = ['#00000040', '#00000018', '#00000000'];

/**
 * The voxels of a fetch, pulled apart, each with its weight. `turn` rotates an offset as the
 * view is rotated.
 */
export function weightShapes(
  reading: Reading,
  { axes, texels }: LevelSteps,
  paint: Paint,
  rect: Rect,
  turn: Project,
): Shape[] {
  const scale = Math.min(rect.width, rect.height) / 2.15;
  const project: Project = (position) => {
    const { x, y, depth } = turn(position);
    return {
      x: rect.x + rect.width / 2 + x * scale,
      y: rect.y + rect.height / 2 + y * scale,
      depth,
    };
  };
  const centred = (place: (axis: number) => number) =>
    byAxis((axis) => (axes[axis]?.indices.length === 2 ? place(axis) - 0.5 : 0));
  const cubes = texels
    .map((texel) => ({ texel, centre: centred((axis) => texel.corner[axis]) }))
    .sort((a, b) => turn(b.centre).depth - turn(a.centre).depth);

  const frame = facesOf({ low: centred(() => 0), high: centred(() => 1) }, project);
  const solids = cubes.flatMap(({ texel, centre }) => {
    const [low, high] = [-HALF_SIDE, HALF_SIDE].map((by) => byAxis((axis) => centre[axis] + by));
    const { fill } = texelColours(reading, texel, paint);
    const dash = texel.position ? undefined : [3, 2];
    return facesOf({ low, high }, project)
      .filter(({ isFront }) => isFront)
      .flatMap(({ axis, line }): Shape[] => [
        { kind: 'lines', lines: [line], fill },
        { kind: 'lines', lines: [line], fill: SHADES[axis], stroke: DARK.muted, dash },
      ]);
  });
  const weights = cubes.map(({ texel, centre }) =>
    label(String(texel.weight), project(centre), OVER_LIGHT, { bold: true, halo: OVER_DARK }),
  );
  return [
    { kind: 'lines', lines: frame.map(({ line }) => line), stroke: `${OVER_LIGHT}50` },
    ...solids,
    ...(texels.length > 1
      ? [probeDot(project(centred((axis) => axes[axis].fraction / 256)), 3.5)]
      : []),
    ...weights,
  ];
}
