import * as weightRules from '../weights.ts';
import type { Kernel, Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { splitExactly } = weightRules;
const { slotOf, corners, deferred, floatResults, FAR, LENGTH } = scratch;
const [xs, ys, zs] = scratch.axes.map(({ realFraction }) => realFraction);

const values = corners.map(() => new Float64Array(LENGTH));
const [v00, v10, v01, v11] = values;
const weights = new Float64Array(4);

const readValues: Stage = ({ texels, slices }, cells) => {
  for (let corner = 0; corner < 4; corner++) {
    const [from, into] = [corners[corner], values[corner]];
    for (let first = 0; first < slices * FAR; first += FAR) {
      for (let at = first; at < first + 2 * cells; at += 2) into[at] = texels.value(from[at]);
    }
  }
};

/** Adds in the order of the general path, so that both round alike. */
const interpolate: Stage = ({ slices, farAt }, count) => {
  for (let i = 0; i < count; i++) {
    let sum = -0;
    for (let slice = 0; slice < slices; slice++) {
      const at = slice * FAR + slotOf[i];
      splitExactly(
        slice ? zs[i] : 256 - zs[i],
        xs[slice * farAt + i],
        ys[slice * farAt + i],
        weights,
        0,
      );
      sum =
        sum +
        weights[0] * v00[at] +
        weights[1] * v10[at] +
        weights[2] * v01[at] +
        weights[3] * v11[at];
    }
    floatResults[i] = sum / 256;
    // A texel without weight must neither spread a NaN nor decide a zero's sign.
    if (!(Math.abs(sum) > 0) && (sum !== 0 || Object.is(v00[slotOf[i]], -0))) deferred.push(i);
  }
};

/** Linear filtering under the models `guide` and `ideal`. */
export const modelKernel: Kernel = { prepare: [readValues], blend: [interpolate] };
