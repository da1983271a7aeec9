import { useShallow } from 'zustand/react/shallow';
import { type SceneFinding, textureFindings } from '../../rules/findings.ts';
import { type Scene, samplerOf, textureById } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { useScene } from '../state/scene-store.ts';

const NONE: SceneFinding[] = [];
const checked = new Map<number, { inputs: unknown[]; findings: SceneFinding[] }>();

/** A pan or a probe changes the scene on every frame, but none of what the rules read. */
function cachedFindings(scene: Scene, texture: TextureSpec): SceneFinding[] {
  const { id, name, type, channels, size, binding } = texture;
  const inputs = [name, type, channels, size, binding, samplerOf(scene, texture), scene.platform];
  const last = checked.get(id);
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.findings;
  const findings = textureFindings(scene, texture);
  checked.set(id, { inputs, findings });
  return findings;
}

export function useFindings(): SceneFinding[] {
  return useScene(
    useShallow((scene) => scene.textures.flatMap((texture) => cachedFindings(scene, texture))),
  );
}

export function useTextureFindings(id: number): SceneFinding[] {
  return useScene((scene) => {
    const texture = textureById(scene, id);
    return texture ? cachedFindings(scene, texture) : NONE;
  });
}
