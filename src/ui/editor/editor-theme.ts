import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: 'var(--code-keyword)' },
  { tag: tags.typeName, color: 'var(--code-type)' },
  { tag: [tags.literal, tags.string], color: 'var(--code-literal)' },
  { tag: tags.comment, color: 'var(--code-comment)' },
]);

const theme = EditorView.theme({
  '&': { flex: '1', minWidth: '0', maxHeight: 'inherit' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.55', overflow: 'auto' },
  '.cm-content': { caretColor: 'currentColor' },
  '.cm-gutters': { background: 'transparent', color: 'var(--code-comment)', border: 'none' },
  '.cm-placeholder': { color: 'var(--code-comment)' },
  '.cm-tooltip': { background: 'Canvas', color: 'CanvasText', maxWidth: '32em' },
});

/** The colours are variables of editor.css, so they follow the page's theme. */
export const editorTheme: Extension = [theme, syntaxHighlighting(highlighting)];
