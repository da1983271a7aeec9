import { EditorView } from '@codemirror/view';

/** The selection that an input replaces; the editor may not have heard of it yet. */
function replacedRange(view: EditorView): { from: number; to: number } {
  const { main } = view.state.selection;
  // Only Chrome gives a shadow root its own selection, and only Chrome needs this.
  const selection = (view.root as Partial<Document>).getSelection?.();
  if (!main.empty || !selection || selection.isCollapsed) return main;
  const target = selection.getRangeAt(0);
  return {
    from: view.posAtDOM(target.startContainer, target.startOffset),
    to: view.posAtDOM(target.endContainer, target.endOffset),
  };
}

/** Chrome gives text that is typed over a selection an inline style, which a strict policy refuses. */
export const replacesSelection = EditorView.domEventHandlers({
  beforeinput(event, view) {
    if (event.inputType !== 'insertText' || event.data === null) return false;
    const { from, to } = replacedRange(view);
    if (from === to) return false;
    const insert = view.state.toText(event.data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});
