import { padSize } from '../sampler/formats.ts';
import { buildScene } from '../scene/build-scene.ts';
import { type Scene, textureById } from '../scene/scene.ts';
import { HOME_CAMERA } from '../scene/view-spec.ts';
import { findingsOf, type SceneFinding } from './findings.ts';
import type { Rule } from './rule.ts';

/** In the view, as a part of half its side. */
const NEAR_CENTRE = 0.8;

/** Selects the texture and puts its probe where the effect is. It changes the scene it is given. */
export function showFinding(scene: Scene, { textureId, probe, lod }: SceneFinding): void {
  const texture = textureById(scene, textureId);
  if (!texture) return;
  const [x, y, z] = padSize(texture.size).map(
    (length, axis) => probe?.[axis] ?? Math.floor(length / 2) + 0.5,
  );
  scene.view.selected = textureId;
  if (scene.view.mode === 'kernel') scene.view.mode = 'explore';
  const [width, height] = padSize(texture.size);
  const { camera } = texture.view;
  const distance = Math.max(
    Math.abs(x / width - camera.x),
    texture.size.length > 1 ? Math.abs(y / height - camera.y) : 0,
  );
  if (distance * camera.zoom > NEAR_CENTRE) texture.view.camera = { ...HOME_CAMERA };
  texture.view.probe = [x, y, z];
  texture.view.lod = lod ?? texture.view.lod;
}

/** A scene that makes the rule's mistake, with the probe on it. */
export function exampleScene({
  id,
  example: { platform, ...sketch },
}: Pick<Rule, 'id' | 'example'>): Scene {
  const scene = buildScene([sketch], { platform });
  const finding = findingsOf(scene).find(({ rule }) => rule === id);
  if (finding) showFinding(scene, finding);
  return scene;
}
