// `uchar4` texels as whole words. A weighted sum of bytes fits in 16 bits, so one product serves two
// channels: the even ones are bytes 0 and 2, and the odd ones bytes 1 and 3.
import * as integerRules from '../filter-integers.ts';
import * as weights from '../weights.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { fromUnorm16, normalizeSum, widenByteSums } = integerRules;
const { upperPart, upperPartTieDown } = weights;
const { slotOf, FAR, LENGTH } = scratch;
const [reds, greens, blues, alphas] = scratch.channelResults;
const [t00, t10, t01, t11] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const EVENS = 0x00ff00ff;

/** The sums of the even channels. */
const evenSums = (at: number, w00: number, w10: number, w01: number, w11: number): number =>
  (Math.imul(w00, t00[at] & EVENS) +
    Math.imul(w10, t10[at] & EVENS) +
    Math.imul(w01, t01[at] & EVENS) +
    Math.imul(w11, t11[at] & EVENS)) |
  0;

/** The sums of the odd channels, with that of byte 2 mixed in between them. */
const mixedSums = (at: number, w00: number, w10: number, w01: number, w11: number): number =>
  (Math.imul(w00, t00[at] >>> 8) +
    Math.imul(w10, t10[at] >>> 8) +
    Math.imul(w01, t01[at] >>> 8) +
    Math.imul(w11, t11[at] >>> 8)) |
  0;

/** Taking byte 2's sum out once is cheaper than masking every texel. */
const oddSums = (mixed: number, evens: number): number => (mixed - ((evens >>> 16) << 8)) | 0;

const byteResults = new Float32Array(65536).map((_, sum) => normalizeSum(sum, 255));

const blendFlat: Stage = (_, count) => {
  for (let i = 0; i < count; i++) {
    const a = xs[i] & 255;
    const b = ys[i] & 255;
    const w11 = upperPart(a, b);
    const w10 = a - w11;
    const w01 = b - w11;
    const w00 = 256 - a - w01;
    const at = slotOf[i];
    const evens = evenSums(at, w00, w10, w01, w11);
    const odds = oddSums(mixedSums(at, w00, w10, w01, w11), evens);
    reds[i << 2] = byteResults[evens & 0xffff];
    greens[i << 2] = byteResults[odds & 0xffff];
    blues[i << 2] = byteResults[evens >>> 16];
    alphas[i << 2] = byteResults[odds >>> 16];
  }
};

const nearEvens = new Int32Array(LENGTH);
const nearMixed = new Int32Array(LENGTH);

const keepNear = (i: number, evens: number, mixed: number): void => {
  nearEvens[i] = evens;
  nearMixed[i] = mixed;
};

/** Computes what `byteResults` holds: a volume's texels would crowd that table out of the cache. */
const addFar = (i: number, farEvens: number, farMixed: number): void => {
  const sums = (nearEvens[i] + farEvens) | 0;
  const odds = widenByteSums(oddSums((nearMixed[i] + farMixed) | 0, sums));
  const evens = widenByteSums(sums);
  reds[i << 2] = fromUnorm16(evens & 0xffff);
  greens[i << 2] = fromUnorm16(odds & 0xffff);
  blues[i << 2] = fromUnorm16(evens >>> 16);
  alphas[i << 2] = fromUnorm16(odds >>> 16);
};

/** Hands the sums of one slice of fetch `i` to `take`. */
const sumSlice = (i: number, at: number, share: number, xy: number, take: typeof addFar): void => {
  const b = ys[xy];
  const right = upperPart(share, xs[xy]);
  const w01 = upperPartTieDown((share - right) | 0, b);
  const w11 = upperPart(right, b);
  const w00 = (share - right - w01) | 0;
  const w10 = right - w11;
  take(i, evenSums(at, w00, w10, w01, w11), mixedSums(at, w00, w10, w01, w11));
};

const blendNear: Stage = (_, count) => {
  for (let i = 0; i < count; i++) sumSlice(i, slotOf[i], (256 - zs[i]) | 0, i, keepNear);
};

const blendFar: Stage = ({ farAt }, count) => {
  const xyShift = farAt & FAR;
  for (let i = 0; i < count; i++) sumSlice(i, (FAR + slotOf[i]) | 0, zs[i], xyShift + i, addFar);
};

export const packedKernel: Kernel = { prepare: [], blend: [blendFlat] };
export const packedVolumeKernel: Kernel = { prepare: [], blend: [blendNear, blendFar] };
