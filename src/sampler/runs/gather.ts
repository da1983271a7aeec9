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

const copyCell = (
  data: Int32Array,
  row: number,
  nextRow: number,
  column: number,
  nextColumn: number,
  at: number,
) => {
  const w00 = data[(row + column) | 0];
  const w10 = data[(row + nextColumn) | 0];
  const w01 = data[(nextRow + column) | 0];
  const w11 = data[(nextRow + nextColumn) | 0];
  t00[at] = w00;
  t10[at] = w10;
  t01[at] = w01;
  t11[at] = w11;
};

/** The short cut for 32-bit words. Returns where it stopped: at a cell that touches the border. */
function gatherWide(job: Job, slice: number, first: number, end: number, channel: number): number {
  const data = job.texels.data32;
  const offset = (job.offset + channel) | 0;
  const shift = (slice & 1) * FAR;
  const xyShift = shift & job.farAt;
  for (let cell = first | 0; cell < end; cell++) {
    const xy = (xyShift + cell) | 0;
    const start = shift ? far[cell] : near[cell];
    if ((left[xy] | right[xy] | top[xy] | bottom[xy] | start) < 0) return cell;
    const base = (start + offset) | 0;
    copyCell(
      data,
      (base + top[xy]) | 0,
      (base + bottom[xy]) | 0,
      left[xy],
      right[xy],
      shift + cell,
    );
  }
  return end;
}

/** Fills `corners` from the `places` of inner fetches. */
export function gatherInner(job: Job, slice: number, count: number, channel: number): void {
  const { texels, inputs } = job;
  const across = inputs[0].ruler.stride | 0;
  const down = inputs[1].ruler.stride | 0;
  const offset = (job.offset + (slice && inputs[2].ruler.stride) + channel) | 0;
  const shift = (slice & 1) * FAR;
  if (texels.bytes === 4) {
    const data = texels.data32;
    for (let i = 0, end = count | 0; i < end; i++) {
      const place = (offset + places[i]) | 0;
      copyCell(data, place, (place + down) | 0, 0, across, (shift + i) | 0);
    }
    return;
  }
  for (let i = 0; i < count; i++) {
    const place = offset + places[i];
    t00[shift + i] = texels.word(place, 0);
    t10[shift + i] = texels.word(place + across, 0);
    t01[shift + i] = texels.word(place + down, 0);
    t11[shift + i] = texels.word(place + down + across, 0);
  }
}
