import { lazy, type ReactNode, useEffect } from 'react';
import { LESSONS } from '../../lessons/catalogue.ts';
import { hasOwnLesson, scenesDiffer } from '../../scene/lesson-edits.ts';
import { reportProblem } from '../state/notices.ts';
import { useScene } from '../state/scene-store.ts';
import { Guard } from '../widgets/guard.tsx';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { type CurrentStep, loadLesson, useLessons, usePlace } from './current-step.ts';
import { backToWork, goToStep, keepSceneOnly, resetStep, startLesson } from './moves.ts';
import { StepBody } from './step-body.tsx';
import './lessons.css';

const LessonEditor = lazy(() => import('./lesson-editor.tsx'));

function Leave(): ReactNode {
  return (
    <Menu className="quiet" label="Leave">
      <MenuItem hint="As it was before the lesson" onPick={() => backToWork().catch(reportProblem)}>
        Back to my work
      </MenuItem>
      <MenuItem hint="Without the lesson" onPick={keepSceneOnly}>
        Keep this scene
      </MenuItem>
    </Menu>
  );
}

/** Buttons stay enabled at the ends, so that the focus isn't lost there. */
function Stepper({ step: { index, count } }: { step: CurrentStep }): ReactNode {
  return (
    <div className="row">
      <button type="button" aria-disabled={index === 0} onClick={() => goToStep(index - 1)}>
        Back
      </button>
      <span role="status">
        Step {index + 1} of {count}
      </span>
      <button type="button" aria-disabled={index === count - 1} onClick={() => goToStep(index + 1)}>
        Next
      </button>
    </div>
  );
}

function Start({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <button type="button" onClick={() => startLesson(id).catch(reportProblem)}>
      {children}
    </button>
  );
}

function edit({ index }: CurrentStep): void {
  goToStep(index);
  useLessons.setState({ isEditing: true });
}

/** The scene's lesson. `canLeave` is for the playground: there, it can also be edited. */
export default function LessonBar({ canLeave }: { canLeave: boolean }): ReactNode {
  const scene = useScene((current) => current);
  const place = usePlace();
  const isEditing = useLessons((state) => state.isEditing) && canLeave && hasOwnLesson(scene);
  const id = scene.lesson?.kind === 'builtIn' ? scene.lesson.id : '';
  useEffect(() => {
    if (place.kind === 'loading') void loadLesson(id);
  }, [place.kind, id]);
  const number = LESSONS.findIndex((lesson) => lesson.id === id);

  if (place.kind === 'missing') {
    return (
      <section className="lesson-bar lesson-head row wrap" aria-label="Lesson">
        <p>{place.why} The scene is just as the link has it.</p>
        {number >= 0 && <Start id={id}>Start the lesson</Start>}
        {canLeave && <Leave />}
      </section>
    );
  }
  if (place.kind !== 'step') return null;
  const { step } = place;
  const following = number >= 0 && step.index === step.count - 1 && LESSONS[number + 1];
  const isChanged = !isEditing && scenesDiffer(scene, step.scene);
  return (
    <section className="lesson-bar" aria-label="Lesson">
      <div className="lesson-head row wrap">
        <h2>{step.title}</h2>
        <Stepper step={step} />
        {following && canLeave && <Start id={following.id}>Then: {following.title}</Start>}
        <div className="lesson-actions row wrap">
          {isChanged && (
            <small className="muted">
              {step.isOwn
                ? 'Your changes last until the next step.'
                : "The text is about the step's own settings."}
            </small>
          )}
          {(isChanged || (step.asks && !isEditing)) && (
            <button type="button" className="quiet" onClick={() => resetStep(step.key, step.index)}>
              Reset step
            </button>
          )}
          {step.isOwn && canLeave && (
            <button
              type="button"
              className={isEditing ? 'primary' : 'quiet'}
              onClick={() =>
                isEditing
                  ? useLessons.setState({ isEditing: false, verdicts: new Map() })
                  : edit(step)
              }
            >
              {isEditing ? 'Done' : 'Edit'}
            </button>
          )}
          {canLeave && <Leave />}
        </div>
      </div>
      <Guard key={String(isEditing || step.key)} name="This step">
        {isEditing ? <LessonEditor scene={scene} /> : <StepBody step={step} />}
      </Guard>
    </section>
  );
}
