import { lazy, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useIsAsking } from '../lessons/current-step.ts';
import { usePage } from '../state/page-store.ts';
import { useScene } from '../state/scene-store.ts';
import { TexturesPane } from '../textures/textures-pane.tsx';
import { Uploads } from '../upload/uploads.tsx';
import { Guard } from '../widgets/guard.tsx';
import { Notices } from '../widgets/notices.tsx';
import { useMedia } from '../widgets/use-media.ts';
import { Details } from './details.tsx';
import { Header } from './header.tsx';
import { LessonPane, ProbePane, QuestionPane, ViewsPane } from './panes.tsx';
import { TexelKeeper } from './texel-keeper.ts';
import './shell.css';

const PastePane = lazy(() => import('../paste/paste-pane.tsx'));
const Present = lazy(() => import('../present/present.tsx'));

function Middle(): ReactNode {
  const isNarrow = useMedia('(max-width: 1000px)');
  const hasLesson = useScene(({ lesson }) => lesson !== null);
  if (isNarrow) {
    return (
      <>
        <div className="views-area">
          <ViewsPane />
        </div>
        <div className="details-area">
          <Details />
        </div>
      </>
    );
  }
  return (
    <Group key={String(hasLesson)} orientation="vertical">
      <Panel minSize={320}>
        <ViewsPane />
      </Panel>
      <Separator className="separator" aria-label="Height of the views" />
      <Panel defaultSize={hasLesson ? '24%' : '30%'} minSize={36}>
        <Details />
      </Panel>
    </Group>
  );
}

function Workspace({ isAsking }: { isAsking: boolean }): ReactNode {
  return (
    <main className="workspace" data-asking={isAsking || undefined}>
      {isAsking && <QuestionPane />}
      <section className="side textures-area stack" aria-label="Textures">
        <Guard name="The texture settings">
          <TexturesPane />
        </Guard>
        <Guard name="Texel storage">
          <TexelKeeper />
        </Guard>
      </section>
      {!isAsking && <Middle />}
      {!isAsking && <ProbePane />}
    </main>
  );
}

function Playground(): ReactNode {
  const isAsking = useIsAsking();
  const showsCode = useScene(({ code }) => code.isShown) && !isAsking;
  return (
    <div className="app">
      <Header />
      <LessonPane canLeave />
      {showsCode ? (
        <Guard name="The code checker">
          <PastePane />
        </Guard>
      ) : (
        <Workspace isAsking={isAsking} />
      )}
      {!showsCode && <Uploads />}
    </div>
  );
}

export function App(): ReactNode {
  const isPresenting = usePage((page) => page.isPresenting);
  return (
    <>
      {isPresenting ? (
        <Guard name="Present mode">
          <Present />
        </Guard>
      ) : (
        <Playground />
      )}
      <Notices />
    </>
  );
}
