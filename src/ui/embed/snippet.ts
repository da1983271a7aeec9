import { linkTo } from '../../scene/link.ts';
import type { Scene } from '../../scene/scene.ts';
import { chosenControls } from '../present/chosen-controls.ts';

export function embedAddress(scene: Scene, baseUrl: string): string {
  const url = new URL(baseUrl);
  url.searchParams.set('embed', '1');
  return linkTo(scene, url.href);
}

/** In pixels. A frame can't size itself, so this leaves room for what it shows. */
export function embedHeight(scene: Scene): number {
  const controls = chosenControls(scene, 'embed').length;
  const texts = (scene.lesson ? 220 : 0) + (scene.view.mode === 'kernel' ? 220 : 0);
  return Math.min(440 + 30 * controls, 700) + texts;
}

/** It holds none of the user's own text: that is all inside the compressed scene. */
export function embedSnippet(scene: Scene, baseUrl: string): string {
  const source = embedAddress(scene, baseUrl).replaceAll('&', '&amp;');
  return `<iframe src="${source}" title="Texelscope: CUDA texture sampling" width="690" height="${embedHeight(scene)}" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
}
