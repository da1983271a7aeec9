import { type ReactNode, type Ref, useEffect, useMemo, useRef } from 'react';
import type { CodeFinding } from '../../cuda/check.ts';
import type { SourceFile } from '../../scene/pasted-code.ts';
import { CodeEditor, type EditorHandle, type Mark } from '../editor/code-editor.tsx';
import { setText } from './code-actions.ts';

const HINT = 'Paste CUDA code here, or drop its files. A fragment or a whole forum post will do.';

/** Each change of the scene is packed into the address, which takes a while for this much text. */
const LONG_TEXT = 20_000;
const REST_MS = 300;

interface Props {
  file: SourceFile;
  findings?: readonly CodeFinding[];
  ref: Ref<EditorHandle>;
}

export function FileEditor({ file: { name, text }, findings, ref }: Props): ReactNode {
  const marks = useMemo(
    () =>
      (findings ?? [])
        .filter(({ file }) => file === name)
        .map(
          (each): Mark => ({
            line: each.line,
            severity: each.severity,
            message: `${each.name}: ${each.headline}. Fix: ${each.fix.label}.`,
          }),
        ),
    [findings, name],
  );
  const unsaved = useRef<{ save: () => void; timer: number }>(null);
  const flush = useRef(() => {
    clearTimeout(unsaved.current?.timer);
    unsaved.current?.save();
    unsaved.current = null;
  }).current;
  useEffect(() => {
    addEventListener('beforeunload', flush);
    return () => removeEventListener('beforeunload', flush);
  }, [flush]);

  const onChange = (typed: string): void => {
    clearTimeout(unsaved.current?.timer);
    unsaved.current = {
      save: () => setText(name, typed),
      timer: window.setTimeout(flush, REST_MS),
    };
    if (typed.length < LONG_TEXT) flush();
  };
  return (
    <div className="paste-editor" onBlurCapture={flush}>
      <CodeEditor
        ref={ref}
        label="CUDA source"
        hint={HINT}
        value={text}
        marks={marks}
        onChange={onChange}
      />
    </div>
  );
}
