import { lazy, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ExportMenu } from '../export/export-menu.tsx';
import { LessonsMenu } from '../lessons/lessons-menu.tsx';
import { PasteButton } from '../paste/paste-button.tsx';
import { PresentButton } from '../present/present-button.tsx';
import { SceneMenu } from '../saving/scene-menu.tsx';
import { CopyLink } from '../sharing/copy-link.tsx';
import { setPage, usePage } from '../state/page-store.ts';
import { history, redo, undo } from '../state/scene-store.ts';
import { toggleTheme } from '../state/theme.ts';
import { Guard } from '../widgets/guard.tsx';

const ShortcutList = lazy(() => import('./shortcut-list.tsx'));

function UndoButtons(): ReactNode {
  const canUndo = useStore(history, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(history, ({ futureStates }) => futureStates.length > 0);
  return (
    <>
      <button type="button" className="quiet" disabled={!canUndo} onClick={undo}>
        Undo
      </button>
      <button type="button" className="quiet" disabled={!canRedo} onClick={redo}>
        Redo
      </button>
    </>
  );
}

export function Header(): ReactNode {
  const showsShortcuts = usePage((page) => page.showsShortcuts);
  return (
    <header className="header row wrap">
      <h1>Texelscope</h1>
      <p className="muted tagline">CUDA texture sampling, bit for bit</p>
      <div className="header-actions row wrap">
        <PasteButton />
        <LessonsMenu />
        <SceneMenu />
        <UndoButtons />
        <PresentButton />
        <button
          type="button"
          className="quiet"
          aria-label="Switch between light and dark"
          onClick={toggleTheme}
        >
          ◐
        </button>
        <button
          type="button"
          className="quiet"
          aria-label="Keyboard shortcuts"
          onClick={() => setPage({ showsShortcuts: true })}
        >
          ?
        </button>
        <ExportMenu />
        <CopyLink />
        {showsShortcuts && (
          <Guard name="The shortcut list">
            <ShortcutList />
          </Guard>
        )}
      </div>
    </header>
  );
}
