import { fixedScene } from '../../rules/fixes.ts';
import type { Scene } from '../../scene/scene.ts';
import { setPage, usePage } from './page-store.ts';
import { getScene, isFreshlyOpened, sceneStore, useScene } from './scene-store.ts';

const fixedScenes = new WeakMap<Scene, Scene>();

function allFixed(scene: Scene): Scene {
  const fixed =
    fixedScenes.get(scene) ??
    scene.textures.reduce((sofar, { id }) => fixedScene(sofar, id), scene);
  fixedScenes.set(scene, fixed);
  return fixed;
}

// A comparison that outlived its mistakes would hide the next one.
sceneStore.subscribe(({ scene }) => {
  if (!usePage.getState().showsFixed) return;
  if (isFreshlyOpened(scene) || allFixed(scene) === scene) setPage({ showsFixed: false });
});

/** The scene that the views and the probe show. */
export function useShownScene(): Scene {
  const showsFixed = usePage((page) => page.showsFixed);
  return useScene((scene) => (showsFixed ? allFixed(scene) : scene));
}

export function getShownScene(): Scene {
  return usePage.getState().showsFixed ? allFixed(getScene()) : getScene();
}
