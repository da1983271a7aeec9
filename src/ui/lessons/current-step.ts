import { create } from 'zustand';
import { LESSONS } from '../../lessons/catalogue.ts';
import type { Step } from '../../lessons/lesson.ts';
import { atStep, hasOwnLesson, type LessonScene } from '../../scene/lesson-edits.ts';
import type { Scene } from '../../scene/scene.ts';
import { useScene } from '../state/scene-store.ts';

/** How a student's prediction went. Null if they asked to see the answer. */
export type Verdict = { isRight: boolean; text: string } | null;

interface LessonState {
  /** By id: a built-in lesson's steps, or why they didn't load. */
  loaded: ReadonlyMap<string, readonly Step[] | Error>;
  /** By step key. Links leave these out, so that each reader is asked afresh. */
  verdicts: ReadonlyMap<string, Verdict>;
  /** A teacher's lesson is being written, not taken. */
  isEditing: boolean;
}

export const useLessons = create<LessonState>(() => ({
  loaded: new Map(),
  verdicts: new Map(),
  isEditing: false,
}));

/** A step of either kind of lesson. */
export interface CurrentStep extends Omit<Step, 'id' | 'points' | 'why'> {
  key: string;
  title: string;
  index: number;
  count: number;
  points?: Step['points'];
  why: Step['why'] | string;
  /** A teacher wrote it, so its texts are plain. */
  isOwn: boolean;
}

export type Place =
  | { kind: 'none' | 'loading' }
  | { kind: 'missing'; why: string }
  | { kind: 'step'; step: CurrentStep };

export function builtInScene(id: string, step: Step, controls: Scene['controls']): Scene {
  return { ...step.scene, lesson: { kind: 'builtIn', id, step: step.id }, controls };
}

function ownStep(scene: LessonScene): CurrentStep {
  const { title, step: index, steps } = scene.lesson;
  const { caption, question } = steps[index];
  return {
    key: JSON.stringify([title, index, caption, question]),
    title: title || 'Untitled lesson',
    index,
    count: steps.length,
    isOwn: true,
    scene: atStep(scene, index),
    text: caption,
    asks: question?.kind,
    prompt: question?.prompt,
    why: question?.why ?? '',
  };
}

export function placeOf(scene: Scene, loaded = useLessons.getState().loaded): Place {
  if (hasOwnLesson(scene)) return { kind: 'step', step: ownStep(scene) };
  if (scene.lesson?.kind !== 'builtIn') return { kind: 'none' };
  const { id, step: stepId } = scene.lesson;
  const title = LESSONS.find((lesson) => lesson.id === id)?.title;
  if (!title) return { kind: 'missing', why: "This link's lesson isn't in this release." };
  const steps = loaded.get(id);
  if (!steps) return { kind: 'loading' };
  if (steps instanceof Error) return { kind: 'missing', why: steps.message };
  const index = steps.findIndex((step) => step.id === stepId);
  if (index < 0) return { kind: 'missing', why: `This step is no longer part of “${title}”.` };
  const step = { ...steps[index], scene: builtInScene(id, steps[index], scene.controls) };
  const key = `${id} ${stepId}`;
  return { kind: 'step', step: { ...step, key, title, index, count: steps.length, isOwn: false } };
}

export async function loadLesson(id: string): Promise<readonly Step[] | Error | undefined> {
  const steps = await LESSONS.find((lesson) => lesson.id === id)
    ?.load()
    .then(
      (module) => module.default,
      () => new Error("The lesson didn't load: check the connection, and reload the page."),
    );
  if (steps) useLessons.setState(({ loaded }) => ({ loaded: new Map(loaded).set(id, steps) }));
  return steps;
}

export function usePlace(): Place {
  const loaded = useLessons((state) => state.loaded);
  return placeOf(
    useScene((scene) => scene),
    loaded,
  );
}

/** A lesson that is still loading may be about to ask, so it counts too. */
export function isAsking(scene: Scene, state = useLessons.getState()): boolean {
  const place = placeOf(scene, state.loaded);
  if (place.kind !== 'step') return place.kind === 'loading';
  const { asks, key, isOwn } = place.step;
  return asks !== undefined && !state.verdicts.has(key) && !(isOwn && state.isEditing);
}

/** While this holds, nothing that shows a fetch's result may be on the screen. */
export function useIsAsking(): boolean {
  const state = useLessons();
  return useScene((scene) => isAsking(scene, state));
}

export function answer(key: string, verdict: Verdict): void {
  useLessons.setState(({ verdicts }) => ({ verdicts: new Map(verdicts).set(key, verdict) }));
}
