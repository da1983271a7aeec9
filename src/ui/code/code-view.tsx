import { memo, type ReactNode, useEffect, useMemo, useRef } from 'react';
import { changesIn } from '../../export/cuda/changes.ts';
import type { CodeFile } from '../../export/cuda/lines.ts';

const TOKEN =
  /((?<=^|\s)\/\/ .*|(?<=^|\s)# .*)|("[^"]*"|\b\d[\w.]*)|(#\w+|\b(?:__\w+__|const|static|extern|template|class|void|if|else|for|do|while|return|sizeof|def|import|from|as)\b)/;
const TOKEN_CLASSES = [undefined, 'comment', 'literal', 'keyword'];

const Line = memo(({ text, isNew }: { text: string; isNew: boolean }): ReactNode => {
  const parts = text.split(TOKEN).map((part, index) => {
    const kind = TOKEN_CLASSES[index % TOKEN_CLASSES.length];
    return part && kind ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one line never move
      <span key={index} className={kind}>
        {part}
      </span>
    ) : (
      part
    );
  });
  return isNew ? (
    <mark>
      {parts}
      {'\n'}
    </mark>
  ) : (
    <>
      {parts}
      {'\n'}
    </>
  );
});

/** Scrolls the code, and not the page around it. */
function reveal(view: HTMLElement | null, selector: string, margin: number): void {
  const target = view?.querySelector<HTMLElement>(selector);
  if (!view || !target) return;
  const top = target.offsetTop - view.scrollTop;
  const isInSight = margin > 0 && top >= 0 && top + target.offsetHeight <= view.clientHeight;
  if (!isInSight) view.scrollTop = target.offsetTop - margin * view.clientHeight;
}

interface CodeViewProps {
  files: readonly CodeFile[];
  /** Lines that these lack are marked. */
  earlier: readonly CodeFile[];
  /** The texture whose code is scrolled to. */
  selected: number;
}

export const CodeView = memo(({ files, earlier, selected }: CodeViewProps): ReactNode => {
  const view = useRef<HTMLElement>(null);
  const marked = useMemo(
    () => files.map((file) => ({ name: file.name, sections: changesIn(file, earlier) })),
    [files, earlier],
  );
  const own = `[data-section$=" ${selected}"]`;
  useEffect(() => reveal(view.current, `[data-section="host ${selected}"]`, 0), [selected]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only new marks move the view
  useEffect(() => {
    reveal(view.current, view.current?.querySelector(`${own} mark`) ? `${own} mark` : 'mark', 0.4);
  }, [marked]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section className="code-view" aria-label="Code" tabIndex={0} ref={view}>
      {marked.map(({ name, sections }) => (
        <div key={name}>
          {marked.length > 1 && <h3>{name}</h3>}
          {sections.map(({ id, lines }) => (
            <pre key={id} data-section={id}>
              {lines
                .filter(({ change }) => change !== 'removed')
                .map(({ text, change }, index) => (
                  // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat
                  <Line key={index} text={text} isNew={change === 'added' && text !== ''} />
                ))}
            </pre>
          ))}
        </div>
      ))}
    </section>
  );
});
