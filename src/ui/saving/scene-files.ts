import { missingTexels } from '../../scene/inline-block.ts';
import type { Scene } from '../../scene/scene.ts';
import {
  readSceneFile,
  SCENE_FILE_EXTENSION,
  storedSources,
  writeSceneFile,
} from '../../scene/scene-file.ts';
import { getScene, openScene } from '../state/scene-store.ts';
import { savedSource, texels } from '../texels/texels.ts';
import { download } from '../widgets/hand-over.ts';

export async function saveSceneFile(scene = getScene()): Promise<void> {
  const blocks: Blob[] = [];
  for (const source of storedSources(scene)) {
    const bytes = await texels.loadBlock(source.hash);
    if (!bytes) throw missingTexels(source.label);
    blocks.push(bytes);
  }
  download(writeSceneFile(scene, blocks), `scene${SCENE_FILE_EXTENSION}`);
}

/** Stores a file's uploads, and gives its scene. */
export async function loadSceneFile(file: Blob): Promise<Scene> {
  const { scene, blocks } = await readSceneFile(file);
  for (const source of storedSources(scene)) {
    savedSource(await texels.adopt(source, blocks.get(source.hash) as Blob));
  }
  return scene;
}

export async function openSceneFile(file: Blob): Promise<void> {
  openScene(await loadSceneFile(file));
}
