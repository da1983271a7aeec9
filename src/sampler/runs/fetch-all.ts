import type { Axis } from '../axis.ts';
import { fetchOne, type Request } from '../fetch-one.ts';
import type { Argument, Coordinates } from '../fetches.ts';
import { layerOf, levelPosition } from '../footprint.ts';
import type { Level, Plan } from '../plan.ts';
import type { Job } from './job.ts';
import { fetchRegular } from './regular.ts';
import { fetchScattered } from './scattered.ts';
import { scratch } from './scratch.ts';

const ZERO: Argument = { per: 'grid', values: new Float32Array(1) };
/** Runs index the data and the output with 32-bit integers. */
const MOST_ELEMENTS = 2 ** 30;

const sampleArguments = new Float64Array(4);

function valueAt({ per, values }: Argument, sample: number, width: number): number {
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
  const level = out.length <= MOST_ELEMENTS && soleLevel(request, args);
  if (!level) {
    for (let sample = 0; sample < samples; sample++) fetchSample(sample);
    return;
  }
  const job: Job = {
    request,
    stride,
    words: new Int32Array(out.buffer, out.byteOffset, out.length),
    floats: new Float32Array(out.buffer, out.byteOffset, out.length),
    fetchSample,
    ...readingOf(request, level, args),
  };
  // A fetch without a third axis stays at 0 on it.
  for (const array of Object.values(scratch.axes[2])) array.fill(0);
  if (job.inputs.every(({ per }) => per !== 'sample')) {
    fetchRegular(job, width, height);
    return;
  }
  for (const input of job.inputs.filter(({ per }) => per !== 'sample')) {
    input.values = new Float32Array(samples).map((_, sample) => valueAt(input, sample, width));
  }
  fetchScattered(job, samples);
}

/** The one mip level that every fetch reads, if the kernels can take them. */
function soleLevel({ plan, model, component }: Request, args: readonly Argument[]): Level | null {
  const { suits, slots, reach, levels } = plan;
  if (!suits || slots.index >= 0 || plan.length > MOST_ELEMENTS) return null;
  if (reach === 'point' ? plan.blendsLevels : reach === 'gather' && component >= plan.channels)
    return null;
  const lod = args[slots.lod] ?? ZERO;
  const position = levelPosition(plan, lod.values[0], model);
  return lod.per === 'grid' && position % 256 === 0 ? levels[position / 256] : null;
}

function readingOf({ plan, model }: Request, level: Level, args: readonly Argument[]) {
  const { reach, slots, channels } = plan;
  const packed = reach === 'linear' && model === 'hardware' ? plan.texels.packed : null;
  const perWord = packed ? 4 : 1;
  const input = ({ per, values }: Argument, axis: Axis, stride: number) => ({
    per,
    values: values as Float32Array,
    ruler: { axis, reach, exact: model === 'ideal', stride: stride / perWord },
  });
  const inputs = [
    input(args[slots.x], level.axes[0], channels),
    input(args[slots.y] ?? ZERO, level.axes[1], level.rowStride),
  ];
  if (slots.z >= 0) inputs.push(input(args[slots.z], level.axes[2], level.sliceStride));
  if (slots.layer >= 0)
    inputs.push(input(...layerAsAxis(plan, args[slots.layer]), level.sliceStride));
  return {
    reach,
    inputs,
    texels: packed ?? plan.texels,
    offset: level.offset / perWord,
    slices: plan.hasDepth && reach === 'linear' ? 2 : 1,
    passes: reach === 'gather' ? 1 : channels / perWord,
  };
}

/** Layers as texel centres on z. The spare one, never read, makes the last layer an inner one. */
function layerAsAxis(plan: Plan, { per, values }: Argument): [Argument, Axis] {
  const centres = new Float32Array(values.length).map((_, i) => layerOf(plan, values[i]) + 0.5);
  return [
    { per, values: centres },
    { length: plan.layers + 1, mode: 'clamp', normalized: false, steps: 1 },
  ];
}
