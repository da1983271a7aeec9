import type { ReactNode } from 'react';
import { selectedTexture } from '../../scene/scene.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { TextureViews } from './texture-views.tsx';

export function Views(): ReactNode {
  const texture = selectedTexture(useShownScene());
  if (!texture)
    return <p className="failure muted">Add a texture, or drop an image or a volume here.</p>;
  return <TextureViews texture={texture} />;
}
