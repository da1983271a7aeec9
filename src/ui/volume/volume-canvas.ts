import { create } from 'zustand';
import { keepContext } from '../../gpu/context.ts';
import type { GpuStatus } from '../../gpu/job.ts';
import { inTurn } from '../../gpu/turns.ts';
import { VolumeRenderer } from '../../gpu/volume/volume-renderer.ts';
import { useGpu } from '../views/gpu-store.ts';

/** One canvas for the page's life: browsers allow few WebGL contexts. */
const canvas = document.createElement('canvas');
canvas.ariaHidden = 'true';

export const mountVolumeCanvas = (element: HTMLElement | null): void =>
  element?.replaceChildren(canvas);

/** A context that returns has a new status. */
export const useVolumeStatus = create<{ status?: GpuStatus }>(() => ({}));

const context = inTurn(async () => {
  await useGpu.getState().gpu?.quiet();
  return keepContext(
    canvas,
    (renderer) => new VolumeRenderer(renderer),
    (status) => useVolumeStatus.setState({ status }),
  );
});

export function withVolumeRenderer<T>(work: (renderer: VolumeRenderer) => Promise<T>): Promise<T> {
  return inTurn(async () => (await context).run(work));
}
