import { type ReactNode, useState } from 'react';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { replaceWith } from './value-edits.ts';

export function ReplaceValues({ texture }: { texture: TextureSpec }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const replace = (): Promise<void> =>
    replaceWith(texture, text).then(
      () => setOpen(false),
      (error: Error) => setProblem(error.message),
    );
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Replace all…
      </button>
      {isOpen && (
        <Dialog title={`Replace the values of ${texture.name}`} onClose={() => setOpen(false)}>
          <p>
            Paste rows from a spreadsheet, CSV or a C initializer. The texture takes their size.
          </p>
          <textarea
            className="pasted-values"
            aria-label="Values"
            rows={8}
            placeholder={'{ {0, 1, 2},\n  {3, 4, 5} }'}
            value={text}
            onChange={({ target }) => {
              setText(target.value);
              setProblem('');
            }}
          />
          {problem && <p role="alert">{problem}</p>}
          <button type="button" className="primary" onClick={replace}>
            Replace
          </button>
        </Dialog>
      )}
    </>
  );
}
