import { BORDER } from '../axis.ts';
import type { Job } from './job.ts';
import { scratch } from './scratch.ts';

const { FAR, places } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [x, y, z] = scratch.axes;
const { lower: left, upper: right } = x;
const { lower: top, upper: bottom } = y;
const { lower: near, upper: far } = z;

/** A texel that is outside on any axis is the border texel. */
const placeOf = (column: number, row: number, slice: number, offset: number) =>
  (column | row | slice) < 0 ? BORDER : (column + row + slice + offset) | 0;

/** Fills `corners` with one channel of the cells from `first` up to `end`. */
export function gatherCells(job: Job, first: number, end: number, channel: number): void {
  const { texels, offset, slices, reach } = job;
  for (let slice = 0; slice < slices; slice++) {
    const isWide = texels.bytes === 4 && reach !== 'point';
    const rest = isWide ? gatherWide(job, slice, first, end, channel) : first;
    for (let cell = rest; cell < end; cell++) {
      const start = slice ? far[cell] : near[cell];
      const at = slice * FAR + cell;
      const xy = slice * job.farAt + cell;
      t00[at] = texels.word(placeOf(left[xy], top[xy], start, offset), channel);
      if (reach === 'point') continue;
      t10[at] = texels.word(placeOf(right[xy], top[xy], start, offset), channel);
      t01[at] = texels.word(placeOf(left[xy], bottom[xy], start, offset), channel);
      t11[at] = texels.word(placeOf(right[xy], bottom[xy], start, offset), channel);
    }
  }
}

/** Rows and columns are in bytes. */
const copyCell = (
  view: DataView,
  row: number,
  nextRow: number,
  column: number,
  nextColumn: number,
  at: number,
) => {
  const w00 = view.getInt32((row + column) | 0, true);
  const w10 = view.getInt32((row + nextColumn) | 0, true);
  const w01 = view.getInt32((nextRow + column) | 0, true);
  const w11 = view.getInt32((nextRow + nextColumn) | 0, true);
  t00[at] = w00;
  t10[at] = w10;
  t01[at] = w01;
  t11[at] = w11;
};

/** The short cut for 32-bit words. Returns where it stopped: at a cell that touches the border. */
function gatherWide(job: Job, slice: number, first: number, end: number, channel: number): number {
  const { view } = job.texels;
  const offset = (job.offset + channel) | 0;
  const shift = (slice & 1) * FAR;
  const xyShift = shift & job.farAt;
  for (let cell = first | 0; cell < end; cell++) {
    const xy = (xyShift + cell) | 0;
    const start = shift ? far[cell] : near[cell];
    if ((left[xy] | right[xy] | top[xy] | bottom[xy] | start) < 0) return cell;
    const base = (start + offset) | 0;
    copyCell(
      view,
      (base + top[xy]) << 2,
      (base + bottom[xy]) << 2,
      left[xy] << 2,
      right[xy] << 2,
      (shift + cell) | 0,
    );
  }
  return end;
}

/** Fills `corners` from the `places` of inner fetches. */
export function gatherInner(job: Job, count: number, channel: number): void {
  const { texels, slices } = job;
  const [across, down, deep = 0] = job.inputs.map(({ ruler }) => ruler.stride);
  const offset = job.offset + channel;
  if (texels.bytes === 4) {
    (slices > 1 ? gatherVolume : gatherFlat)(texels.view, count, offset, across, down, deep);
    return;
  }
  for (let slice = 0; slice < slices; slice++) {
    for (let i = 0, at = slice * FAR; i < count; i++, at++) {
      const place = offset + places[i] + slice * deep;
      t00[at] = texels.word(place, 0);
      t10[at] = texels.word(place + across, 0);
      t01[at] = texels.word(place + down, 0);
      t11[at] = texels.word(place + down + across, 0);
    }
  }
}

function gatherFlat(
  view: DataView,
  count: number,
  offset: number,
  across: number,
  down: number,
): void {
  const [first, right, below] = [offset | 0, across << 2, down << 2];
  for (let i = 0; i < count; i++) {
    const near = (first + places[i]) << 2;
    copyCell(view, near, (near + below) | 0, 0, right, i);
  }
}

function gatherVolume(
  view: DataView,
  count: number,
  offset: number,
  across: number,
  down: number,
  deep: number,
): void {
  const [first, right, below, behind] = [offset | 0, across << 2, down << 2, deep << 2];
  for (let i = 0; i < count; i++) {
    const near = (first + places[i]) << 2;
    copyCell(view, near, (near + below) | 0, 0, right, i);
    copyCell(view, (near + behind) | 0, (near + behind + below) | 0, 0, right, FAR + i);
  }
}
