import { type ReactNode, useLayoutEffect } from 'react';
import {
  hasOwnLesson,
  type LessonScene,
  type OwnLesson,
  type OwnStep,
  stepSceneOf,
  withoutStep,
  withStepMoved,
} from '../../scene/lesson-edits.ts';
import { MAX_CAPTION_LENGTH, MAX_TITLE_LENGTH } from '../../scene/lesson-spec.ts';
import type { StepScene } from '../../scene/scene.ts';
import { edit, look, replaceScene } from '../state/scene-store.ts';
import { Select } from '../widgets/select.tsx';
import { AddStep } from './add-step.tsx';
import { goToStep } from './moves.ts';

const QUESTION_OPTIONS = [
  { value: 'none', label: 'No question' },
  { value: 'value', label: "Predict the probe's value" },
  { value: 'picture', label: 'Predict the picture' },
  { value: 'open', label: 'An open question' },
] as const;

function editLesson(change: (step: OwnStep, lesson: OwnLesson) => void, merge?: string): void {
  edit((draft) => {
    if (hasOwnLesson(draft)) change(draft.lesson.steps[draft.lesson.step], draft.lesson);
  }, merge);
}

/** While a lesson is edited, each change of the scene is a change of its current step. */
function useSceneAsStep(scene: LessonScene): void {
  useLayoutEffect(() => {
    const live = stepSceneOf(scene);
    const kept = scene.lesson.steps[scene.lesson.step].scene;
    if ((Object.keys(live) as (keyof StepScene)[]).every((key) => live[key] === kept[key])) return;
    look((draft) => {
      if (hasOwnLesson(draft)) draft.lesson.steps[draft.lesson.step].scene = live;
    });
  }, [scene]);
}

interface TextFieldProps {
  label: string;
  value: string;
  hint: string;
  onChange(value: string): void;
}

function TextField({ label, value, hint, onChange }: TextFieldProps): ReactNode {
  return (
    <label className="field">
      <span className="muted">{label}</span>
      <textarea
        rows={2}
        maxLength={MAX_CAPTION_LENGTH}
        placeholder={hint}
        value={value}
        onChange={({ target }) => onChange(target.value.slice(0, MAX_CAPTION_LENGTH))}
      />
    </label>
  );
}

function StepActions({ scene }: { scene: LessonScene }): ReactNode {
  const { step, steps } = scene.lesson;
  const action = (name: string, isPossible: boolean, act: () => LessonScene): ReactNode => (
    <button
      type="button"
      aria-disabled={!isPossible}
      onClick={() => isPossible && replaceScene(act())}
    >
      {name}
    </button>
  );
  return (
    <>
      <Select
        label="Step"
        options={steps.map(({ caption }, value) => ({
          value,
          label: `${value + 1}. ${caption.slice(0, 24) || 'No caption'}`,
        }))}
        value={step}
        onChange={goToStep}
      />
      <AddStep />
      {action('Move earlier', step > 0, () => withStepMoved(scene, step - 1))}
      {action('Move later', step < steps.length - 1, () => withStepMoved(scene, step + 1))}
      {action('Delete step', steps.length > 1, () => withoutStep(scene))}
    </>
  );
}

export default function LessonEditor({ scene }: { scene: LessonScene }): ReactNode {
  useSceneAsStep(scene);
  const { title, step: index, steps } = scene.lesson;
  const { caption, question } = steps[index];
  const setQuestion = (field: 'prompt' | 'why') => (text: string) =>
    editLesson(
      (step) => Object.assign(step.question ?? {}, { [field]: text }),
      `${field} ${index}`,
    );
  return (
    <div className="lesson-editor stack">
      <div className="row wrap">
        <input
          aria-label="Title"
          placeholder="The lesson's title"
          maxLength={MAX_TITLE_LENGTH}
          value={title}
          onChange={({ target }) =>
            editLesson((_, lesson) => {
              lesson.title = target.value.slice(0, MAX_TITLE_LENGTH);
            }, 'title')
          }
        />
        <StepActions scene={scene} />
        <Select
          label="Kind of question"
          options={QUESTION_OPTIONS}
          value={question?.kind ?? 'none'}
          onChange={(kind) =>
            editLesson((step) => {
              step.question = kind === 'none' ? null : { prompt: '', why: '', ...question, kind };
            })
          }
        />
      </div>
      <div className="lesson-texts">
        <TextField
          label="Caption"
          hint="What should the student know, or look at?"
          value={caption}
          onChange={(text) =>
            editLesson((step) => Object.assign(step, { caption: text }), `caption ${index}`)
          }
        />
        {question && (
          <>
            <TextField
              label="Question"
              hint={
                question.kind === 'open'
                  ? 'The results stay hidden until the student asks for them.'
                  : 'Optional. The answer and the wrong choices are worked out for you.'
              }
              value={question.prompt}
              onChange={setQuestion('prompt')}
            />
            <TextField
              label="Explanation"
              hint="Optional. Shown after the answer."
              value={question.why}
              onChange={setQuestion('why')}
            />
          </>
        )}
      </div>
      <small className="muted">
        This step shows the scene below, as you leave it. Copy link, or a scene file, shares the
        whole lesson.
      </small>
    </div>
  );
}
