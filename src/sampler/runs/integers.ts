import { normalizeSum } from '../filter-integers.ts';
import * as weights from '../weights.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { upperPart, upperPartTieDown } = weights;
const { slotOf, floatResults, FAR } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [xs, ys, zs] = scratch.axes.map(({ fraction }) => fraction);

const sliceSum = (at: number, share: number, a: number, b: number): number => {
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

/** Any normalized integer format, a channel at a time. */
export const integerKernel: Kernel = { prepare: [], blend: [blendChannel] };
