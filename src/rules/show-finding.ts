import { buildScene } from '../scene/build-scene.ts';
import { type Scene, textureById } from '../scene/scene.ts';
import { padSize } from '../scene/store-values.ts';
import { findingsOf, type SceneFinding } from './findings.ts';
import type { Rule } from './rule.ts';

/** Selects the texture and puts its probe where the effect is. It changes the scene it is given. */
export function showFinding(scene: Scene, { textureId, probe, lod }: SceneFinding): void {
  const texture = textureById(scene, textureId);
  if (!texture) return;
  const [x, y, z] = padSize(texture.size).map(
    (length, axis) => probe?.[axis] ?? Math.floor(length / 2) + 0.5,
  );
  scene.view.selected = textureId;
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
