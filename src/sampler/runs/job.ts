import type { Reach } from '../axis.ts';
import type { Request } from '../fetch-one.ts';
import type { Argument } from '../fetches.ts';
import type { Texels } from '../texels.ts';
import type { Ruler } from './locate-run.ts';

/** What stays the same over all the runs of one call. */
export interface Job {
  request: Request;
  reach: Reach;
  /** The plan's texels, or their packed form. */
  texels: Texels;
  /** Where the mip level starts in `texels`. */
  offset: number;
  /** 2 for a volume, otherwise 1. */
  slices: number;
  /** x, y, and z or the layer if the fetch has one. */
  inputs: (Argument & { values: Float32Array; ruler: Ruler })[];
  /** Words in each result, and how many passes fill them. */
  stride: number;
  passes: number;
  /** Two views of the output. */
  words: Int32Array;
  floats: Float32Array;
  /** Runs one sample on the general path. */
  fetchSample(sample: number): void;
}

/** One way to turn texels into results. It takes the usual cases, and defers the rare ones. */
export interface Kernel {
  /** Prepares the texels in `corners`, once for all the rows that read them. */
  prepare?(job: Job, cells: number): void;
  /** Writes `count` results from word `at` on. Returns how many fetches it put in `deferred`. */
  blend(job: Job, count: number, at: number): number;
}
