// Stages that fill `corners` with the job's channel, from the offsets in `axes`.
import { BORDER } from '../axis.ts';
import type { Job } from './job.ts';
import type { Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { FAR } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [{ lower: left, upper: right }, { lower: top, upper: bottom }, { lower: near, upper: far }] =
  scratch.axes;

/** A texel that is outside on any axis is the border texel. */
const placeOf = (column: number, row: number, slice: number, offset: number): number =>
  (column | row | slice) < 0 ? BORDER : (column + row + slice + offset) | 0;

export function gatherCell(job: Job, slice: number, cell: number): void {
  const { texels, offset, channel } = job;
  const start = slice ? far[cell] : near[cell];
  const xy = slice * job.farAt + cell;
  const at = slice * FAR + 2 * cell;
  t00[at] = texels.word(placeOf(left[xy], top[xy], start, offset), channel);
  t10[at] = texels.word(placeOf(right[xy], top[xy], start, offset), channel);
  t01[at] = texels.word(placeOf(left[xy], bottom[xy], start, offset), channel);
  t11[at] = texels.word(placeOf(right[xy], bottom[xy], start, offset), channel);
}

/** Copies a slice of 32-bit texels to slot `at`. Rows and columns are in bytes. */
const copyWords = (
  view: DataView,
  row: number,
  nextRow: number,
  column: number,
  nextColumn: number,
  at: number,
): void => {
  const w00 = view.getInt32((row + column) | 0, true);
  const w10 = view.getInt32((row + nextColumn) | 0, true);
  const w01 = view.getInt32((nextRow + column) | 0, true);
  const w11 = view.getInt32((nextRow + nextColumn) | 0, true);
  t00[at] = w00;
  t10[at] = w10;
  t01[at] = w01;
  t11[at] = w11;
};

export const wideTexels = { copyWords };

const gatherPoints: Stage = ({ texels, offset, channel }, cells) => {
  for (let cell = 0; cell < cells; cell++) {
    t00[2 * cell] = texels.word(placeOf(left[cell], top[cell], near[cell], offset), channel);
  }
};

const gatherNarrow: Stage = (job, cells, slice) => {
  for (let cell = 0; cell < cells; cell++) gatherCell(job, slice, cell);
};

const gatherWide: Stage = (job, cells, slice) => {
  const { view } = job.texels;
  const offset = (job.offset + job.channel) | 0;
  const first = (slice & 1) * FAR;
  const xyShift = first & job.farAt;
  for (let cell = 0; cell < cells; cell++) {
    const xy = (xyShift + cell) | 0;
    const x0 = left[xy];
    const x1 = right[xy];
    const y0 = top[xy];
    const y1 = bottom[xy];
    const z = first ? far[cell] : near[cell];
    if ((x0 | x1 | y0 | y1 | z) < 0) gatherCell(job, slice, cell);
    else
      copyWords(
        view,
        (offset + z + y0) << 2,
        (offset + z + y1) << 2,
        x0 << 2,
        x1 << 2,
        (first + (cell << 1)) | 0,
      );
  }
};

export function gatherStages({ reach, texels, slices }: Job): Stage[] {
  if (reach === 'point') return [gatherPoints];
  return Array(slices).fill(texels.bytes === 4 ? gatherWide : gatherNarrow);
}
