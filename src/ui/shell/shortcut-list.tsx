import type { ReactNode } from 'react';
import { setPage } from '../state/page-store.ts';
import { Dialog } from '../widgets/dialog.tsx';

const SHORTCUTS: Record<string, Record<string, string>> = {
  Anywhere: {
    'Ctrl+Z, Ctrl+Shift+Z': 'Undo, redo (⌘ on a Mac)',
    'Ctrl+V': 'Load a copied image or grid of numbers',
    Tab: 'Go to the next control or view',
    '?': 'Show this list',
  },
  'In a view': {
    Arrows: 'Move the probe',
    'Alt+arrows': 'Move the probe by 1/256 of a texel',
    'Shift+arrows': 'Pan',
    '+ and −': 'Zoom around the probe',
    '0': 'Fit the texture',
    'Page Up, Page Down': 'Go to the previous or next slice',
    'Shift+drag': 'Draw the line for the profile plot',
  },
  'On a texture in the list': { F2: 'Rename it' },
  'While presenting': {
    '← and →': 'Go to the previous or next step',
    'Page Down': 'Show the answer, then the next step',
    Escape: 'Stop presenting',
  },
};

export default function ShortcutList(): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={() => setPage({ showsShortcuts: false })}>
      {Object.entries(SHORTCUTS).map(([place, shortcuts]) => (
        <table key={place} className="shortcuts">
          <caption>{place}</caption>
          <tbody>
            {Object.entries(shortcuts).map(([keys, action]) => (
              <tr key={keys}>
                <th scope="row">
                  <kbd>{keys}</kbd>
                </th>
                <td>{action}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Dialog>
  );
}
