import type { Scene } from '../../scene/scene.ts';
import { getScene, useScene } from './scene-store.ts';

/** The scene that the views and the probe show. */
export function useShownScene(): Scene {
  return useScene((scene) => scene);
}

export const getShownScene = getScene;
