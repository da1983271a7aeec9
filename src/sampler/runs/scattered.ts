import { gatherCell, gatherStages } from './gather.ts';
import { gatherInnerStages } from './gather-inner.ts';
import type { Job } from './job.ts';
import { channelOf, deliver, type Output, runStages } from './kernel.ts';
import { kernelFor } from './kernel-for.ts';
import { locateInner, outer } from './locate-inner.ts';
import { locateOne } from './locate-one.ts';
import { RUN, scratch } from './scratch.ts';

const { slotOf } = scratch;

/**
 * V8 starts to record types part of the way into a stage's first call. If that call is long, it may
 * compile the stage knowing nothing of the lines before its loop, and fall back to slow code for long.
 */
const FIRST_RUN = 32;

/** Fetches whose inputs are all per sample. Each has a cell of its own. */
export function fetchScattered(job: Job, output: Output, samples: number): void {
  const kernel = kernelFor(job, false);
  const [gather, gatherInner] = [gatherStages(job), gatherInnerStages(job)];
  const hasShortCut = job.reach === 'linear' && job.request.model === 'hardware' && !job.farAt;
  for (let i = 0; i < RUN; i++) slotOf[i] = 2 * i;
  for (let start = 0, count = 0; start < samples; start += count) {
    count = Math.min(start ? RUN : FIRST_RUN, samples - start);
    const outers = hasShortCut ? locateInner(job, start, count) : count;
    const hasInner = outers < count;
    for (let i = 0; i < outers; i++) locateFetch(job, start, hasInner ? outer[i] : i);
    for (let pass = 0; pass < job.passes; pass++) {
      job.channel = channelOf(job, pass);
      runStages(job, hasInner ? gatherInner : gather, count);
      for (let i = 0; hasInner && i < outers; i++) {
        for (let slice = 0; slice < job.slices; slice++) gatherCell(job, slice, outer[i]);
      }
      runStages(job, kernel.prepare, count);
      runStages(job, kernel.blend, count);
      deliver(job, output, start, count, pass);
    }
  }
}

function locateFetch({ inputs }: Job, start: number, i: number): void {
  for (const { ruler, values, run, at } of inputs) locateOne(ruler, values[start + i], run, at + i);
}
