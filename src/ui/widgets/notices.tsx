import type { ReactNode } from 'react';
import { dismiss, useNotices } from '../state/notices.ts';

/** A dialog shows these too, since it makes the page behind it inert. */
export function Notices(): ReactNode {
  const { notices } = useNotices();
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
