import { firstScene } from '../../scene/first-scene.ts';
import { atStep, hasOwnLesson, newLesson, scenesDiffer } from '../../scene/lesson-edits.ts';
import type { Scene } from '../../scene/scene.ts';
import { continueWork } from '../saving/autosave.ts';
import { listWork, sceneOfWork } from '../saving/saved-work.ts';
import { setPage } from '../state/page-store.ts';
import {
  getScene,
  isFreshlyOpened,
  look,
  openScene,
  replaceScene,
  sceneStore,
} from '../state/scene-store.ts';
import { builtInScene, loadLesson, placeOf, useLessons } from './current-step.ts';

/** What the user was working on when they opened a lesson, from the menu, a link or a file. */
let workBefore: Scene | null = null;
sceneStore.subscribe(({ scene }, previous) => {
  if (scene.lesson && !previous.scene.lesson && isFreshlyOpened(scene)) workBefore = previous.scene;
});

function enter(scene: Scene, isEditing: boolean): void {
  useLessons.setState({ verdicts: new Map(), isEditing });
  openScene(scene);
}

export async function startLesson(id: string): Promise<void> {
  const steps = await loadLesson(id);
  if (steps instanceof Error) throw steps;
  if (steps) enter(builtInScene(id, steps[0], null), false);
}

export const startOwnLesson = (): void => enter(newLesson(getScene()), true);

/** Shows a step as the lesson sets it. An index outside the lesson does nothing. */
export function goToStep(index: number): void {
  const scene = getScene();
  const place = placeOf(scene);
  if (place.kind !== 'step' || index < 0 || index >= place.step.count) return;
  setPage({ hover: null, showsFixed: false });
  if (hasOwnLesson(scene)) {
    // The lesson is one piece of work. Changes that the move drops stay within reach of undo.
    if (scenesDiffer(scene, place.step.scene)) replaceScene(atStep(scene, index));
    else look((draft) => Object.assign(draft, atStep(scene, index)));
  } else if (scene.lesson?.kind === 'builtIn') {
    const { id } = scene.lesson;
    const steps = useLessons.getState().loaded.get(id);
    if (Array.isArray(steps)) openScene(builtInScene(id, steps[index], scene.controls));
  }
}

/** Puts the step's settings back, and asks its question again. */
export function resetStep(key: string, index: number): void {
  goToStep(index);
  useLessons.setState(({ verdicts }) => ({
    verdicts: new Map([...verdicts].filter(([other]) => other !== key)),
  }));
}

export const keepSceneOnly = (): void => openScene({ ...getScene(), lesson: null });

/** In a tab that began in a lesson, that is the latest saved work outside any lesson. */
export async function backToWork(): Promise<void> {
  const before = workBefore && JSON.stringify(workBefore);
  const saved = (await listWork().catch(() => [])).find(({ scene }) =>
    before ? JSON.stringify(scene) === before : !(scene as Partial<Scene>).lesson,
  );
  openScene(saved ? sceneOfWork(saved) : { ...(workBefore ?? firstScene()) });
  if (saved) continueWork(saved);
}
