import { fixedScene } from '../../rules/fixes.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import { setPage, usePage } from './page-store.ts';
import { getScene, isFreshlyOpened, sceneStore, useScene } from './scene-store.ts';

const fixedScenes = new WeakMap<Scene, Scene>();

function inView(scene: Scene): number[] {
  const { mode, beside } = scene.view;
  const selected = selectedTexture(scene)?.id;
  const ids = scene.textures.map(({ id }) => id);
  return mode === 'kernel' ? ids : ids.filter((id) => id === selected || beside.includes(id));
}

function allFixed(scene: Scene): Scene {
  const fixed = fixedScenes.get(scene) ?? inView(scene).reduce(fixedScene, scene);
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
