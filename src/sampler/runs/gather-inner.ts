// Stages that fill `corners` with the job's channel, from the `places` of inner fetches.
import { wideTexels } from './gather.ts';
import type { Job } from './job.ts';
import type { Stage } from './kernel.ts';
import { scratch } from './scratch.ts';

const { copyWords } = wideTexels;
const { FAR, LENGTH, places } = scratch;
const [t00, t10, t01, t11] = scratch.corners;
const [topPairs, bottomPairs] = scratch.pairs;

/** Elements from one texel to the next on an axis. */
const strideOn = ({ inputs }: Job, axis: number): number => (inputs[axis]?.ruler.stride ?? 0) | 0;
const startOf = (job: Job, slice: number): number =>
  (job.offset + job.channel + slice * strideOn(job, 2)) | 0;

const gatherNarrow: Stage = (job, count, slice) => {
  const { texels } = job;
  const start = startOf(job, slice);
  const across = strideOn(job, 0);
  const down = strideOn(job, 1);
  for (let i = 0, at = slice * FAR; i < count; i++, at += 2) {
    const place = start + places[i];
    t00[at] = texels.word(place, 0);
    t10[at] = texels.word(place + across, 0);
    t01[at] = texels.word(place + down, 0);
    t11[at] = texels.word(place + down + across, 0);
  }
};

/**
 * Copies two neighbouring floats as one double. A copy may alter a double that is NaN, but then its
 * upper half is a float NaN and stays one, so the fetch is deferred and reads the data itself.
 */
const gatherPairs: Stage = (job, count) => {
  const { view } = job.texels;
  const start = startOf(job, 0);
  const down = strideOn(job, 1) << 2;
  for (let i = 0; i < count; i++) {
    const row = (start + places[i]) << 2;
    const pair = view.getFloat64(row, true);
    bottomPairs[i] = view.getFloat64((row + down) | 0, true);
    topPairs[i] = pair;
  }
};

const cellsWithNaN = new Int32Array(LENGTH);

/** The same for both slices, and texels of any type: cells with a NaN are copied again, as words. */
const gatherVolumePairs: Stage = (job, count) => {
  const { view } = job.texels;
  const start = startOf(job, 0);
  const down = strideOn(job, 1) << 2;
  const deep = strideOn(job, 2) << 2;
  let listed = 0;
  for (let i = 0; i < count; i++) {
    const near = (start + places[i]) << 2;
    const far = (near + deep) | 0;
    const nearTop = view.getFloat64(near, true);
    const nearBottom = view.getFloat64((near + down) | 0, true);
    const farTop = view.getFloat64(far, true);
    const farBottom = view.getFloat64((far + down) | 0, true);
    topPairs[i] = nearTop;
    bottomPairs[i] = nearBottom;
    topPairs[(FAR >> 1) + i] = farTop;
    bottomPairs[(FAR >> 1) + i] = farBottom;
    // Without a branch: opaque texels with much blue make NaNs, which the processor can't foresee.
    const isNumber = nearTop + nearBottom + (farTop + farBottom) >= -Infinity;
    cellsWithNaN[listed] = i;
    listed = (listed + 1 - Number(isNumber)) | 0;
  }
  while (listed > 0) {
    const i = cellsWithNaN[--listed];
    const near = (start + places[i]) << 2;
    const far = (near + deep) | 0;
    copyWords(view, near, (near + down) | 0, 0, 4, i << 1);
    copyWords(view, far, (far + down) | 0, 0, 4, (FAR + (i << 1)) | 0);
  }
};

/** Both slices in one loop, so that their cache misses overlap. */
const gatherWide: Stage = (job, count) => {
  const { view } = job.texels;
  const start = startOf(job, 0);
  const across = strideOn(job, 0) << 2;
  const down = strideOn(job, 1) << 2;
  const deep = strideOn(job, 2) << 2;
  const isVolume = (job.slices - 1) | 0;
  for (let i = 0; i < count; i++) {
    const near = (start + places[i]) << 2;
    copyWords(view, near, (near + down) | 0, 0, across, i << 1);
    if (isVolume)
      copyWords(view, (near + deep) | 0, (near + deep + down) | 0, 0, across, (FAR + (i << 1)) | 0);
  }
};

export function gatherInnerStages(job: Job): Stage[] {
  const { texels, slices } = job;
  if (texels.bytes < 4) return Array(slices).fill(gatherNarrow);
  if (strideOn(job, 0) !== 1) return [gatherWide];
  if (slices > 1) return [gatherVolumePairs];
  return [texels.isFloat ? gatherPairs : gatherWide];
}
