import { normalizeSum } from '../filter-integers.ts';
import * as weights from '../weights.ts';
import type { Job, Kernel } from './job.ts';
import { scratch } from './scratch.ts';

const { upperPart, upperPartTieDown } = weights;
const { cellOf, FAR } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

/** Σ weight · texel over the slice at `at`, of the bits that `shift` and `mask` select. */
const sliceSum = (at: number, share: number, i: number, shift: number, mask: number) => {
  const right = upperPart(share, xs[i] & 255);
  const left = (share - right) | 0;
  const w01 = upperPartTieDown(left, ys[i] & 255);
  const w11 = upperPart(right, ys[i] & 255);
  return (
    (Math.imul(left - w01, (t00[at] >> shift) & mask) +
      Math.imul(right - w11, (t10[at] >> shift) & mask) +
      Math.imul(w01, (t01[at] >> shift) & mask) +
      Math.imul(w11, (t11[at] >> shift) & mask)) |
    0
  );
};

/** Any normalized integer format, a channel at a time. */
export const integerKernel: Kernel = {
  blend({ slices, floats, stride, texels }, count, at) {
    for (let i = 0; i < count; i++) {
      const far = upperPartTieDown(256, zs[i] & 255);
      let sum = sliceSum(cellOf[i], 256 - far, i, 0, -1);
      if (slices > 1) sum += sliceSum(FAR + cellOf[i], far, i, 0, -1);
      floats[at + i * stride] = normalizeSum(sum, texels.unit);
    }
    return 0;
  },
};

/** A sum of bytes fits in 16 bits, so one product serves two channels of a packed texel. */
const LANES = 0x00ff00ff;
const byteResults = new Float32Array(65536);
const farEven = new Int32Array(FAR);
const farOdd = new Int32Array(FAR);

/** `uchar4` texels as whole words. */
export const packedKernel: Kernel = {
  blend(job, count, at) {
    if (byteResults[1] === 0) byteResults.set(byteResults.map((_, sum) => normalizeSum(sum, 255)));
    if (job.slices > 1) {
      sumFarSlices(count);
      blendVolume(job, count, at);
    } else blendFlat(job, count, at);
    return 0;
  },
};

const store = (floats: Float32Array, to: number, even: number, odd: number) => {
  floats[(to + 3) | 0] = byteResults[odd >>> 16];
  floats[(to + 2) | 0] = byteResults[even >>> 16];
  floats[(to + 1) | 0] = byteResults[odd & 0xffff];
  floats[to] = byteResults[even & 0xffff];
};

function blendFlat({ floats }: Job, count: number, at: number): void {
  for (let i = 0, to = at | 0; i < count; i++, to = (to + 4) | 0) {
    const cell = cellOf[i];
    store(floats, to, sliceSum(cell, 256, i, 0, LANES), sliceSum(cell, 256, i, 8, LANES));
  }
}

function sumFarSlices(count: number): void {
  for (let i = 0; i < count; i++) {
    const share = upperPartTieDown(256, zs[i] & 255);
    const cell = (FAR + cellOf[i]) | 0;
    const even = sliceSum(cell, share, i, 0, LANES);
    farOdd[i] = sliceSum(cell, share, i, 8, LANES);
    farEven[i] = even;
  }
}

function blendVolume({ floats }: Job, count: number, at: number): void {
  for (let i = 0, to = at | 0; i < count; i++, to = (to + 4) | 0) {
    const share = 256 - upperPartTieDown(256, zs[i] & 255);
    const even = (farEven[i] + sliceSum(cellOf[i], share, i, 0, LANES)) | 0;
    const odd = (farOdd[i] + sliceSum(cellOf[i], share, i, 8, LANES)) | 0;
    store(floats, to, even, odd);
  }
}
