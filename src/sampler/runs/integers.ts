import { normalizeSum } from '../filter-integers.ts';
import * as weights from '../weights.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { upperPart, upperPartTieDown } = weights;
const { cellOf, floatResults, FAR } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

/** Σ weight · texel over the slice at `at`, of the bits that `shift` and `mask` select. */
const weigh = (
  at: number,
  w00: number,
  w10: number,
  w01: number,
  w11: number,
  shift: number,
  mask: number,
) =>
  (Math.imul(w00, (t00[at] >> shift) & mask) +
    Math.imul(w10, (t10[at] >> shift) & mask) +
    Math.imul(w01, (t01[at] >> shift) & mask) +
    Math.imul(w11, (t11[at] >> shift) & mask)) |
  0;

const sliceSum = (at: number, share: number, a: number, b: number, shift: number, mask: number) => {
  const right = upperPart(share, a);
  const w01 = upperPartTieDown(share - right, b);
  const w11 = upperPart(right, b);
  return weigh(at, share - right - w01, right - w11, w01, w11, shift, mask);
};

const blendChannel: Stage = ({ slices, texels, farAt }, count) => {
  for (let i = 0; i < count; i++) {
    const far = upperPartTieDown(256, zs[i]);
    let sum = sliceSum(cellOf[i], 256 - far, xs[i], ys[i], 0, -1);
    if (slices > 1) sum += sliceSum(FAR + cellOf[i], far, xs[farAt + i], ys[farAt + i], 0, -1);
    floatResults[i] = normalizeSum(sum, texels.unit);
  }
};

/** A sum of bytes fits in 16 bits, so one product serves two channels of a packed texel. */
const LANES = 0x00ff00ff;
const byteResults = new Float32Array(65536).map((_, sum) => normalizeSum(sum, 255));
const farEven = new Int32Array(FAR);
const farOdd = new Int32Array(FAR);

const unpack = (i: number, even: number, odd: number) => {
  floatResults[i << 2] = byteResults[even & 0xffff];
  floatResults[(i << 2) | 1] = byteResults[odd & 0xffff];
  floatResults[(i << 2) | 2] = byteResults[even >>> 16];
  floatResults[(i << 2) | 3] = byteResults[odd >>> 16];
};

const blendPacked: Stage = (_, count) => {
  for (let i = 0; i < count; i++) {
    const a = xs[i] & 255;
    const b = ys[i] & 255;
    const w11 = upperPart(a, b);
    const w00 = 256 - a - b + w11;
    const even = weigh(cellOf[i], w00, a - w11, b - w11, w11, 0, LANES);
    unpack(i, even, weigh(cellOf[i], w00, a - w11, b - w11, w11, 8, LANES));
  }
};

const sumPackedFar: Stage = (job, count) => {
  const farAt = job.farAt & FAR;
  for (let i = 0; i < count; i++) {
    const share = upperPartTieDown(256, zs[i]);
    const at = (FAR + cellOf[i]) | 0;
    const a = xs[farAt + i];
    const b = ys[farAt + i];
    const even = sliceSum(at, share, a, b, 0, LANES);
    farOdd[i] = sliceSum(at, share, a, b, 8, LANES);
    farEven[i] = even;
  }
};

const addPackedNear: Stage = (_, count) => {
  for (let i = 0; i < count; i++) {
    const share = 256 - upperPartTieDown(256, zs[i]);
    const at = cellOf[i];
    const a = xs[i];
    const b = ys[i];
    const even = (farEven[i] + sliceSum(at, share, a, b, 0, LANES)) | 0;
    unpack(i, even, (farOdd[i] + sliceSum(at, share, a, b, 8, LANES)) | 0);
  }
};

/** Any normalized integer format, a channel at a time. */
export const integerKernel: Kernel = { prepare: [], blend: [blendChannel] };
/** `uchar4` texels as whole words. */
export const packedKernel: Kernel = { prepare: [], blend: [blendPacked] };
export const packedVolumeKernel: Kernel = { prepare: [], blend: [sumPackedFar, addPackedNear] };
