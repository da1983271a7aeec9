import { produce } from 'immer';
import { type Scene, samplerOf, textureById } from '../scene/scene.ts';
import { unshareSampler } from '../scene/texture-edits.ts';
import type { TextureSpec } from '../scene/texture-spec.ts';
import { RULES } from './all-rules.ts';
import { textureFindings } from './findings.ts';
import type { Fix } from './rule.ts';

/** A shared sampler is changed in place only if every texture that uses it needs that same fix. */
function disturbsOthers(scene: Scene, texture: TextureSpec, fix: Fix): boolean {
  const change = ({ sampler, addressMode }: Partial<Fix> = {}): string =>
    JSON.stringify([sampler, addressMode]);
  const needsFix = (other: TextureSpec): boolean =>
    textureFindings(scene, other).some((found) =>
      [found.fix, found.otherFix].map(change).includes(change(fix)),
    );
  return scene.textures.some(
    (other) => other.id !== texture.id && other.samplerId === texture.samplerId && !needsFix(other),
  );
}

/** Changes the scene that it is given, which may be a draft. */
export function applyFix(scene: Scene, textureId: number, fix: Fix): void {
  const texture = textureById(scene, textureId);
  if (!texture) return;
  if ((fix.sampler || fix.addressMode) && disturbsOthers(scene, texture, fix)) {
    unshareSampler(scene, texture);
  }
  const sampler = samplerOf(scene, texture);
  Object.assign(sampler, fix.sampler);
  Object.assign(sampler.addressMode, fix.addressMode);
  Object.assign(texture, fix.texture);
  Object.assign(texture.binding, fix.binding);
  Object.assign(scene.platform, fix.platform);
}

/** The scene with every error and warning of one texture fixed: that same scene, if it has none. */
export function fixedScene(scene: Scene, textureId: number): Scene {
  let fixed = scene;
  // One fix can uncover another mistake, so the texture is checked again after each.
  for (let round = 0; round < RULES.length; round++) {
    const texture = textureById(fixed, textureId);
    const finding =
      texture && textureFindings(fixed, texture).find(({ severity }) => severity !== 'note');
    if (!finding) break;
    fixed = produce(fixed, (draft) => applyFix(draft, textureId, finding.fix));
  }
  return fixed;
}
