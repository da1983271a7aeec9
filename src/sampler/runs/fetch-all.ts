import { fetchOne, type Request } from '../fetch-one.ts';
import type { Argument, Coordinates } from '../fetches.ts';
import { type Input, jobOf } from './job.ts';
import { fetchRegular } from './regular.ts';
import { fetchScattered } from './scattered.ts';
import { RUN, scratch } from './scratch.ts';

/** Runs index the data's bytes and the output with 32-bit integers. */
const MOST_ELEMENTS = 2 ** 29;

const sampleArguments = new Float64Array(4);

function valueAt({ per, values }: Argument | Input, sample: number, width: number): number {
  if (per === 'sample') return values[sample];
  if (per === 'column') return values[sample % width];
  return values[per === 'row' ? Math.floor(sample / width) : 0];
}

/** Fills `out`: in runs where a kernel suits, and otherwise one fetch at a time. */
export function fetchAll(request: Request, coordinates: Coordinates, out: Uint32Array): void {
  const { width, height, args } = coordinates;
  const samples = width * height;
  const stride = request.plan.reach === 'gather' ? 4 : request.plan.channels;
  const fetchSample = (sample: number) => {
    for (let i = 0; i < args.length; i++) sampleArguments[i] = valueAt(args[i], sample, width);
    fetchOne(request, sampleArguments, out, sample * stride);
  };
  const job = Math.max(out.length, request.plan.length) <= MOST_ELEMENTS && jobOf(request, args);
  if (!job) {
    for (let sample = 0; sample < samples; sample++) fetchSample(sample);
    return;
  }
  const output = { words: out, stride, fetchSample };
  // A fetch without a third axis stays at 0 on it.
  for (const array of Object.values(scratch.axes[2])) array.fill(0, 0, RUN);
  if (job.inputs.every(({ per }) => per !== 'sample')) {
    fetchRegular(job, output, width, height);
    return;
  }
  for (const input of job.inputs.filter(({ per }) => per !== 'sample')) {
    const values = new Float64Array(samples);
    for (let sample = 0; sample < samples; sample++) values[sample] = valueAt(input, sample, width);
    input.values = values;
  }
  fetchScattered(job, output, samples);
}
