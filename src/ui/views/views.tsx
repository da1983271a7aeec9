import { lazy, type ReactNode } from 'react';
import { selectedTexture } from '../../scene/scene.ts';
import { useShownScene } from '../state/shown-scene.ts';
import { TextureViews } from './texture-views.tsx';

const KernelViews = lazy(() => import('../kernel/kernel-views.tsx'));

export function Views(): ReactNode {
  const scene = useShownScene();
  if (scene.view.mode === 'kernel') return <KernelViews />;
  const texture = selectedTexture(scene);
  if (!texture)
    return <p className="failure muted">Add a texture, or drop an image or a volume here.</p>;
  return <TextureViews texture={texture} />;
}
