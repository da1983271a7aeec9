import type { Job } from './job.ts';
import { scratch } from './scratch.ts';

const { results, deferred } = scratch;

/** A loop over `count` cells or fetches. `step` is its place in its list. */
export type Stage = (job: Job, count: number, step: number) => void;

/**
 * One way to turn texels into results. It takes the usual cases, and defers the rare ones. Its loops
 * are listed apart so that V8 compiles each alone: nested, they use up its budget for inlining.
 */
export interface Kernel {
  /** Work on the cells in `corners`, once for all the rows that read them. */
  prepare: Stage[];
  /** Work on fetches, which ends with their words in `results`. */
  blend: Stage[];
}

export interface Output {
  words: Uint32Array;
  /** Words in each result. */
  stride: number;
  /** Writes one sample's result, by the general path. */
  fetchSample(sample: number): void;
}

export function runStages(job: Job, stages: Stage[], count: number): void {
  for (let step = 0; step < stages.length; step++) stages[step](job, count, step);
}

/** The channel of the texture that a pass reads. */
export function channelOf({ reach, request }: Job, pass: number): number {
  return reach === 'gather' ? request.component : pass;
}

/** Delivers one pass's results for the `count` samples from `first` on. */
export function deliver(
  job: Job,
  output: Output,
  first: number,
  count: number,
  pass: number,
): void {
  const { words, stride } = output;
  if (job.passes === 1) words.set(results.subarray(0, count * stride), first * stride);
  else for (let i = 0; i < count; i++) words[(first + i) * stride + pass] = results[i];
  for (const i of deferred) output.fetchSample(first + i);
  deferred.length = 0;
}
