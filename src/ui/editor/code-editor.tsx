import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
} from 'react';
import { clamp } from '../../sampler/clamp.ts';
import { editorTheme } from './editor-theme.ts';
import { replacesSelection } from './replaces-selection.ts';
import './editor.css';

/** Offsets into the text, or a whole line, counted from 1. */
type Place = { from: number; to: number } | { line: number };
export type Mark = Place & { severity: 'error' | 'warning' | 'note'; message: string };

export interface EditorHandle {
  /** Selects the place, scrolls to it and takes the focus. */
  show(place: Place): void;
}

interface Props {
  /** The accessible name. */
  label: string;
  /** Lines end in `\n`. */
  value: string;
  onChange(value: string): void;
  /** Underlines. They move with edits until a new array arrives. */
  marks: readonly Mark[];
  hint?: string;
  /** A change to a text of a length that this refuses is dropped. */
  allowsLength?(length: number): boolean;
  ref?: Ref<EditorHandle>;
}

const fromProps = Annotation.define<true>();

function rangeOf(doc: Text, place: Place): { from: number; to: number } {
  if (!('line' in place)) {
    return { from: Math.min(place.from, doc.length), to: Math.min(place.to, doc.length) };
  }
  const { to, text } = doc.line(clamp(place.line, 1, doc.lines));
  return { from: to - text.trimStart().length, to };
}

function diagnosticOf(doc: Text, mark: Mark): Diagnostic {
  const severity = mark.severity === 'note' ? 'info' : mark.severity;
  return { ...rangeOf(doc, mark), severity, message: mark.message };
}

/** A C++ editor. Tab moves the focus, as everywhere else. Import it from lazy modules only. */
export function CodeEditor(props: Props): ReactNode {
  const { label, value, onChange, marks, hint = '', allowsLength, ref } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const report = useEffectEvent(onChange);
  const allows = useEffectEvent((length: number) => allowsLength?.(length) ?? true);
  const firstValue = useEffectEvent(() => value);

  useEffect(() => {
    const element = host.current as HTMLDivElement;
    // In a shadow root CodeMirror adopts its style sheets, which a strict policy allows.
    const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      cpp(),
      editorTheme,
      replacesSelection,
      placeholder(hint),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorState.changeFilter.of(({ docChanged, newDoc }) => !docChanged || allows(newDoc.length)),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = docChanged && !transactions.some((step) => step.annotation(fromProps));
        if (isTyped) report(state.doc.toString());
      }),
    ];
    const state = EditorState.create({ doc: firstValue(), extensions });
    const editor = new EditorView({ state, root, parent: root });
    // From outside, these events seem to come from a plain div: keep them from the page's shortcuts.
    editor.dom.addEventListener('keydown', (event) => {
      if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
    });
    editor.dom.addEventListener('paste', (event) => event.stopPropagation());
    view.current = editor;
    return () => editor.destroy();
  }, [label, hint]);

  useEffect(() => {
    const editor = view.current as EditorView;
    const { doc } = editor.state;
    if (doc.toString() === value) return;
    const changes = { from: 0, to: doc.length, insert: value };
    editor.dispatch({ changes, annotations: fromProps.of(true) });
  }, [value]);

  useEffect(() => {
    const editor = view.current as EditorView;
    const diagnostics = marks.map((mark) => diagnosticOf(editor.state.doc, mark));
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
  }, [marks]);

  useImperativeHandle(ref, () => ({
    show(place) {
      const editor = view.current as EditorView;
      const { from, to } = rangeOf(editor.state.doc, place);
      editor.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      editor.focus();
    },
  }));

  return <div className="code-editor" ref={host} />;
}
