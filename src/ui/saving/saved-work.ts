import { createStore, del, get, update, values } from 'idb-keyval';
import { parseScene, type Scene } from '../../scene/scene.ts';
import { storedHashes } from '../../scene/scene-file.ts';

export interface SavedWork {
  id: string;
  savedAt: number;
  /** Changes with each save, so that a tab can tell if another has saved since. */
  revision: string;
  title: string;
  /** The stored blocks that it needs. */
  hashes: string[];
  /** In the format version of the release that saved it. */
  scene: unknown;
}

export type Slot = Pick<SavedWork, 'id' | 'revision'>;

const store = createStore('texelscope-work', 'scenes');

const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Newest first. */
export async function listWork(): Promise<SavedWork[]> {
  return (await values<SavedWork>(store)).sort((a, b) => b.savedAt - a.savedAt);
}

export const findWork = (id: string): Promise<SavedWork | undefined> => get(id, store);
export const deleteWork = (id: string): Promise<void> => del(id, store);
export const sceneOfWork = (work: SavedWork): Scene => parseScene(work.scene);

function titleOf({ lesson, textures }: Scene): string {
  if (lesson?.kind === 'own') return `Lesson: ${lesson.title || 'untitled'}`;
  return textures.map(({ name }) => name).join(', ') || 'No textures';
}

/** Saves over the slot if nobody else has since, and otherwise beside it. */
export async function saveWork(scene: Scene, slot: Slot | null): Promise<Slot> {
  const work: SavedWork = {
    id: slot?.id ?? randomId(),
    savedAt: Date.now(),
    revision: randomId(),
    title: titleOf(scene).slice(0, 120),
    hashes: storedHashes(scene),
    scene,
  };
  let isTaken = false;
  await update<SavedWork>(
    work.id,
    (old) => {
      isTaken = old !== undefined && old.revision !== slot?.revision;
      return old && isTaken ? old : work;
    },
    store,
  );
  return isTaken ? saveWork(scene, null) : { id: work.id, revision: work.revision };
}
