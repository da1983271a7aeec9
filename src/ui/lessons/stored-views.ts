import { planeOf } from '../../draw/viewport.ts';
import { vary } from '../../lessons/scenes.ts';
import { clamp } from '../../sampler/clamp.ts';
import { platformSchema, RIGHT_BINDING } from '../../scene/binding.ts';
import { bindingOf } from '../../scene/binding-fields.ts';
import { probeOf } from '../../scene/positions.ts';
import { type Scene, selectedTexture } from '../../scene/scene.ts';
import type { TextureSpec } from '../../scene/texture-spec.ts';
import { type Camera, MIN_ZOOM } from '../../scene/view-spec.ts';

// What a student sees while a question is open: the texels as they are stored, and no fetch.

/** Up to this side, a texture is shown whole; up to this depth, with all its slices. */
const SMALL_SIDE = 40;
const FEW_SLICES = 4;

/** Takes in the whole texture, and the probe. */
function fittedCamera(texture: TextureSpec, hasProbe: boolean): Camera {
  const { across, down } = planeOf(texture.size, texture.view.sliceAxis);
  const [x, y] = [across, down].map((axis) => {
    const part = axis === null || !hasProbe ? 0 : probeOf(texture)[axis] / texture.size[axis];
    const [low, high] = [Math.min(part, 0), Math.max(part, 1)];
    return { middle: (low + high) / 2, span: high - low };
  });
  return { x: x.middle, y: y.middle, zoom: Math.max(1.75 / Math.max(x.span, y.span), MIN_ZOOM) };
}

/** Scenes that read the selected texture plainly, whatever is wrong with its setup. */
export function storedViews(scene: Scene, hasProbe: boolean): { caption: string; scene: Scene }[] {
  const texture = selectedTexture(scene) as TextureSpec;
  const { size, view } = texture;
  const { storage } = bindingOf(texture);
  const isSmall = Math.max(...size) <= SMALL_SIDE;
  const plain = vary(scene, {
    binding: {
      ...RIGHT_BINDING,
      storage: storage === 'layered' || storage === 'linear' ? storage : 'array',
    },
    platform: platformSchema.parse({}),
    sampler: { filterMode: 'point', readMode: 'elementType' },
    address: 'clamp',
    view: { range: null, lod: 0, camera: isSmall ? fittedCamera(texture, hasProbe) : view.camera },
    mode: 'explore',
  });
  if (size.length < 3) return [{ caption: '', scene: plain }];
  const probe = probeOf(texture);
  const [axis, depth] = [view.sliceAxis, size[view.sliceAxis]];
  const nearest = clamp(Math.floor(probe[axis]), 0, depth - 1);
  const slices = depth > FEW_SLICES ? [nearest] : [...Array(depth).keys()];
  return slices.map((slice) => ({
    caption: `${storage === 'layered' && axis === 2 ? 'Layer' : 'Slice'} ${slice}`,
    scene: vary(plain, { probe: probe.with(axis, slice + 0.5) }),
  }));
}
