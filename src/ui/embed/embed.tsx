import { type ReactNode, useDeferredValue, useEffect, useState } from 'react';
import { InputError } from '../../sampler/input-error.ts';
import { decodeLink, linkTo } from '../../scene/link.ts';
import { storedSources } from '../../scene/scene-file.ts';
import { Stage, useShownControls } from '../present/stage.tsx';
import { getScene, startWith, useScene } from '../state/scene-store.ts';
import { startGpu, useGpu } from '../views/gpu-store.ts';
import { Notices } from '../widgets/notices.tsx';
import './embed.css';

const PLAYGROUND = location.href.split(/[?#]/)[0];

function Footer({ href, children }: { href: string; children?: ReactNode }): ReactNode {
  return (
    <footer className="row spread">
      <h1>
        <a href={href} target="_blank" rel="noopener">
          Open in Texelscope
        </a>
      </h1>
      {children}
    </footer>
  );
}

function Embed(): ReactNode {
  const [first] = useState(getScene);
  const scene = useDeferredValue(useScene((current) => current));
  const needsGpu = useShownControls('embed').shown.includes('comparison');
  useEffect(() => {
    if (needsGpu && !useGpu.getState().status) void startGpu();
  }, [needsGpu]);
  return (
    <div className="app embed">
      <Stage setting="embed" />
      <Footer href={linkTo(scene, PLAYGROUND)}>
        <small className="muted">Ctrl + wheel zooms</small>
        <button type="button" className="quiet" onClick={() => startWith(first)}>
          Reset
        </button>
      </Footer>
      <Notices />
    </div>
  );
}

/** The compact page for a frame. It has only its address: it neither reads nor saves the visitor's work. */
export function embedPage(): ReactNode {
  // The plain wheel belongs to the page around the frame, so the views never hear of it.
  addEventListener(
    'wheel',
    (event) => !event.ctrlKey && !event.metaKey && event.stopPropagation(),
    {
      capture: true,
      passive: true,
    },
  );
  addEventListener('hashchange', () => location.reload());
  try {
    const scene = decodeLink(location.hash);
    if (storedSources(scene).length > 0) {
      throw new InputError("This embed's texels are too large for its address, so it lacks them.");
    }
    startWith(scene);
    return <Embed />;
  } catch (error) {
    return (
      <div className="app embed">
        <main className="failure">
          <p role="alert">{(error as Error).message}</p>
        </main>
        <Footer href={PLAYGROUND} />
      </div>
    );
  }
}
