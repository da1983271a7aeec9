import type { Scene } from '../../scene/scene.ts';
import { useScene } from './scene-store.ts';

/** The scene that the views and the probe show. */
export function useShownScene(): Scene {
  return useScene((scene) => scene);
}
