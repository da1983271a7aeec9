import { create } from 'zustand';
import type { Span } from '../../cuda/kernel/kernel-error.ts';
import type { Pixel } from '../../draw/kernel-view.ts';
import type { KernelSpec } from '../../scene/kernel-spec.ts';
import { edit } from '../state/scene-store.ts';
import type { Failed, Finished, KernelJob } from './kernel-runner.ts';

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
