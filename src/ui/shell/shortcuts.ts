import { setPage } from '../state/page-store.ts';
import { redo, undo } from '../state/scene-store.ts';

/** Where the user types, keys keep their usual meaning. */
export function isTyping({ target }: Event): boolean {
  const typable =
    'textarea, [contenteditable="true"], input:not([type="radio"], [type="checkbox"], [type="range"])';
  return target instanceof Element && target.matches(typable);
}

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    if (event.key === '?' && !isTyping(event)) setPage({ showsShortcuts: true });
    const key = event.key?.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y'))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
}
