import { gpuQuiet, keepContext } from './context.ts';
import { Device, unableResult } from './device.ts';
import type { Gpu, GpuResult, GpuStatus } from './job.ts';
import { inTurn } from './turns.ts';

/** `onStatus` is first called before this returns. */
export function createGpu(canvas: HTMLCanvasElement, onStatus: (status: GpuStatus) => void): Gpu {
  const keeper = keepContext(canvas, (renderer) => new Device(renderer), onStatus);

  function enqueue(
    count: number,
    work: (device: Device) => Promise<GpuResult[]>,
    signal?: AbortSignal,
  ): Promise<GpuResult[]> {
    return inTurn(() => {
      signal?.throwIfAborted();
      return keeper.run(work).catch((error) => new Array(count).fill(unableResult(error)));
    });
  }

  return {
    fetch: async (job) => (await enqueue(1, (device) => device.fetch(job)))[0],
    draw: (frame, signal) =>
      enqueue(frame.tiles.length, (device) => device.draw(frame, signal), signal),
    quiet: () => keeper.run((device) => gpuQuiet(device.gl)).catch(() => undefined),
    keepOnly: (keys) => keeper.current?.texels.keepOnly(keys),
    dispose: keeper.dispose,
  };
}
