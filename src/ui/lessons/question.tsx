import { type ReactNode, useMemo } from 'react';
import type { QuestionKind } from '../../scene/lesson-spec.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { useScene } from '../state/scene-store.ts';
import { CodeText } from '../warnings/code-text.tsx';
import { Guard } from '../widgets/guard.tsx';
import { type Task, useNewest } from '../widgets/use-newest.ts';
import { type Choice, choicesFor } from './choices.ts';
import { answer, type CurrentStep, usePlace, type Verdict } from './current-step.ts';
import { probeCall } from './fetched.ts';
import { StepText } from './step-text.tsx';
import { drawFetched, StillPicture } from './stills.tsx';
import { drawStoredAlone, drawStoredWithProbe } from './stored-texels.ts';
import { storedViews } from './stored-views.ts';
import './question.css';

const isShort = ({ text }: Choice): boolean => text.length < 24;

function verdictOn(picked: Choice, choices: readonly Choice[], kind: QuestionKind): Verdict {
  const isValue = (choice: Choice): boolean => kind === 'value' && isShort(choice);
  const right = choices.find(({ when }) => when === null) as Choice;
  const truth = isValue(right) ? `It is ${right.text}.` : '';
  if (picked === right) return { isRight: true, text: truth };
  const slip = `You get ${isValue(picked) ? picked.text : 'that'} ${picked.when}.`;
  return { isRight: false, text: `${truth} ${slip}`.trim() };
}

interface AskingProps {
  step: CurrentStep;
  kind: QuestionKind;
  scene: Scene;
}

function Choices({ step: { key, rivals }, kind, scene }: AskingProps): ReactNode {
  const task = useMemo(
    (): Task<{ scene: Scene; choices: Choice[] }> => async (publish) =>
      publish({ scene, choices: await choicesFor(scene, kind, rivals) }),
    [scene, kind, rivals],
  );
  const found = useNewest(task);
  const isCurrent = found?.scene === scene;
  if (isCurrent && found.choices.length < 2) {
    return <p className="muted">Think of your answer first: there are no wrong ones to offer.</p>;
  }
  return (
    <div className={`choices ${kind}`} aria-busy={!isCurrent}>
      {found?.choices.map((choice, index) => (
        <button
          key={choice.when}
          type="button"
          className={kind === 'value' && !isShort(choice) ? 'long' : undefined}
          aria-label={kind === 'picture' ? `${'ABCD'[index]}: ${choice.text}` : undefined}
          onClick={() => isCurrent && answer(key, verdictOn(choice, found.choices, kind))}
        >
          {kind === 'value' ? (
            choice.text
          ) : (
            <>
              <span>
                <strong>{'ABCD'[index]}</strong> {isShort(choice) && choice.text}
              </span>
              <StillPicture scene={choice.scene} draw={drawFetched} />
            </>
          )}
        </button>
      ))}
    </div>
  );
}

function StoredTexels({ scene, kind }: Omit<AskingProps, 'step'>): ReactNode {
  const views = useMemo(() => storedViews(scene, kind === 'value'), [scene, kind]);
  return (
    <figure className="stored-texels">
      <figcaption className="muted">The stored texels of {selectedTexture(scene)?.name}</figcaption>
      {views.map((view) => (
        <div key={view.caption}>
          {view.caption && <strong>{view.caption}</strong>}
          <StillPicture
            scene={view.scene}
            draw={kind === 'value' ? drawStoredWithProbe : drawStoredAlone}
          />
        </div>
      ))}
    </figure>
  );
}

/** Stands in for the views and the probe until the student has answered. It follows the settings. */
export default function Question(): ReactNode {
  const place = usePlace();
  const scene = useScene((current) => current);
  if (place.kind !== 'step' || !place.step.asks) return null;
  const { step } = place;
  const texture = selectedTexture(scene);
  // Choices are about one texture's fetches, and a kernel shows something else.
  const kind = texture && scene.view.mode !== 'kernel' ? place.step.asks : 'open';
  const call = texture && `\`${probeCall(scene, texture)}\``;
  const usual = {
    value: `What does ${call} return?`,
    picture: 'Which picture do the fetches give?',
    open: 'What do you expect to see?',
  };
  return (
    <section className={`question ${kind}`} aria-label="Question">
      <Guard key={step.key} name="The picture">
        {texture && <StoredTexels scene={scene} kind={kind} />}
      </Guard>
      <div className="asking">
        <h2>
          {step.prompt ? (
            <StepText text={step.prompt} isOwn={step.isOwn} />
          ) : (
            <CodeText text={usual[kind]} />
          )}
        </h2>
        {step.prompt && call && kind === 'value' && (
          <p>
            <CodeText text={call} />
          </p>
        )}
        <Guard key={step.key} name="The choices">
          {kind !== 'open' && <Choices step={step} kind={kind} scene={scene} />}
        </Guard>
        <button type="button" className="quiet skip" onClick={() => answer(step.key, null)}>
          Show the answer
        </button>
      </div>
    </section>
  );
}
