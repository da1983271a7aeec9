import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useLessons } from '../lessons/current-step.ts';
import { LessonsMenu } from '../lessons/lessons-menu.tsx';
import { setPage } from '../state/page-store.ts';
import { look, useScene } from '../state/scene-store.ts';
import { Menu } from '../widgets/menu.tsx';
import { ControlPicker } from './control-picker.tsx';
import { listenWhilePresenting } from './present-keys.ts';
import { Stage, useShownControls } from './stage.tsx';
import './present.css';

/** How much larger than usual everything is: 1.3 times at 1024 × 768, and 1.7 at 1920 × 1080. */
function magnify(): void {
  const factor = Math.max(
    Math.min(innerWidth / 780, innerHeight / 590, 0.85 + innerWidth / 2250),
    1.15,
  );
  document.documentElement.style.setProperty('--magnify', factor.toFixed(2));
}

export default function Present(): ReactNode {
  const { chosen } = useShownControls('present');
  const hasLesson = useScene(({ lesson }) => lesson !== null);
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const ended = new AbortController();
    useLessons.setState({ isEditing: false });
    listenWhilePresenting(ended.signal);
    addEventListener('resize', magnify, { signal: ended.signal });
    magnify();
    return () => {
      ended.abort();
      document.documentElement.style.removeProperty('--magnify');
    };
  }, []);
  useEffect(() => bar.current?.focus(), []);
  return (
    <div className="app presenting">
      <header ref={bar} className="present-bar row wrap" tabIndex={-1}>
        <h1>Texelscope</h1>
        {hasLesson && <span className="muted">← and → change the step</span>}
        <div className="header-actions row wrap">
          <LessonsMenu />
          <Menu className="quiet" label="Controls">
            <ControlPicker
              chosen={chosen}
              onChange={(controls) => look((scene) => Object.assign(scene, { controls }))}
            />
          </Menu>
          <button type="button" className="quiet" onClick={() => setPage({ isPresenting: false })}>
            Stop presenting <kbd className="muted">Esc</kbd>
          </button>
        </div>
      </header>
      <Stage setting="present" />
    </div>
  );
}
