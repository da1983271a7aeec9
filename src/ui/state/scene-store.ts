import { produce } from 'immer';
import { temporal } from 'zundo';
import { create } from 'zustand';
import { firstScene } from '../../scene/first-scene.ts';
import { type Scene, selectedTexture, textureById } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';

const UNDO_STEPS = 500;
/** Edits with the same `merge` key, this close together, are one undo step. */
const MERGE_MS = 800;

export const sceneStore = create<{ scene: Scene }>()(
  temporal(() => ({ scene: firstScene() }), { limit: UNDO_STEPS }),
);
export const history = sceneStore.temporal;

export const getScene = (): Scene => sceneStore.getState().scene;

export function useScene<T>(select: (scene: Scene) => T): T {
  return sceneStore(({ scene }) => select(scene));
}

export const useSelectedTexture = (): TextureSpec | undefined => useScene(selectedTexture);

let lastMerge: { key: string; time: number } | null = null;

function commit(scene: Scene, isUndoStep: boolean): void {
  if (scene === getScene()) return;
  if (!isUndoStep) history.getState().pause();
  sceneStore.setState({ scene });
  history.getState().resume();
}

type Change = (draft: Scene) => void;

const changed = (change: Change): Scene => produce(getScene(), (draft) => void change(draft));

/** One undo step. A drag, a slider or typing passes a `merge` key, and its run of edits is one. */
export function edit(change: Change, merge?: string): void {
  const scene = changed(change);
  if (scene === getScene()) return;
  const time = performance.now();
  const continues =
    lastMerge !== null && lastMerge.key === merge && time - lastMerge.time < MERGE_MS;
  lastMerge = merge ? { key: merge, time } : null;
  commit(scene, !continues);
}

/** A change of where the user looks, such as a pan or the selection: it is no undo step. */
export function look(change: Change): void {
  commit(changed(change), false);
}

export function editTexture(
  id: number,
  change: (texture: TextureSpec, scene: Scene) => void,
  merge?: string,
): void {
  edit((scene) => {
    const texture = textureById(scene, id);
    if (texture) change(texture, scene);
  }, merge && `${merge} ${id}`);
}

const opened = new WeakSet<Scene>();

/** Whether a scene came from elsewhere and is untouched: it is then other work than the one before. */
export const isFreshlyOpened = (scene: Scene): boolean => opened.has(scene);

/** Opens other work, such as a link or an example, as one undo step. The work so far stays saved. */
export function openScene(scene: Scene): void {
  lastMerge = null;
  opened.add(scene);
  commit(scene, true);
}

/** An edit that was worked out as a whole new scene. */
export function replaceScene(scene: Scene): void {
  lastMerge = null;
  commit(scene, true);
}

/** The scene that the page starts with. */
export function startWith(scene: Scene): void {
  commit(scene, false);
}

export function undo(): void {
  lastMerge = null;
  history.getState().undo();
}

export function redo(): void {
  lastMerge = null;
  history.getState().redo();
}
