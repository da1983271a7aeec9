import { lazy, type ReactNode } from 'react';
import { TextureProbe } from '../probe/probe-pane.tsx';
import { ProbeExplainer } from '../probe/use-probes.ts';
import { useScene } from '../state/scene-store.ts';
import { Views } from '../views/views.tsx';
import { FixedBanner } from '../warnings/compare-fixed.tsx';
import { Guard } from '../widgets/guard.tsx';

// The panes that the playground, Present mode and an embed lay out, each in its own way.

const KernelProbe = lazy(() => import('../kernel/kernel-probe.tsx'));
const LessonBar = lazy(() => import('../lessons/lesson-bar.tsx'));
const Question = lazy(() => import('../lessons/question.tsx'));

export function ViewsPane(): ReactNode {
  return (
    <Guard name="The views">
      <div className="with-banner">
        <Views />
        <FixedBanner />
      </div>
    </Guard>
  );
}

export function ProbePane(): ReactNode {
  const isKernel = useScene(({ view }) => view.mode === 'kernel');
  return (
    <section className="side probe-area stack" aria-label="Probe">
      <h2>Probe</h2>
      <Guard name="The probe">
        <ProbeExplainer />
        {isKernel ? <KernelProbe /> : <TextureProbe />}
      </Guard>
    </section>
  );
}

export function LessonPane({ canLeave }: { canLeave: boolean }): ReactNode {
  const hasLesson = useScene(({ lesson }) => lesson !== null);
  return <Guard name="The lesson">{hasLesson && <LessonBar canLeave={canLeave} />}</Guard>;
}

export function QuestionPane(): ReactNode {
  return (
    <div className="question-area">
      <Guard name="The question">
        <Question />
      </Guard>
    </div>
  );
}
