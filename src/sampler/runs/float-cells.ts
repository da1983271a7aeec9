// In a magnified view many fetches share a cell, so its texels are aligned once, as if all had
// weight. That is wrong only if aligning loses bits and the largest texel turns out to have no
// weight. Cells that can lose bits are listed as doubtful, and their fetches are checked.
import * as formats from '../float-formats.ts';
import * as weights from '../weights.ts';
import { floatSlices } from './float-slices.ts';
import type { Job, Kernel } from './job.ts';
import { scratch } from './scratch.ts';

const { exponentOf, nudged, SINGLE } = formats;
const { sumScale } = SINGLE;
const { upperPart, upperPartTieDown } = weights;
const { scales, units, larger, sliceExponent } = floatSlices;
const [v00, v10, v01, v11] = floatSlices.values;
const { cellOf, cellStart, deferred, FAR } = scratch;
const [t00] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

/** The aligned texels, over 256; in a volume, times the scale that their sums are floored at. */
const [a00, a10, a01, a11] = scratch.corners.map(() => new Float64Array(2 * FAR));
const sumUnits = new Float64Array(FAR);
const exponents = new Int32Array(2 * FAR);
const doubtful = new Int32Array(FAR);
let doubts = 0;

/** An exponent that no check finds again, for a cell whose fetches are all deferred. */
const SPECIAL = -1;

/** Returns whether the slice's texels came through unchanged. */
const align = (at: number, exponent: number, gain: number) => {
  const scale = scales[exponent];
  const unit = units[exponent] * gain;
  const s00 = v00[at] * scale;
  const s10 = v10[at] * scale;
  const s01 = v01[at] * scale;
  const s11 = v11[at] * scale;
  // Adding 0 turns -0 into +0.
  a00[at] = Math.trunc(s00) * unit + 0;
  a10[at] = Math.trunc(s10) * unit + 0;
  a01[at] = Math.trunc(s01) * unit + 0;
  a11[at] = Math.trunc(s11) * unit + 0;
  const lost =
    Math.abs(s00 - Math.trunc(s00)) +
    Math.abs(s10 - Math.trunc(s10)) +
    Math.abs(s01 - Math.trunc(s01)) +
    Math.abs(s11 - Math.trunc(s11));
  // Texels that are tiny or not finite lose NaN. A first texel of -0 may decide a zero's sign.
  const isSpecial = Number.isNaN(lost) || (exponentOf(t00[at]) === 0 && t00[at] < 0);
  exponents[at] = isSpecial ? SPECIAL : exponent;
  return lost === 0 && !isSpecial;
};

const weigh = (at: number, w00: number, w10: number, w01: number, w11: number) =>
  w00 * a00[at] + w10 * a10[at] + (w01 * a01[at] + w11 * a11[at]);

const sliceSum = (at: number, share: number, i: number) => {
  const right = upperPart(share, xs[i] & 255);
  const w01 = upperPartTieDown(share - right, ys[i] & 255);
  const w11 = upperPart(right, ys[i] & 255);
  return weigh(at, share - right - w01, right - w11, w01, w11);
};

const keepsExponent = (at: number, share: number, i: number) => {
  const right = upperPart(share, xs[i] & 255);
  const w01 = upperPartTieDown(share - right, ys[i] & 255);
  const w11 = upperPart(right, ys[i] & 255);
  return sliceExponent(at, share - right - w01, right - w11, w01, w11) === exponents[at];
};

function deferDoubts({ slices }: Job): number {
  let left = 0;
  for (let doubt = 0; doubt < doubts; doubt++) {
    const cell = doubtful[doubt];
    for (let i = cellStart[cell]; i < cellStart[cell + 1]; i++) {
      const far = upperPartTieDown(256, zs[i] & 255);
      const isRight =
        keepsExponent(cell, 256 - far, i) &&
        (slices === 1 || far === 0 || keepsExponent(FAR + cell, far, i));
      if (!isRight) deferred[left++] = i;
    }
  }
  return left;
}

/** Magnified float32 images. */
export const flatCellKernel: Kernel = {
  prepare(_, cells) {
    doubts = 0;
    for (let cell = 0; cell < cells; cell++) {
      if (!align(cell, sliceExponent(cell, 1, 1, 1, 1), 1)) doubtful[doubts++] = cell;
    }
  },
  blend(job, count, at) {
    const { floats } = job;
    const step = job.stride | 0;
    for (let i = 0, to = at | 0; i < count; i++, to = (to + step) | 0) {
      const a = xs[i] & 255;
      const b = ys[i] & 255;
      const w11 = upperPart(a, b);
      floats[to] = nudged(weigh(cellOf[i], 256 - a - b + w11, a - w11, b - w11, w11));
    }
    return deferDoubts(job);
  },
};

/** Magnified slices of float32 volumes. */
export const volumeCellKernel: Kernel = {
  prepare(_, cells) {
    doubts = 0;
    for (let cell = 0; cell < cells; cell++) {
      const near = sliceExponent(cell, 1, 1, 1, 1);
      const far = sliceExponent(FAR + cell, 1, 1, 1, 1);
      const gain = sumScale[larger(near, far)];
      sumUnits[cell] = nudged(1 / gain);
      let isSure = sumScale[near] === sumScale[far];
      for (let slice = 0; slice < 2; slice++)
        isSure = align(slice * FAR + cell, slice ? far : near, gain) && isSure;
      if (!isSure) doubtful[doubts++] = cell;
    }
  },
  blend(job, count, at) {
    const { floats } = job;
    const step = job.stride | 0;
    for (let i = 0, to = at | 0; i < count; i++, to = (to + step) | 0) {
      const far = upperPartTieDown(256, zs[i] & 255);
      const cell = cellOf[i];
      const total =
        Math.floor(sliceSum(cell, 256 - far, i)) + Math.floor(sliceSum((FAR + cell) | 0, far, i));
      floats[to] = total * sumUnits[cell];
    }
    return deferDoubts(job);
  },
};
