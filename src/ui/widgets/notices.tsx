import type { ReactNode } from 'react';
import { dismiss, useNotices } from '../state/notices.ts';

/** An open dialog shows these in the page's place, since it makes the page inert. */
export function Notices({ isInDialog }: { isInDialog?: boolean }): ReactNode {
  const { notices, openDialogs } = useNotices();
  if (openDialogs > 0 && !isInDialog) return null;
  return (
    <div className="notices" role="status">
      {notices.map((notice) => (
        <div key={notice.text} className="notice row" role={notice.isProblem ? 'alert' : undefined}>
          <span>{notice.text}</span>
          <button
            type="button"
            className="quiet"
            aria-label="Dismiss"
            onClick={() => dismiss(notice)}
          >
            ✕
          </button>
        </div>
      ))}
    </div>
  );
}
