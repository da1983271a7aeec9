import type { Spot } from '../../draw/picture.ts';
import { type Scene, selectedTexture, textureById } from '../../scene/scene.ts';
import { type Camera, HOME_CAMERA } from '../../scene/view-spec.ts';
import { setPage } from '../state/page-store.ts';
import { editTexture, look } from '../state/scene-store.ts';

export function moveCamera(move: (camera: Camera) => Camera): void {
  look((scene) => {
    const view = selectedTexture(scene)?.view;
    if (view) view.camera = move(view.camera);
  });
}

export const fitCamera = (): void => moveCamera(() => HOME_CAMERA);

/** Selects one of the textures that are side by side, and keeps them all where they are. */
function lead(scene: Scene, id: number): void {
  const [old, next] = [selectedTexture(scene), textureById(scene, id)];
  if (!old || !next || old.id === id) return;
  scene.view.beside = [...new Set([...scene.view.beside, old.id])];
  next.view.camera = { ...old.view.camera };
  scene.view.selected = id;
}

/** A run of calls with one `merge` key is one undo step. */
export function pinProbe(id: number, { position, lod }: Spot, merge?: string): void {
  setPage({ hover: null });
  editTexture(
    id,
    ({ view }, scene) => {
      lead(scene, id);
      view.probe = position;
      view.lod = lod;
    },
    merge,
  );
}
