import { useShallow } from 'zustand/react/shallow';
import { findingsOf, type SceneFinding, textureFindings } from '../../rules/findings.ts';
import { textureById } from '../../scene/scene.ts';
import { useScene } from '../state/scene-store.ts';

export function useFindings(): SceneFinding[] {
  return useScene(useShallow(findingsOf));
}

export function useTextureFindings(id: number): readonly SceneFinding[] {
  return useScene(
    useShallow((scene) => {
      const texture = textureById(scene, id);
      return texture ? textureFindings(scene, texture) : [];
    }),
  );
}
