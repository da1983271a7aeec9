import { linkTo } from '../../scene/link.ts';
import type { Scene } from '../../scene/scene.ts';
import { type ControlId, chosenControls } from '../present/chosen-controls.ts';

export function embedAddress(scene: Scene, baseUrl: string): string {
  const url = new URL(baseUrl);
  url.searchParams.set('embed', '1');
  return linkTo(scene, url.href);
}

/** In pixels. A frame can't size itself, so this leaves room for what it shows. */
export function embedHeight(scene: Scene): number {
  const heights: Partial<Record<ControlId, number>> = {
    textures: 48 * Math.min(scene.textures.length, 5),
    'addressMode[2]': scene.textures.some(({ size }) => size.length === 3) ? 30 : 0,
    data: 120,
    comparison: 80,
    warnings: 130,
    working: 130,
  };
  const controls = chosenControls(scene, 'embed').reduce((sum, id) => sum + (heights[id] ?? 30), 0);
  return 440 + controls + (scene.lesson ? 220 : 0) + (scene.view.mode === 'kernel' ? 220 : 0);
}

/** It holds none of the user's own text: that is all inside the compressed scene. */
export function embedSnippet(scene: Scene, baseUrl: string): string {
  const source = embedAddress(scene, baseUrl).replaceAll('&', '&amp;');
  return `<iframe src="${source}" title="Texelscope: CUDA texture sampling" width="690" height="${embedHeight(scene)}" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
}
