import type { Scene } from '../../scene/scene.ts';
import { storedHashes } from '../../scene/scene-file.ts';
import { getScene, history, sceneStore } from '../state/scene-store.ts';
import { texels } from '../texels/texels.ts';
import { listWork } from './saved-work.ts';
import { affordableSteps } from './undo-budget.ts';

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
    ...new Set([...scenes.flatMap(storedHashes), ...saved.flatMap(({ hashes }) => hashes)]),
  ]);
}

export function capOldUploads(): void {
  sceneStore.subscribe(({ scene }, previous) => {
    if (String(storedHashes(scene)) !== String(storedHashes(previous.scene))) void dropOldUploads();
  });
}
