// In a magnified view many fetches share a cell, so its float32 texels are aligned once, as if all
// had weight. That is wrong only if aligning loses bits and the largest texel turns out to have no
// weight. Slices that can lose bits are listed as doubtful, and their fetches are checked.
import * as formats from '../float-formats.ts';
import * as weights from '../weights.ts';
import { floatSlices } from './float-slices.ts';
import { realignDeferred } from './floats.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { nudged } = formats;
const { sumScale } = formats.SINGLE;
const { upperPart, upperPartTieDown } = weights;
const { scales, units, sliceExponent } = floatSlices;
const [v00, v10, v01, v11] = floatSlices.values;
const { slotOf, cellStart, deferred, floatResults, FAR, LENGTH } = scratch;
const [t00] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

/** A slice's first texel, and the steps from it to the right, down, and from the right one down. */
const [origins, rights, leftDowns, rightDowns] = scratch.corners.map(
  () => new Float64Array(LENGTH),
);
const exponents = new Int32Array(LENGTH);
/** A volume's sums are floored to multiples of 1 / gain; the loss undoes that and rounds. */
const gains = new Float64Array(LENGTH);
const losses = new Float64Array(LENGTH);
const doubtful = new Int32Array(LENGTH);
let doubts = 0;

/** An exponent that no check finds again, for a slice whose fetches are all deferred. */
const SPECIAL = -1;
/** As words, -0 and the negative subnormals are the integers below this one. */
const LEAST_NEGATIVE_NORMAL = 0x80800000 | 0;

/** Comes first, once for each slice. */
const alignSlice: Stage = (_, cells, slice) => {
  const first = (slice & 1) * FAR;
  let listed = slice ? doubts : 0;
  for (let at = first, end = first + 2 * cells; at < end; at += 2) {
    const exponent = sliceExponent(at, -1, -1, -1, -1);
    const scale = scales[exponent];
    const unit = units[exponent];
    const s00 = v00[at] * scale;
    const s10 = v10[at] * scale;
    const s01 = v01[at] * scale;
    const s11 = v11[at] * scale;
    const a00 = Math.trunc(s00);
    const a10 = Math.trunc(s10);
    const a01 = Math.trunc(s01);
    const a11 = Math.trunc(s11);
    // Adding 0 turns -0 into +0.
    origins[at] = a00 * unit + 0;
    rights[at] = (a10 - a00) * unit;
    leftDowns[at] = (a01 - a00) * unit;
    rightDowns[at] = (a11 - a10) * unit;
    const lost =
      Math.abs(s00 - a00) + Math.abs(s10 - a10) + Math.abs(s01 - a01) + Math.abs(s11 - a11);
    // Texels that are tiny or not finite lose NaN. A first texel of -0 may decide a zero's sign.
    const isSpecial = Number.isNaN(lost) || t00[at] < LEAST_NEGATIVE_NORMAL;
    exponents[at] = isSpecial ? SPECIAL : exponent;
    doubtful[listed] = at;
    listed += isSpecial ? 1 : Number(lost > 0);
  }
  doubts = listed;
};

const findGains: Stage = (_, cells) => {
  for (let slot = 0; slot < 2 * cells; slot += 2) {
    const near = sumScale[exponents[slot] & 255];
    const far = sumScale[exponents[FAR + slot] & 255];
    gains[slot] = Math.min(near, far);
    losses[slot] = nudged(1 / gains[slot]);
    if (near === far) continue;
    // Only slices of different scales lose bits to the flooring.
    doubtful[doubts++] = slot;
    doubtful[doubts++] = FAR + slot;
  }
};

/** Σ weight · texel, from the slice's share and the parts of it that go right and down. */
const weigh = (at: number, share: number, right: number, w01: number, w11: number): number =>
  share * origins[at] + right * rights[at] + (w01 * leftDowns[at] + w11 * rightDowns[at]);

const sliceSum = (at: number, share: number, a: number, b: number): number => {
  const right = upperPart(share, a);
  return weigh(at, share, right, upperPartTieDown(share - right, b), upperPart(right, b));
};

const blendFlat: Stage = (_, count) => {
  for (let i = 0; i < count; i++) {
    const a = xs[i];
    const b = ys[i];
    const w11 = upperPart(a, b);
    floatResults[i] = nudged(weigh(slotOf[i], 256, a, (b - w11) | 0, w11));
  }
};

const blendVolume: Stage = (_, count) => {
  for (let i = 0; i < count; i++) {
    const share = upperPartTieDown(256, zs[i]);
    const slot = slotOf[i];
    const a = xs[i];
    const b = ys[i];
    const gain = gains[slot];
    const near = sliceSum(slot, 256 - share, a, b);
    const far = sliceSum((FAR + slot) | 0, share, a, b);
    floatResults[i] = (Math.floor(near * gain) + Math.floor(far * gain)) * losses[slot];
  }
};

const checkDoubts: Stage = () => {
  for (let doubt = 0; doubt < doubts; doubt++) {
    const at = doubtful[doubt];
    const slot = at & (FAR - 1);
    for (let i = cellStart[slot >> 1], end = cellStart[(slot >> 1) + 1]; i < end; i++) {
      const far = upperPartTieDown(256, zs[i]);
      const share = at === slot ? 256 - far : far;
      const right = upperPart(share, xs[i]);
      const w01 = upperPartTieDown(share - right, ys[i]);
      const w11 = upperPart(right, ys[i]);
      const w00 = share - right - w01;
      const w10 = right - w11;
      const allHaveWeight = Math.imul(Math.imul(w00, w10), Math.imul(w01, w11)) !== 0;
      if (share === 0 || (allHaveWeight && exponents[at] !== SPECIAL)) continue;
      if (sliceExponent(at, 0 - w00, 0 - w10, 0 - w01, 0 - w11) !== exponents[at]) deferred.push(i);
    }
  }
};

export const flatCellKernel: Kernel = {
  prepare: [alignSlice],
  blend: [blendFlat, checkDoubts, realignDeferred],
};
export const volumeCellKernel: Kernel = {
  prepare: [alignSlice, alignSlice, findGains],
  blend: [blendVolume, checkDoubts, realignDeferred],
};
