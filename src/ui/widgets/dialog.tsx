import { type ReactNode, useEffect, useId, useRef } from 'react';
import { countDialogs } from '../state/notices.ts';
import { Notices } from './notices.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  className?: string;
  children: ReactNode;
}

/** Modal for as long as it is mounted. */
export function Dialog({ title, onClose, className, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    countDialogs(1);
    return () => {
      countDialogs(-1);
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} className={className} aria-labelledby={titleId} onClose={onClose}>
      <div className="row spread">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="quiet" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </div>
      {children}
      <Notices isInDialog />
    </dialog>
  );
}
