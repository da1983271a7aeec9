import { lazy, type ReactNode } from 'react';
import { Guard } from '../widgets/guard.tsx';
import { useDropAndPaste } from './drop-and-paste.ts';
import { setUploads, useUploads } from './upload-store.ts';
import './upload.css';

const RawDialog = lazy(() => import('./raw-dialog.tsx'));
const CapturesDialog = lazy(() => import('./captures-dialog.tsx'));

/** All that loading shows above the page: the drop target, progress, a refusal and the dialogs. */
export function Uploads(): ReactNode {
  const isOver = useDropAndPaste();
  const { loading, refusal, question, captures } = useUploads();
  return (
    <aside aria-label="Loading files">
      {isOver && (
        <div className="drop-target">
          <strong>Drop to add a texture</strong>
          <span>An image, a volume, a grid of numbers, or the slices of a stack</span>
        </div>
      )}
      {loading && (
        <div className="notice upload-status row">
          <span>{loading.label}</span>
          {/* Some formats are decoded after all has been read, or read twice. */}
          <progress
            aria-label={loading.label}
            value={loading.progress < 1 ? loading.progress : undefined}
          />
          <button type="button" disabled={!loading.cancel} onClick={loading.cancel ?? undefined}>
            Cancel
          </button>
        </div>
      )}
      {refusal && (
        <div className="notice upload-status row" role="alert">
          <span>{refusal.message}</span>
          {refusal.question && (
            <button
              type="button"
              onClick={() => setUploads({ refusal: null, question: refusal.question })}
            >
              Set the layout…
            </button>
          )}
          <button
            type="button"
            className="quiet"
            aria-label="Dismiss"
            onClick={() => setUploads({ refusal: null })}
          >
            ✕
          </button>
        </div>
      )}
      <Guard name="The dialog">
        {question && <RawDialog {...question} />}
        {captures && <CapturesDialog {...captures} />}
      </Guard>
    </aside>
  );
}
