import type { ReactNode } from 'react';
import { setPage } from '../state/page-store.ts';

let hasPresented = false;

/** The playground is built anew after a presentation, and the focus returns to where it began. */
function takeFocusBack(button: HTMLElement | null): void {
  if (!button || !hasPresented) return;
  hasPresented = false;
  button.focus();
}

function present(): void {
  hasPresented = true;
  setPage({ isPresenting: true });
}

export function PresentButton(): ReactNode {
  return (
    <button ref={takeFocusBack} type="button" className="quiet" onClick={present}>
      Present
    </button>
  );
}
