import { answer, isAsking, placeOf } from '../lessons/current-step.ts';
import { goToStep } from '../lessons/moves.ts';
import { isTyping } from '../shell/shortcuts.ts';
import { setPage } from '../state/page-store.ts';
import { getScene } from '../state/scene-store.ts';

/** A remote control sends the page keys. */
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };
const USES_ARROWS = '[role="application"], [type="radio"], [type="range"], select';

/** Listens until the signal aborts. */
export function listenWhilePresenting(signal: AbortSignal): void {
  // A control that was reached by Tab keeps its arrow keys; one that was only clicked doesn't.
  let cameByTab = false;
  const onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (key === 'Tab') cameByTab = true;
    if (document.querySelector(':popover-open, dialog[open]')) return;
    if (key === 'Escape') setPage({ isPresenting: false });
    const place = placeOf(getScene());
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isControl = cameByTab && target instanceof Element && target.matches(USES_ARROWS);
    const movesCaret = isTyping(event) && key.startsWith('Arrow');
    if (place.kind !== 'step' || !(key in STEPS) || isModified || isControl || movesCaret) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'PageDown' && isAsking(getScene())) answer(place.step.key, null);
    else goToStep(place.step.index + STEPS[key]);
  };
  addEventListener('keydown', onKey, { capture: true, signal });
  addEventListener('pointerdown', () => (cameByTab = false), { capture: true, signal });
}
