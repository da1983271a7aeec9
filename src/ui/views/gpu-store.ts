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
  useGpu.setState({ status: { kind: 'unable', why: 'This build has no GPU back end.' } });
}

export const useReadyGpu = (): Gpu | null =>
  useGpu(({ gpu, status }) => (status?.kind === 'ready' ? gpu : null));
