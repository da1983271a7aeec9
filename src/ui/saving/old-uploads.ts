import type { Scene } from '../../scene/scene.ts';
import { blockBytes, storedSources } from '../../scene/scene-file.ts';
import { getScene, history, sceneStore } from '../state/scene-store.ts';
import { texels } from '../texels/texels.ts';
import { listWork } from './saved-work.ts';

/** The most that undo holds of uploads that the scene no longer uses. */
const UNDO_BYTES = 2 ** 30;

const hashesOf = (scene: Scene): string[] => storedSources(scene).map(({ hash }) => hash);

/** How many of the newest past scenes undo can afford to keep. */
export function affordableSteps(
  past: readonly Scene[],
  present: Scene,
  budget = UNDO_BYTES,
): number {
  const held = new Set(hashesOf(present));
  let bytes = 0;
  const tooDear = past.toReversed().findIndex((scene) => {
    for (const source of storedSources(scene).filter(({ hash }) => !held.has(hash))) {
      held.add(source.hash);
      bytes += blockBytes(source);
    }
    return bytes > budget;
  });
  return tooDear < 0 ? past.length : tooDear;
}

export async function dropOldUploads(): Promise<void> {
  const saved = await listWork().catch(() => []);
  const { pastStates, futureStates } = history.getState();
  const kept = pastStates.slice(
    pastStates.length -
      affordableSteps(
        pastStates.map(({ scene }) => scene as Scene),
        getScene(),
      ),
  );
  history.setState({ pastStates: kept });
  const scenes = [getScene(), ...[...kept, ...futureStates].map(({ scene }) => scene as Scene)];
  await texels.dropBlocksExcept([
    ...new Set([...scenes.flatMap(hashesOf), ...saved.flatMap(({ hashes }) => hashes)]),
  ]);
}

export function capOldUploads(): void {
  sceneStore.subscribe(({ scene }, previous) => {
    if (String(hashesOf(scene)) !== String(hashesOf(previous.scene))) void dropOldUploads();
  });
}
