// Floats and halves, aligned anew for each fetch. Weights are negated here (`n00` is -`w00`), since
// in that form they also serve as masks in `sliceExponent`.
import * as formats from '../float-formats.ts';
import * as weights from '../weights.ts';
import { floatSlices } from './float-slices.ts';
import type { Job } from './job.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { HALF, SINGLE, nudged, roundHalf } = formats;
const { upperPart, upperPartTieDown } = weights;
const { HALVES, scales, units, larger, sliceExponent } = floatSlices;
const [v00, v10, v01, v11] = floatSlices.values;
const { slotOf, deferred, floatResults, FAR, LENGTH } = scratch;
const [t00] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const sums = new Float64Array(LENGTH);
const exponents = new Int32Array(LENGTH);
/** The fetches whose total is zero or NaN. */
const unusual = new Int32Array(LENGTH);
let unsettled = 0;

const negatedUnits = units.map((unit) => -unit);

/** NaN if the texels are all tiny, or if one that isn't finite needs the general rule. */
const alignedSum = (
  at: number,
  n00: number,
  n10: number,
  n01: number,
  n11: number,
  entry: number,
): number => {
  const scale = scales[entry];
  const top = n00 * Math.trunc(v00[at] * scale) + n10 * Math.trunc(v10[at] * scale);
  const bottom = n01 * Math.trunc(v01[at] * scale) + n11 * Math.trunc(v11[at] * scale);
  return (top + bottom) * negatedUnits[entry];
};

const settle: Stage = () => {
  while (unsettled > 0) {
    const i = unusual[--unsettled];
    // A zero is +0 unless every texel that takes part is -0, and the first always takes part.
    if (floatResults[i] === 0 && t00[slotOf[i]] >= 0) floatResults[i] = 0;
    else deferred.push(i);
  }
};

const blendFlat: Stage = (_, count) => {
  let listed = 0;
  for (let i = 0; i < count; i++) {
    const a = xs[i];
    const b = ys[i];
    const w11 = upperPart(a, b);
    const n11 = 0 - w11;
    const n10 = (w11 - a) | 0;
    const n01 = (w11 - b) | 0;
    const n00 = (a - n01 - 256) | 0;
    const slot = slotOf[i];
    const total = alignedSum(slot, n00, n10, n01, n11, sliceExponent(slot, n00, n10, n01, n11));
    floatResults[i] = nudged(total);
    if (!(Math.abs(total) > 0)) unusual[listed++] = i;
  }
  unsettled = listed;
};

/** Sums one slice of each fetch from `start` up to `end`. */
const sumEach = ({ texels, farAt }: Job, start: number, end: number, slice: number): void => {
  const table = texels.isHalf ? HALVES : 0;
  const first = (slice & 1) * FAR;
  const xyShift = first & farAt;
  for (let i = start | 0; i < end; i++) {
    const far = upperPartTieDown(256, zs[i]);
    const share = first ? far : 256 - far;
    const b = ys[xyShift + i];
    const right = upperPart(share, xs[xyShift + i]);
    const w01 = upperPartTieDown(share - right, b);
    const w11 = upperPart(right, b);
    const n00 = (w01 + right - share) | 0;
    const n10 = w11 - right;
    const n01 = 0 - w01;
    const n11 = 0 - w11;
    const slot = (first + slotOf[i]) | 0;
    const exponent = sliceExponent(slot, n00, n10, n01, n11);
    sums[first + i] = alignedSum(slot, n00, n10, n01, n11, table | exponent);
    exponents[first + i] = exponent;
  }
};

const addEach = ({ texels }: Job, start: number, end: number): void => {
  const { sumScale } = texels.isHalf ? HALF : SINGLE;
  for (let i = start | 0; i < end; i++) {
    const scale = sumScale[larger(exponents[i], exponents[FAR + i])];
    sums[i] = (Math.floor(sums[i] * scale) + Math.floor(sums[FAR + i] * scale)) / scale;
  }
};

/** Comes first in a kernel, once for each slice. */
const sumSlice: Stage = (job, count, slice) => sumEach(job, 0, count, slice);
const addSlices: Stage = (job, count) => addEach(job, 0, count);

/** Takes over the usual ones among the float32 fetches that an earlier stage deferred. */
export const realignDeferred: Stage = (job) => {
  for (let listed = deferred.length; listed > 0; listed--) {
    const i = deferred.pop() as number;
    for (let slice = 0; slice < job.slices; slice++) sumEach(job, i, i + 1, slice);
    if (job.slices > 1) addEach(job, i, i + 1);
    floatResults[i] = nudged(sums[i]);
    if (!(Math.abs(sums[i]) > 0)) unusual[unsettled++] = i;
  }
  while (unsettled > 0) deferred.push(unusual[--unsettled]);
};

const round: Stage = ({ texels }, count) => {
  const isHalf = Number(texels.isHalf) | 0;
  for (let i = 0; i < count; i++) {
    floatResults[i] = isHalf ? roundHalf(sums[i]) : nudged(sums[i]);
    if (!(Math.abs(sums[i]) > 0)) unusual[unsettled++] = i;
  }
};

export const floatKernel: Kernel = { prepare: [], blend: [blendFlat, settle] };
export const halfKernel: Kernel = { prepare: [], blend: [sumSlice, round, settle] };
export const volumeKernel: Kernel = {
  prepare: [],
  blend: [sumSlice, sumSlice, addSlices, round, settle],
};
