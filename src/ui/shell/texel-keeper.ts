import { useEffect } from 'react';
import { outcomeOf } from '../../rules/outcome.ts';
import { selectedTexture } from '../../scene/scene.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { holdTexels } from '../texels/summaries.ts';
import { texelSource, textureRef } from '../texels/texels.ts';
import { useGpu } from '../views/gpu-store.ts';

/** Makes the worker and the GPU hold the scene's texels, and no others. */
export function TexelKeeper(): null {
  const scene = useShownScene();
  const gpu = useGpu((state) => state.gpu);
  useEffect(() => {
    const selected = selectedTexture(scene);
    holdTexels(selected ? [selected, ...scene.textures] : []);
    const keys = scene.textures.flatMap((texture) => {
      const outcome = outcomeOf(scene, texture);
      return outcome.kind === 'reads'
        ? [texelSource(textureRef(texture, outcome.reading)).key]
        : [];
    });
    gpu?.keepOnly(keys);
  }, [scene, gpu]);
  return null;
}
