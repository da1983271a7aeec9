import { normalizeSum } from '../filter-integers.ts';
import * as weights from '../weights.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { upperPart, upperPartTieDown } = weights;
const { cellOf, floatResults, FAR } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const sliceSum = (at: number, share: number, a: number, b: number) => {
  const right = upperPart(share, a);
  const w01 = upperPartTieDown(share - right, b);
  const w11 = upperPart(right, b);
  return (share - right - w01) * t00[at] + (right - w11) * t10[at] + w01 * t01[at] + w11 * t11[at];
};

const blendChannel: Stage = ({ slices, texels, farAt }, count) => {
  for (let i = 0; i < count; i++) {
    const far = upperPartTieDown(256, zs[i]);
    let sum = sliceSum(cellOf[i], 256 - far, xs[i], ys[i]);
    if (slices > 1) sum += sliceSum(FAR + cellOf[i], far, xs[farAt + i], ys[farAt + i]);
    floatResults[i] = normalizeSum(sum, texels.unit);
  }
};

/** A weighted sum of bytes fits in 16 bits, so one product serves bytes 0 and 2 of a packed texel. */
const lanes = (sum: number, weight: number, texel: number) =>
  (sum + Math.imul(weight, texel & 0x00ff00ff)) | 0;

const byteResults = new Float32Array(65536).map((_, sum) => normalizeSum(sum, 255));

const unpack = (i: number, evens: number, odds: number) => {
  floatResults[i << 2] = byteResults[evens & 0xffff];
  floatResults[(i << 2) | 1] = byteResults[odds & 0xffff];
  floatResults[(i << 2) | 2] = byteResults[evens >>> 16];
  floatResults[(i << 2) | 3] = byteResults[odds >>> 16];
};

const blendPacked: Stage = (_, count) => {
  for (let i = 0; i < count; i++) {
    const a = xs[i] & 255;
    const b = ys[i] & 255;
    const w11 = upperPart(a, b);
    const w10 = a - w11;
    const w01 = b - w11;
    const w00 = 256 - a - w01;
    const at = cellOf[i];
    const p = t00[at];
    const q = t10[at];
    const r = t01[at];
    const s = t11[at];
    const evens = lanes(lanes(lanes(lanes(0, w00, p), w10, q), w01, r), w11, s);
    const odds = lanes(lanes(lanes(lanes(0, w00, p >> 8), w10, q >> 8), w01, r >> 8), w11, s >> 8);
    unpack(i, evens, odds);
  }
};

/** The two slices are written out: an inner loop of two turns costs as much as their arithmetic. */
const blendPackedVolume: Stage = (job, count) => {
  const farAt = job.farAt & FAR;
  for (let i = 0; i < count; i++) {
    const far = upperPartTieDown(256, zs[i]);
    let at = cellOf[i];
    let right = upperPart(256 - far, xs[i]);
    let w01 = upperPartTieDown(256 - far - right, ys[i]);
    let w11 = upperPart(right, ys[i]);
    let w00 = 256 - far - right - w01;
    let w10 = right - w11;
    let p = t00[at];
    let q = t10[at];
    let r = t01[at];
    let s = t11[at];
    let evens = lanes(lanes(lanes(lanes(0, w00, p), w10, q), w01, r), w11, s);
    let odds = lanes(lanes(lanes(lanes(0, w00, p >> 8), w10, q >> 8), w01, r >> 8), w11, s >> 8);
    at = (at + FAR) | 0;
    right = upperPart(far, xs[farAt + i]);
    w01 = upperPartTieDown(far - right, ys[farAt + i]);
    w11 = upperPart(right, ys[farAt + i]);
    w00 = far - right - w01;
    w10 = right - w11;
    p = t00[at];
    q = t10[at];
    r = t01[at];
    s = t11[at];
    evens = lanes(lanes(lanes(lanes(evens, w00, p), w10, q), w01, r), w11, s);
    odds = lanes(lanes(lanes(lanes(odds, w00, p >> 8), w10, q >> 8), w01, r >> 8), w11, s >> 8);
    unpack(i, evens, odds);
  }
};

/** Any normalized integer format, a channel at a time. */
export const integerKernel: Kernel = { prepare: [], blend: [blendChannel] };
/** `uchar4` texels as whole words. */
export const packedKernel: Kernel = { prepare: [], blend: [blendPacked] };
export const packedVolumeKernel: Kernel = { prepare: [], blend: [blendPackedVolume] };
