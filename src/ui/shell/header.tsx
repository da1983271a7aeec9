import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SceneMenu } from '../saving/scene-menu.tsx';
import { CopyLink } from '../sharing/copy-link.tsx';
import { history, redo, undo } from '../state/scene-store.ts';
import { toggleTheme } from '../state/theme.ts';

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
  return (
    <header className="header row wrap">
      <h1>Texelscope</h1>
      <p className="muted tagline">CUDA texture sampling, bit for bit</p>
      <div className="header-actions row wrap">
        <SceneMenu />
        <UndoButtons />
        <button
          type="button"
          className="quiet"
          aria-label="Switch between light and dark"
          onClick={toggleTheme}
        >
          ◐
        </button>
        <CopyLink />
      </div>
    </header>
  );
}
