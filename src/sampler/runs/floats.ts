import * as formats from '../float-formats.ts';
import * as weights from '../weights.ts';
import { floatSlices } from './float-slices.ts';
import type { Job, Kernel } from './job.ts';
import { scratch } from './scratch.ts';

const { HALF, SINGLE, nudged, roundHalf } = formats;
const { upperPart, upperPartTieDown } = weights;
const { HALVES, scales, units, larger, sliceExponent } = floatSlices;
const [v00, v10, v01, v11] = floatSlices.values;
const { cellOf, deferred, FAR } = scratch;
const [t00] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const sums = new Float64Array(2 * FAR);
const exponents = new Int32Array(2 * FAR);

/** Floats and halves, aligned anew for each fetch. */
export const floatKernel: Kernel = {
  blend(job, count, at) {
    const { isHalf } = job.texels;
    if (job.slices === 1 && !isHalf) return blendFlat(job, count, at);
    for (let slice = 0; slice < job.slices; slice++) sumSlices(slice, count, isHalf ? HALVES : 0);
    return finish(job, count, at);
  },
};

/** Not finite if a texel isn't, or if they are all tiny. */
const sliceSum = (
  at: number,
  w00: number,
  w10: number,
  w01: number,
  w11: number,
  entry: number,
) => {
  const scale = scales[entry];
  const top = w00 * Math.trunc(v00[at] * scale) + w10 * Math.trunc(v10[at] * scale);
  const bottom = w01 * Math.trunc(v01[at] * scale) + w11 * Math.trunc(v11[at] * scale);
  return (top + bottom) * units[entry];
};

/** A total of 0 is +0 unless every texel that takes part is -0, and the first always takes part. */
const isPositiveZero = (total: number, i: number) => total === 0 && t00[cellOf[i]] >= 0;

function blendFlat({ floats, stride }: Job, count: number, at: number): number {
  const step = stride | 0;
  let left = 0;
  for (let i = 0, to = at | 0; i < count; i++, to = (to + step) | 0) {
    const a = xs[i] & 255;
    const b = ys[i] & 255;
    const w11 = upperPart(a, b);
    const w10 = a - w11;
    const w01 = b - w11;
    const w00 = 256 - a - w01;
    const cell = cellOf[i];
    const total = sliceSum(cell, w00, w10, w01, w11, sliceExponent(cell, w00, w10, w01, w11));
    floats[to] = nudged(total);
    if (!(Math.abs(total) > 0) && !isPositiveZero(total, i)) deferred[left++] = i;
  }
  return left;
}

function sumSlices(slice: number, count: number, table: number): void {
  const shift = (slice & 1) * FAR;
  const entries = table & HALVES;
  for (let i = 0; i < count; i++) {
    const far = upperPartTieDown(256, zs[i] & 255);
    const share = shift ? far : 256 - far;
    const right = upperPart(share, xs[i] & 255);
    const w01 = upperPartTieDown(share - right, ys[i] & 255);
    const w11 = upperPart(right, ys[i] & 255);
    const w00 = share - right - w01;
    const w10 = right - w11;
    const cell = (shift + cellOf[i]) | 0;
    const exponent = sliceExponent(cell, w00, w10, w01, w11);
    sums[shift + i] = sliceSum(cell, w00, w10, w01, w11, entries | exponent);
    exponents[shift + i] = exponent;
  }
}

function finish({ floats, stride, slices, texels }: Job, count: number, at: number): number {
  const { isHalf } = texels;
  const { sumScale } = isHalf ? HALF : SINGLE;
  const step = stride | 0;
  let left = 0;
  for (let i = 0, to = at | 0; i < count; i++, to = (to + step) | 0) {
    let total = sums[i];
    if (slices > 1) {
      const scale = sumScale[larger(exponents[i], exponents[FAR + i])];
      total = (Math.floor(total * scale) + Math.floor(sums[FAR + i] * scale)) / scale;
    }
    if (Math.abs(total) > 0) floats[to] = isHalf ? roundHalf(total) : nudged(total);
    else if (isPositiveZero(total, i)) floats[to] = 0;
    else deferred[left++] = i;
  }
  return left;
}
