import { type DragEvent, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import type { Place } from '../../rules/code/quantity.ts';
import type { EditorHandle } from '../editor/code-editor.tsx';
import { reportProblem } from '../state/notices.ts';
import { useScene } from '../state/scene-store.ts';
import { SEVERITY_MARKS } from '../warnings/finding-item.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import { addFiles, filesOf, openInPlayground, setText } from './code-actions.ts';
import { ReportView, verdictOf } from './code-report.tsx';
import { FileControls, PlatformChoice } from './code-toolbar.tsx';
import { EXAMPLE } from './example.ts';
import { FileEditor } from './file-editor.tsx';
import { showCode } from './paste-button.tsx';
import { hasText, useReport } from './use-report.ts';
import './paste.css';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer.types.includes('Files');

/** The editor and its report, in the place of the playground. */
export default function PastePane(): ReactNode {
  const code = useScene((scene) => scene.code);
  const checked = useReport(code);
  const { report, problem } = hasText(code) ? (checked ?? {}) : {};
  const files = filesOf(code);
  const [shown, setShown] = useState<Partial<Place>>({ line: 0 });
  const file = files.find(({ name }) => name === shown.file) ?? files[0];
  const editor = useRef<EditorHandle>(null);
  const showFile = useCallback((name?: string) => name && setShown({ file: name }), []);
  const showPlace = useCallback(({ file, line }: Place) => setShown({ file, line }), []);
  useEffect(() => {
    if (shown.line !== undefined)
      editor.current?.show(shown.line ? { line: shown.line } : { from: 0, to: 0 });
  }, [shown]);

  const takeFiles = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop')
      addFiles([...event.dataTransfer.files]).then(showFile, reportProblem);
  };
  const tabs = files.map(({ name }, index) => {
    const worst = ['error', 'warning']
      .map((severity) =>
        report?.findings.find((each) => each.file === name && each.severity === severity),
      )
      .find(Boolean);
    const mark = worst && (
      <span className={`badge severity ${worst.severity}`} role="img" aria-label={worst.severity}>
        {' '}
        {SEVERITY_MARKS[worst.severity]}
      </span>
    );
    return {
      id: String(index),
      title: (
        <>
          {name}
          {mark}
        </>
      ),
    };
  });
  return (
    <main
      className="paste"
      onDragEnterCapture={takeFiles}
      onDragOverCapture={takeFiles}
      onDropCapture={takeFiles}
    >
      <section className="paste-source" aria-label="Pasted code">
        <div className="row wrap spread">
          <FileControls name={file.name} onShow={showFile} />
          <PlatformChoice code={code} />
        </div>
        <Tabs
          label="Source files"
          tabs={tabs}
          current={String(files.indexOf(file))}
          onChange={(id) => showFile(files[Number(id)].name)}
        >
          <FileEditor key={file.name} ref={editor} file={file} findings={report?.findings} />
        </Tabs>
      </section>
      <section
        className="paste-report stack"
        aria-label="Warnings"
        aria-busy={checked?.code !== code}
      >
        <div className="row wrap spread">
          <h2>Warnings</h2>
          <div className="row wrap">
            <button type="button" onClick={() => showCode(false)}>
              Back to the scene
            </button>
            <button
              type="button"
              className="primary"
              disabled={!report?.assumptions}
              onClick={() => openInPlayground().catch(reportProblem)}
            >
              Open in playground
            </button>
          </div>
        </div>
        <p role="status" className={problem ? 'unreadable' : undefined}>
          {problem ??
            (report
              ? verdictOf(report)
              : hasText(code)
                ? 'Checking…'
                : 'Mistakes are underlined as you type. The code stays in this browser.')}
        </p>
        {report && <ReportView report={report} onShow={showPlace} />}
        {!hasText(code) && (
          <div>
            <button type="button" onClick={() => setText(file.name, EXAMPLE)}>
              Try an example
            </button>
          </div>
        )}
      </section>
    </main>
  );
}
