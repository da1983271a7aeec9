import type { FetchExplanation } from '../../sampler/explanation.ts';
import { argumentNames, coordinateAt } from '../../scene/positions.ts';
import type { Reading } from '../../scene/reading.ts';
import type { Position, TextureView } from '../../scene/view-spec.ts';
import type { Spot } from '../picture.ts';
import { probeDot, profileLine, readSpans } from '../probe-marks.ts';
import { label, type Shape } from '../shapes.ts';
import { DARK, OVER_DARK, OVER_LIGHT, PROBE_FILL } from '../theme.ts';
import { argumentText } from '../walkthrough.ts';
import { type Box, byAxis, type Region } from './cells.ts';
import { facesOf, type Project, polyline, section } from './cuboids.ts';

const SLICE_INK = '#d0b3ff';

export interface VolumeMarks {
  project: Project;
  region: Region;
  reading: Reading;
  view: TextureView;
  /** The slice goes through the pinned probe. */
  pinned: Position;
  /** The fetch that the probe pane shows: the pinned one, or that under the pointer. */
  explained?: { spot: Spot; explanation: FetchExplanation };
}

/** Each voxel that a fetch read, once. */
function voxelBoxes(reading: Reading, { levels, layer }: FetchExplanation): Box[] {
  return levels.flatMap((level) => {
    const [xs, ys, zs] = [0, 1, 2].map((axis) =>
      axis === 2 && layer !== undefined ? [[layer, layer + 1]] : readSpans(reading, level, axis),
    );
    return zs.flatMap((z) =>
      ys.flatMap((y) =>
        xs.map((x): Box => ({ low: [x[0], y[0], z[0]], high: [x[1], y[1], z[1]] })),
      ),
    );
  });
}

function boxLines(box: Box, project: Project, frontOnly = false): number[][] {
  return facesOf(box, project)
    .filter(({ isFront }) => isFront || !frontOnly)
    .map(({ line }) => line);
}

function axisNames({ project, region, reading }: VolumeMarks): Shape[] {
  const origin = project([0, 0, 0]);
  return [0, 1, 2].flatMap((axis): Shape[] => {
    const end = project(byAxis((other) => (other === axis ? region.extent[axis] : 0)));
    const beyond = 11 / (Math.hypot(end.x - origin.x, end.y - origin.y) || 1);
    const at = { x: end.x + (end.x - origin.x) * beyond, y: end.y + (end.y - origin.y) * beyond };
    const ink = DARK.channels[axis];
    return [
      { kind: 'lines', lines: [polyline([origin, end])], stroke: ink, lineWidth: 2 },
      label(argumentNames(reading.written)[axis], at, ink, {
        bold: true,
        size: 12,
        halo: OVER_DARK,
      }),
    ];
  });
}

function sliceShapes(marks: VolumeMarks): Shape[] {
  const { project, region, reading, view, pinned } = marks;
  const axis = view.sliceAxis;
  const outline = section(region, axis, pinned[axis]).map(project);
  const across = outline.toSorted((a, b) => a.x - b.x);
  const [left, right] = [across[0], across[across.length - 1]];
  const top = left.y < right.y ? left : right;
  const within = section({ low: [0, 0, 0], high: region.extent }, axis, pinned[axis]).map(project);
  const { written } = reading;
  const coordinate = argumentText(written, axis, coordinateAt(written, axis, pinned[axis]));
  const text = `${argumentNames(written)[axis]} = ${coordinate}`;
  const align = top === left ? 'start' : 'end';
  return [
    { kind: 'lines', lines: [polyline(within)], stroke: `${SLICE_INK}a0` },
    { kind: 'lines', lines: [polyline(outline)], stroke: SLICE_INK, lineWidth: 1.5 },
    ...outline.map(
      ({ x, y }): Shape => ({
        kind: 'circle',
        x,
        y,
        radius: 5,
        fill: SLICE_INK,
        stroke: OVER_DARK,
      }),
    ),
    label(text, { x: top.x, y: top.y - 14 }, SLICE_INK, { bold: true, halo: OVER_DARK, align }),
  ];
}

/** The boxes, the slice's frame, the probe and its voxels. The 3D view is dark in both themes. */
export function volumeMarks(marks: VolumeMarks): Shape[] {
  const { project, region, reading, view, pinned, explained } = marks;
  const texture: Box = { low: [0, 0, 0], high: region.extent };
  const voxels = explained ? voxelBoxes(reading, explained.explanation) : [];
  return [
    { kind: 'lines', lines: boxLines(region, project), stroke: `${OVER_LIGHT}28` },
    { kind: 'lines', lines: boxLines(texture, project), stroke: `${OVER_LIGHT}40` },
    { kind: 'lines', lines: boxLines(texture, project, true), stroke: `${OVER_LIGHT}b0` },
    ...axisNames(marks),
    ...sliceShapes(marks),
    ...(view.profile ? profileLine(view.profile.map(project)) : []),
    {
      kind: 'lines',
      lines: voxels.flatMap((box) => boxLines(box, project, true)),
      stroke: PROBE_FILL,
    },
    probeDot(project(explained?.spot.position ?? pinned), 3.5),
  ];
}
