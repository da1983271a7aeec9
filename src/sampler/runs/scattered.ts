import { gatherCells, gatherInner } from './gather.ts';
import type { Job } from './job.ts';
import { blendRun, channelOf, kernelFor } from './kernels.ts';
import { locateInner, locateOne } from './locate-run.ts';
import { RUN, scratch } from './scratch.ts';

const { axes, cellOf } = scratch;
const [xs, ys, zs] = axes.map(({ fraction }) => fraction);

/** The fetches of a run that the short cut for inner ones can't take. */
const outer = new Int32Array(RUN);

/** Fetches whose inputs are all per sample. Each has a cell of its own. */
export function fetchScattered(job: Job, samples: number): void {
  const kernel = kernelFor(job, false);
  const hasShortCut = job.reach === 'linear' && job.request.model === 'hardware';
  for (let i = 0; i < RUN; i++) cellOf[i] = i;
  for (let start = 0; start < samples; start += RUN) {
    const count = Math.min(RUN, samples - start);
    const outers = hasShortCut ? listOuter(job, start, count) : count;
    const hasInner = outers < count;
    for (let i = 0; i < outers; i++) locateFetch(job, start, hasInner ? outer[i] : i);
    for (let pass = 0; pass < job.passes; pass++) {
      const channel = channelOf(job, pass);
      if (hasInner) {
        for (let slice = 0; slice < job.slices; slice++) gatherInner(job, slice, count, channel);
        for (let i = 0; i < outers; i++) gatherCells(job, outer[i], outer[i] + 1, channel);
      } else {
        gatherCells(job, 0, count, channel);
      }
      kernel.prepare?.(job, count);
      blendRun(job, kernel, start, count, pass);
    }
  }
}

function listOuter({ inputs }: Job, start: number, count: number): number {
  let hasOuter = false;
  for (let axis = 0; axis < inputs.length; axis++) {
    const { ruler, values } = inputs[axis];
    if (locateInner(ruler.axis, values, start, count, axes[axis].fraction)) hasOuter = true;
  }
  let outers = 0;
  for (let i = 0; hasOuter && i < count; i++) if ((xs[i] | ys[i] | zs[i]) < 0) outer[outers++] = i;
  return outers;
}

function locateFetch({ inputs }: Job, start: number, i: number): void {
  for (let axis = 0; axis < inputs.length; axis++) {
    locateOne(inputs[axis].ruler, inputs[axis].values[start + i], axes[axis], i);
  }
  // The sign keeps `gatherInner` away, and kernels read only the low bits.
  xs[i] |= 1 << 31;
}
