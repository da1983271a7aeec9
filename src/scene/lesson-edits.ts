import { InputError } from '../sampler/input-error.ts';
import { MAX_STEPS } from './lesson-spec.ts';
import { MAX_SCENE_BYTES, type Scene, type StepScene } from './scene.ts';

export type OwnLesson = Extract<Scene['lesson'], { kind: 'own' }>;
export type OwnStep = OwnLesson['steps'][number];
export type LessonScene = Scene & { lesson: OwnLesson };

export const hasOwnLesson = (scene: Scene): scene is LessonScene => scene.lesson?.kind === 'own';

export function stepSceneOf({ lesson: _, controls: __, ...scene }: Scene): StepScene {
  return scene;
}

/** Whether they differ in more than where the camera is. */
export function scenesDiffer(a: Scene, b: Scene): boolean {
  const [first, second] = [a, b].map((scene) =>
    JSON.stringify(stepSceneOf(scene), (key, value) => (key === 'camera' ? undefined : value)),
  );
  return first !== second;
}

export const plainStep = (scene: Scene): OwnStep => ({
  caption: '',
  question: null,
  scene: stepSceneOf(scene),
});

/** A lesson whose one step is this scene. */
export function newLesson(scene: Scene): LessonScene {
  return { ...scene, lesson: { kind: 'own', title: '', step: 0, steps: [plainStep(scene)] } };
}

/** Shows one of the lesson's steps, as it is stored. */
export function atStep(
  { lesson, controls }: LessonScene,
  step: number,
  steps = lesson.steps,
): LessonScene {
  return { ...steps[step].scene, lesson: { ...lesson, step, steps }, controls };
}

/** Puts these after the current step, and shows the first of them. */
export function withSteps(scene: LessonScene, added: readonly OwnStep[]): LessonScene {
  const { step, steps } = scene.lesson;
  if (steps.length + added.length > MAX_STEPS) {
    throw new InputError(`A lesson has at most ${MAX_STEPS} steps.`);
  }
  const longer = atStep(scene, step + 1, steps.toSpliced(step + 1, 0, ...added));
  // Half the limit leaves room for later edits, so that the lesson's file will still open.
  if (JSON.stringify(longer).length > MAX_SCENE_BYTES / 2) {
    throw new InputError(
      `A lesson's settings and small uploads take at most ${MAX_SCENE_BYTES / 2 ** 21} MiB: start a second lesson.`,
    );
  }
  return longer;
}

/** The lesson must have another step. */
export function withoutStep(scene: LessonScene): LessonScene {
  const { step, steps } = scene.lesson;
  return atStep(scene, Math.min(step, steps.length - 2), steps.toSpliced(step, 1));
}

export function withStepMoved(scene: LessonScene, to: number): LessonScene {
  const { step, steps } = scene.lesson;
  return atStep(scene, to, steps.toSpliced(step, 1).toSpliced(to, 0, steps[step]));
}
