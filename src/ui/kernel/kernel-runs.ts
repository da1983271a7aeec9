import { proxy, transfer } from 'comlink';
import { useEffect, useState } from 'react';
import { kernelSource } from '../../cuda/kernel/source.ts';
import type { Gpu } from '../../gpu/job.ts';
import type { Model } from '../../sampler/fetches.ts';
import type { Scene } from '../../scene/scene.ts';
import { recipeKey } from '../../scene/texels.ts';
import type { GpuMode } from '../../scene/view-spec.ts';
import { texelSource, texels } from '../texels/texels.ts';
import { useKeyed } from '../widgets/use-keyed.ts';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import type { Failed, Finished, GpuFetch, KernelJob } from './kernel-runner.ts';
import { useKernel } from './kernel-store.ts';

/** A replaced run gets this long to finish, or a drag or an animation would show no picture. */
const GRACE_MS = { editing: 150, playing: 3000 };
const POLL_MS = 30;

let lastId = 0;

/** Runs a call of the worker, and cancels it if a newer one has to wait. It then throws. */
export async function cancellable<Result>(
  signal: AbortSignal,
  start: (id: number) => Promise<Result | null>,
): Promise<Result> {
  const [id, began] = [++lastId, performance.now()];
  const timer = setInterval(() => {
    const grace = useKernel.getState().playing === null ? GRACE_MS.editing : GRACE_MS.playing;
    if (signal.aborted && performance.now() - began > grace) void texels.cancelKernel(id);
  }, POLL_MS);
  const result = await start(id).finally(() => clearInterval(timer));
  if (result === null) throw signal.reason;
  return result;
}

export function runOnCpu(
  job: KernelJob,
  model: Model,
  signal: AbortSignal,
): Promise<Finished | Failed> {
  return cancellable<Finished | Failed>(signal, (id) => texels.runKernelOnCpu(id, job, model));
}

export async function runOnGpu(
  job: KernelJob,
  mode: GpuMode,
  gpu: Gpu,
  signal: AbortSignal,
): Promise<(Finished | Failed) & { standIns: string[] }> {
  const standIns = new Set<string>();
  const fetch: GpuFetch = async (ref, coordinates) => {
    const { setup, call } = ref.reading;
    const result = await gpu.fetch({ setup, call, texels: texelSource(ref), coordinates, mode });
    if (result.kind === 'unable') return result;
    for (const standIn of result.standIns) standIns.add(standIn);
    return transfer(result, [result.words.buffer]);
  };
  const result = await cancellable<Finished | Failed>(signal, (id) =>
    texels.runKernelOnGpu(id, job, proxy(fetch)),
  );
  return { ...result, standIns: [...standIns] };
}

function jobOf(scene: Scene): KernelJob {
  const source = kernelSource(scene);
  const textures = scene.textures.map((texture) => {
    const { id, name, samplerId, binding } = texture;
    return [id, name, samplerId, binding, recipeKey(texture)];
  });
  const names = scene.kernel.sliders.map(({ name }) => name);
  const programKey = JSON.stringify([source, names, textures, scene.samplers, scene.platform]);
  return { scene, source, programKey };
}

/** Keeps the kernel store up to date with the scene's kernel. True while a run is awaited. */
export function useKernelRuns(scene: Scene, missingTexels: number): boolean {
  const job = jobOf(scene);
  const { model } = scene.view;
  const { width, height, sliders } = scene.kernel;
  const key = [
    job.programKey,
    missingTexels,
    model,
    width,
    height,
    sliders.map(({ value }) => value),
  ].join();
  const task = useKeyed(
    key,
    (): Task<[string, KernelJob, Finished | Failed]> => async (publish, signal) =>
      publish([key, job, await runOnCpu(job, model, signal)]),
  );
  const newest = useNewest(task);
  const [storedKey, setStoredKey] = useState('');
  useEffect(() => {
    if (!newest) return;
    const [ranKey, ran, result] = newest;
    if (result.kind === 'failed') useKernel.setState({ failed: { ...result, source: ran.source } });
    else useKernel.setState({ good: { job: ran, result }, failed: null });
    setStoredKey(ranKey);
  }, [newest]);
  useEffect(() => () => useKernel.setState(useKernel.getInitialState()), []);
  return storedKey !== key;
}
