import { useEffect } from 'react';
import { useBindingFold } from '../binding/binding-fold.ts';
import type { ControlId } from '../present/chosen-controls.ts';

interface Target {
  /** As the screen calls it. */
  name: string;
  /** What Present mode and an embed must show for it to be there. */
  needs?: ControlId;
  /** It shows results, so it is away while a question is open. */
  isResult?: boolean;
}

const sampler = (name: ControlId): Target => ({ name, needs: name });
const binding = (name: string): Target => ({ name, needs: 'binding' });

/** What a step can point at, by a control's `data-topic` or a pane's accessible name. */
export const TARGETS: Record<string, Target> = {
  Probe: { name: 'Probe', needs: 'working', isResult: true },
  'CPU reference': { name: 'The view', isResult: true },
  Difference: { name: 'Difference', needs: 'comparison', isResult: true },
  lod: { name: 'lod', isResult: true },
  Textures: { name: 'Textures', needs: 'textures' },
  format: { name: 'Texel', needs: 'data' },
  filterMode: sampler('filterMode'),
  'addressMode[0]': sampler('addressMode[0]'),
  'addressMode[1]': sampler('addressMode[1]'),
  borderColor: sampler('borderColor'),
  readMode: sampler('readMode'),
  normalizedCoords: sampler('normalizedCoords'),
  api: binding('API'),
  bound: binding('bound'),
  lateModes: binding('Modes set after…'),
  storage: binding('Storage'),
  channelDesc: binding('Channel descriptor'),
  rows: binding('Rows'),
  pitch: binding('pitchInBytes'),
  sizeInBytes: binding('sizeInBytes'),
  mipmapFilterMode: binding('mipmapFilterMode'),
  maxMipmapLevelClamp: binding('maxMipmapLevelClamp'),
  copy: binding("The reference's files"),
  compiler: binding('Bind compiled by'),
  helper: binding('Helper gets it'),
  lookup: binding('Looked up by'),
  builtFor: binding('Built with -arch'),
};

const find = (target: string): HTMLElement | null =>
  document.querySelector(`[data-topic="${target}"]`) ??
  document.querySelector(`main [aria-label="${target}"]`);

export function goToTarget(target: string): void {
  if (TARGETS[target].needs === 'binding') useBindingFold.setState({ isOpen: true });
  const element = find(target);
  const field =
    element?.querySelector<HTMLElement>('[role="application"], input:checked') ??
    element?.querySelector<HTMLElement>('input, select, button');
  (field ?? element)?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest' });
}

/** Scrolls only the target's own column: the page stays where the student is reading. */
function bringIntoColumn(element: HTMLElement): void {
  const column = element.closest('.side');
  if (!column) return;
  const [box, room] = [element.getBoundingClientRect(), column.getBoundingClientRect()];
  const margin = room.height / 8;
  if (element !== column && (box.top < room.top || box.bottom > room.bottom - margin)) {
    column.scrollTop += box.top - room.top - Math.max((room.height - box.height) / 2, 4);
  }
}

/** Keeps a mark on the target, however often its pane is rebuilt. A new `layout` finds it afresh. */
export function usePointing(target: string | undefined, layout: string): void {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new layout may have moved the target
  useEffect(() => {
    if (!target) return;
    useBindingFold.setState({ isOpen: TARGETS[target].needs === 'binding' });
    let marked: HTMLElement | null = null;
    const mark = (): void => {
      if (marked?.isConnected) return;
      marked = find(target);
      marked?.toggleAttribute('data-pointed', true);
      if (marked) bringIntoColumn(marked);
    };
    const observer = new MutationObserver(mark);
    observer.observe(document.body, { childList: true, subtree: true });
    mark();
    return () => {
      observer.disconnect();
      marked?.removeAttribute('data-pointed');
    };
  }, [target, layout]);
}
