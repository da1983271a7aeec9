import { create } from 'zustand';
import type { Span } from '../../cuda/kernel/kernel-error.ts';
import type { KernelSpec } from '../../scene/kernel-spec.ts';
import { edit } from '../state/scene-store.ts';
import type { Failed, Finished, KernelJob } from './kernel-runner.ts';

export type Pixel = [number, number];

/** What the kernel's views share with the probe and the warnings. It is empty in other modes. */
interface KernelState {
  /** The last job that ran to its end on the CPU. */
  good: { job: KernelJob; result: Finished } | null;
  /** Why the newest job didn't. */
  failed: (Failed & { source: string }) | null;
  /** The pixel under the pointer. */
  hover: Pixel | null;
  /** The index of the slider that plays. */
  playing: number | null;
  /** A place that the editor is asked to select. */
  shown: Span | null;
}

export const useKernel = create<KernelState>(() => ({
  good: null,
  failed: null,
  hover: null,
  playing: null,
  shown: null,
}));

export function editKernel(change: Partial<KernelSpec>, merge?: string): void {
  edit(({ kernel }) => Object.assign(kernel, change), merge && `kernel ${merge}`);
}

export function showInEditor({ from, to }: Span): void {
  useKernel.setState({ shown: { from, to } });
}

/** The pixel nearest to `[x, y]` that the output has; by default the probed one. */
export function pixelIn(
  { width, height, probe }: KernelSpec,
  pixel: readonly number[] | null = probe,
): Pixel {
  const [x, y] = pixel ?? [width / 2, height / 2];
  const within = (place: number, length: number): number =>
    Math.min(Math.max(Math.floor(place), 0), length - 1);
  return [within(x, width), within(y, height)];
}
