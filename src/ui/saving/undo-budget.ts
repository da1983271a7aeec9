import { blockBytes } from '../../sampler/texel-block.ts';
import type { Scene } from '../../scene/scene.ts';
import { storedHashes, storedSources } from '../../scene/scene-file.ts';

/** The most that undo holds of uploads that the scene no longer uses. */
const UNDO_BYTES = 2 ** 30;

/** How many of the newest past scenes undo can afford to keep. */
export function affordableSteps(
  past: readonly Scene[],
  present: Scene,
  budget = UNDO_BYTES,
): number {
  const held = new Set(storedHashes(present));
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
