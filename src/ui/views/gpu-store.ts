import { create } from 'zustand';
import type { Gpu, GpuStatus } from '../../gpu/job.ts';

/** One canvas for the page's life, so that shaders and uploads outlast a change of view. */
export const gpuCanvas = document.createElement('canvas');
gpuCanvas.ariaHidden = 'true';

/** Both are null while three.js loads. */
export const useGpu = create<{ gpu: Gpu | null; status: GpuStatus | null }>(() => ({
  gpu: null,
  status: null,
}));

export async function startGpu(): Promise<void> {
  try {
    const { createGpu } = await import('../../gpu/gpu.ts');
    useGpu.setState({ gpu: createGpu(gpuCanvas, (status) => useGpu.setState({ status })) });
  } catch (error) {
    const why = `The GPU view didn't start: ${(error as Error).message}`;
    useGpu.setState({ status: { kind: 'unable', why } });
  }
}

export const useReadyGpu = (): Gpu | null =>
  useGpu(({ gpu, status }) => (status?.kind === 'ready' ? gpu : null));
