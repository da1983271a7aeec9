import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { lineOf } from '../../cuda/kernel/kernel-error.ts';
import { kernelSource } from '../../cuda/kernel/source.ts';
import { countText } from '../../sampler/count-text.ts';
import { identifiers } from '../../scene/identifiers.ts';
import { MAX_KERNEL_LENGTH } from '../../scene/kernel-spec.ts';
import { CodeEditor, type EditorHandle, type Mark } from '../editor/code-editor.tsx';
import { reportProblem } from '../state/notices.ts';
import { useScene } from '../state/scene-store.ts';
import { CodeText } from '../warnings/code-text.tsx';
import { SEVERITY_MARKS } from '../warnings/finding-item.tsx';
import { editKernel, showInEditor, useKernel } from './kernel-store.ts';

function allowsLength(length: number): boolean {
  if (length <= MAX_KERNEL_LENGTH) return true;
  reportProblem(
    `That doesn't fit: a kernel has at most ${countText(MAX_KERNEL_LENGTH)} characters.`,
  );
  return false;
}

function Status(): ReactNode {
  const failed = useKernel((state) => state.failed);
  const hasPicture = useKernel(({ good }) => good !== null);
  const inexact = useKernel(({ good }) => good?.result.inexact.join('`, `'));
  const names = useScene((scene) => [...identifiers(scene).values()].join('`, `'));
  if (!failed) {
    const scope = `Runs for each pixel \`x\`, \`y\`${names && `, with \`${names}\``}.`;
    const rounding = ' Each float operation is rounded and none is fused, as with `-fmad=false`.';
    const caveat = inexact ? ` A real GPU's \`${inexact}\` can differ in the last bits.` : '';
    return (
      <span className="muted">
        <CodeText text={scope + rounding + caveat} />
      </span>
    );
  }
  const { span, source, message, blocked } = failed;
  return (
    <span className="kernel-error" role="alert">
      <span aria-hidden>{SEVERITY_MARKS.error} </span>
      {span && (
        <button type="button" className="kernel-line" onClick={() => showInEditor(span)}>
          Line {lineOf(source, span)}
        </button>
      )}{' '}
      <CodeText text={message} />
      {hasPicture && !blocked && <span className="muted"> The last good picture stays.</span>}
    </span>
  );
}

export function KernelEditor(): ReactNode {
  const source = useScene(kernelSource);
  const good = useKernel((state) => state.good);
  const failed = useKernel((state) => state.failed);
  const shown = useKernel((state) => state.shown);
  const editor = useRef<EditorHandle>(null);
  useEffect(() => {
    if (shown) editor.current?.show(shown);
  }, [shown]);

  const found = useMemo((): Mark[] => {
    const notes = failed
      ? [{ span: failed.span, severity: 'error' as const, message: failed.message }]
      : (good?.result.warnings ?? []).map((warning) => ({
          ...warning,
          message: `${warning.headline}. ${warning.why}`,
        }));
    return notes.flatMap(({ span, severity, message }) =>
      span ? { ...span, severity, message: message.replaceAll('`', '') } : [],
    );
  }, [good, failed]);
  // Marks for an older text would be out of place; those in the editor move with the typing.
  const current = useRef(found);
  if ((failed?.source ?? good?.job.source) === source) current.current = found;
  const marks = current.current;

  return (
    <>
      <CodeEditor
        ref={editor}
        label="Kernel source"
        hint="return tex2D<float>(tex, x + 0.5f, y + 0.5f);"
        value={source}
        onChange={(typed) => editKernel({ source: typed }, 'source')}
        {...{ marks, allowsLength }}
      />
      <small className="kernel-status">
        <Status />
      </small>
    </>
  );
}
