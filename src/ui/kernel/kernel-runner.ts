import { compileKernel } from '../../cuda/kernel/compile/compile.ts';
import { KernelError, SetupError, type Span } from '../../cuda/kernel/kernel-error.ts';
import { cpuFetch, launchFor } from '../../cuda/kernel/launch.ts';
import type { FetchSite, Program } from '../../cuda/kernel/program.ts';
import type { Launch } from '../../cuda/kernel/run/machine.ts';
import { observe } from '../../cuda/kernel/run/observations.ts';
import { BATCH_SIZES, type KernelOutput, runKernel } from '../../cuda/kernel/run/run.ts';
import { type Trace, tracePixel } from '../../cuda/kernel/run/trace.ts';
import { type KernelWarning, kernelWarnings } from '../../cuda/kernel/warnings.ts';
import { loadParser } from '../../cuda/parser.ts';
import { extremesOf, type Range } from '../../draw/display-range.ts';
import type { Blocked } from '../../draw/tiles.ts';
import type { GpuResult } from '../../gpu/job.ts';
import { type Coordinates, isApproximate, type Model } from '../../sampler/fetches.ts';
import { InputError } from '../../sampler/input-error.ts';
import type { Scene } from '../../scene/scene.ts';
import { type TextureRef, textureOf } from '../texels/texel-cache.ts';

// The texel worker's side of kernel mode.

export interface KernelJob {
  scene: Scene;
  source: string;
  /** Equal for jobs that differ only in the output's size and the sliders' values. */
  programKey: string;
}

export interface Finished {
  kind: 'finished';
  output: KernelOutput & { extremes: Range[] };
  warnings: KernelWarning[];
  inexact: string[];
  /** A fetch is in the corner where the CPU reference is labelled approximate. */
  isApproximate: boolean;
}

export interface Failed {
  kind: 'failed';
  message: string;
  span: Span | null;
  /** Set if the fault is not in the text: the views then show this, as they do for one texture. */
  blocked: Blocked | null;
}

export type GpuFetch = (ref: TextureRef, coordinates: Coordinates) => Promise<GpuResult>;

/** How long a run may keep the worker from its other messages. */
const SLICE_MS = 8;

const running = new Map<number, AbortController>();
let compiled: { key: string; program: Program } | undefined;

const refOf = ({ texture, reading }: FetchSite): TextureRef => ({ recipe: texture, reading });

/** Unlike a timer, a message isn't held back for 4 ms. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function pauser(signal: AbortSignal): Launch['pause'] {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed > SLICE_MS) {
      await nextTask();
      resumed = performance.now();
    }
    signal.throwIfAborted();
  };
}

const onCpu = (model: Model): Launch['fetch'] => cpuFetch((site) => textureOf(refOf(site)), model);

function finished(
  { inexact, fetches }: Program,
  output: KernelOutput,
  warnings: KernelWarning[],
): Finished {
  const approximate = fetches.some(({ reading }) => isApproximate(reading.setup, reading.call));
  const extremes = extremesOf(output, output.type);
  return {
    kind: 'finished',
    output: { ...output, extremes },
    warnings,
    inexact,
    isApproximate: approximate,
  };
}

function failure(error: unknown): Failed {
  if (!(error instanceof InputError)) throw error;
  const { message } = error;
  if (!(error instanceof KernelError)) {
    return {
      kind: 'failed',
      message,
      span: null,
      blocked: { headline: "It can't run", detail: message },
    };
  }
  const blocked = error instanceof SetupError ? error.outcome : null;
  return { kind: 'failed', message, span: error.span, blocked };
}

/** Null if `cancel(id)` stopped it. */
async function attempt<Result>(
  id: number,
  { scene, source, programKey }: KernelJob,
  fetch: Launch['fetch'],
  work: (launch: Launch) => Promise<Result>,
): Promise<Result | Failed | null> {
  const stop = new AbortController();
  running.set(id, stop);
  try {
    const parse = await loadParser();
    if (compiled?.key !== programKey) {
      compiled = { key: programKey, program: compileKernel(parse, scene, source) };
    }
    return await work({ ...launchFor(scene, compiled.program, fetch), pause: pauser(stop.signal) });
  } catch (error) {
    return stop.signal.aborted ? null : failure(error);
  } finally {
    running.delete(id);
  }
}

export function cancel(id: number): void {
  running.get(id)?.abort();
}

export function runOnCpu(
  id: number,
  job: KernelJob,
  model: Model,
): Promise<Finished | Failed | null> {
  return attempt(id, job, onCpu(model), async (launch): Promise<Finished> => {
    const seen = observe();
    const output = await runKernel(launch, BATCH_SIZES.cpu, seen.observer);
    const warnings = kernelWarnings(job.source, seen);
    return finished(launch.program, output, warnings);
  });
}

export function runOnGpu(
  id: number,
  job: KernelJob,
  gpuFetch: GpuFetch,
): Promise<Finished | Failed | null> {
  const fetch: Launch['fetch'] = async (site, coordinates) => {
    const result = await gpuFetch(refOf(site), coordinates);
    if (result.kind === 'unable') throw new InputError(result.why);
    running.get(id)?.signal.throwIfAborted();
    return result.words;
  };
  return attempt(id, job, fetch, async (launch): Promise<Finished> => {
    const output = await runKernel(launch, BATCH_SIZES.gpu);
    return finished(launch.program, output, []);
  });
}

export function trace(
  id: number,
  job: KernelJob,
  model: Model,
  [x, y]: readonly number[],
): Promise<Trace | Failed | null> {
  return attempt(id, job, onCpu(model), (launch) => tracePixel(launch, x, y));
}
