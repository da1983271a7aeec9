import { lazy, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { TextureProbe } from '../probe/probe-pane.tsx';
import { ProbeExplainer } from '../probe/use-probes.ts';
import { useScene } from '../state/scene-store.ts';
import { TexturesPane } from '../textures/textures-pane.tsx';
import { Uploads } from '../upload/uploads.tsx';
import { Views } from '../views/views.tsx';
import { FixedBanner } from '../warnings/compare-fixed.tsx';
import { Guard } from '../widgets/guard.tsx';
import { Notices } from '../widgets/notices.tsx';
import { useMedia } from '../widgets/use-media.ts';
import { Details } from './details.tsx';
import { Header } from './header.tsx';
import { TexelKeeper } from './texel-keeper.ts';
import './shell.css';

const PastePane = lazy(() => import('../paste/paste-pane.tsx'));
const KernelProbe = lazy(() => import('../kernel/kernel-probe.tsx'));

function Middle(): ReactNode {
  const isNarrow = useMedia('(max-width: 1000px)');
  const views = (
    <Guard name="The views">
      <div className="with-banner">
        <Views />
        <FixedBanner />
      </div>
    </Guard>
  );
  if (isNarrow) {
    return (
      <>
        <div className="views-area">{views}</div>
        <div className="details-area">
          <Details />
        </div>
      </>
    );
  }
  return (
    <Group className="middle" orientation="vertical">
      <Panel minSize={320}>{views}</Panel>
      <Separator className="separator" aria-label="Height of the views" />
      <Panel defaultSize="30%" minSize={36}>
        <Details />
      </Panel>
    </Group>
  );
}

function Workspace(): ReactNode {
  const isKernel = useScene(({ view }) => view.mode === 'kernel');
  return (
    <main className="workspace">
      <section className="side textures-area stack" aria-label="Textures">
        <Guard name="The texture settings">
          <TexturesPane />
        </Guard>
        <Guard name="Texel storage">
          <TexelKeeper />
        </Guard>
      </section>
      <Middle />
      <section className="side probe-area stack" aria-label="Probe">
        <h2>Probe</h2>
        <Guard name="The probe">
          <ProbeExplainer />
          {isKernel ? <KernelProbe /> : <TextureProbe />}
        </Guard>
      </section>
    </main>
  );
}

export function App(): ReactNode {
  const showsCode = useScene(({ code }) => code.isShown);
  return (
    <div className="app">
      <Header />
      {showsCode ? (
        <Guard name="The code checker">
          <PastePane />
        </Guard>
      ) : (
        <Workspace />
      )}
      {!showsCode && <Uploads />}
      <Notices />
    </div>
  );
}
