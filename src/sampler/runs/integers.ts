import { normalizeSum } from '../filter-integers.ts';
import * as weights from '../weights.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { upperPart, upperPartTieDown } = weights;
const { slotOf, floatResults, FAR, LENGTH } = scratch;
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
    let sum = sliceSum(slotOf[i], 256 - far, xs[i], ys[i]);
    if (slices > 1) sum += sliceSum(FAR + slotOf[i], far, xs[farAt + i], ys[farAt + i]);
    floatResults[i] = normalizeSum(sum, texels.unit);
  }
};

/** A weighted sum of bytes fits in 16 bits, so one product serves bytes 0 and 2 of a packed texel. */
const LANES = 0x00ff00ff;
const lanes = (
  w00: number,
  p: number,
  w10: number,
  q: number,
  w01: number,
  r: number,
  w11: number,
  s: number,
) =>
  (Math.imul(w00, p & LANES) +
    Math.imul(w10, q & LANES) +
    Math.imul(w01, r & LANES) +
    Math.imul(w11, s & LANES)) |
  0;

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
    const at = slotOf[i];
    const p = t00[at];
    const q = t10[at];
    const r = t01[at];
    const s = t11[at];
    const evens = lanes(w00, p, w10, q, w01, r, w11, s);
    const odds = lanes(w00, p >> 8, w10, q >> 8, w01, r >> 8, w11, s >> 8);
    unpack(i, evens, odds);
  }
};

const nearEvens = new Int32Array(LENGTH);
const nearOdds = new Int32Array(LENGTH);

/** Comes once for each slice. */
const addPackedSlice: Stage = ({ farAt }, count, slice) => {
  const first = (slice & 1) * FAR;
  const xyShift = first & farAt;
  for (let i = 0; i < count; i++) {
    const far = upperPartTieDown(256, zs[i]);
    const share = first ? far : 256 - far;
    const b = ys[xyShift + i];
    const right = upperPart(share, xs[xyShift + i]);
    const w01 = upperPartTieDown(share - right, b);
    const w11 = upperPart(right, b);
    const w00 = share - right - w01;
    const w10 = right - w11;
    const at = (first + slotOf[i]) | 0;
    const p = t00[at];
    const q = t10[at];
    const r = t01[at];
    const s = t11[at];
    const evens = lanes(w00, p, w10, q, w01, r, w11, s);
    const odds = lanes(w00, p >> 8, w10, q >> 8, w01, r >> 8, w11, s >> 8);
    if (first) {
      unpack(i, (evens + nearEvens[i]) | 0, (odds + nearOdds[i]) | 0);
    } else {
      nearEvens[i] = evens;
      nearOdds[i] = odds;
    }
  }
};

/** Any normalized integer format, a channel at a time. */
export const integerKernel: Kernel = { prepare: [], blend: [blendChannel] };
/** `uchar4` texels as whole words. */
export const packedKernel: Kernel = { prepare: [], blend: [blendPacked] };
export const packedVolumeKernel: Kernel = { prepare: [], blend: [addPackedSlice, addPackedSlice] };
