import { type ReactNode, useMemo } from 'react';

import { type Cause, causeScene, searchSymptoms } from '../../rules/symptoms/search.ts';
import { notify } from '../state/notices.ts';
import { setPage } from '../state/page-store.ts';
import { openScene } from '../state/scene-store.ts';
import { CodeText } from './code-text.tsx';

export default function SymptomResults({
  query,
  onOpen,
}: {
  query: string;
  onOpen(): void;
}): ReactNode {
  const causes = useMemo(() => searchSymptoms(query), [query]);
  const open = (cause: Cause): void => {
    openScene(causeScene(cause));
    setPage({ hover: null });
    notify(
      `${cause.title.replaceAll('`', '')}: this example shows it. Undo brings your scene back.`,
    );
    onOpen();
  };
  return (
    <fieldset className="causes" aria-label="Likely causes">
      <p className="muted" role="status">
        {causes.length > 0
          ? 'Likeliest first. Each opens an example.'
          : 'No known cause matches that. Try the error’s own text, or words such as “all zeros”, “shifted”, “garbage” or “differs from my CPU code”.'}
      </p>
      {causes.map((cause) => (
        <button key={cause.id} type="button" className="menu-item" onClick={() => open(cause)}>
          <strong>
            <CodeText text={cause.title} />
          </strong>
          <span className="muted">
            <CodeText text={cause.summary} />
          </span>
        </button>
      ))}
    </fieldset>
  );
}
