import { produce } from 'immer';
import { cropBox } from '../../scene/crop.ts';
import { isLoopback, linkTo } from '../../scene/link.ts';
import { probeOf } from '../../scene/positions.ts';
import type { Scene, StepScene } from '../../scene/scene.ts';
import { HOME_CAMERA } from '../../scene/view-spec.ts';
import { recipeOf, texels } from '../texels/texels.ts';

const PUBLIC_URL: string | undefined = import.meta.env.VITE_PUBLIC_URL;
const IS_LOCAL = !PUBLIC_URL && isLoopback(location);

/** Where copied links point. */
export const BASE_URL = PUBLIC_URL || location.origin + location.pathname;

/** To be said whenever a link is handed out; empty if others can open it. */
export const LOCAL_LINK_NOTE = IS_LOCAL
  ? 'The link works only on this computer. To publish the page, put dist/page on any static host, and build with VITE_PUBLIC_URL set to that address.'
  : '';

export const shareLink = (scene: Scene): string => linkTo(scene, BASE_URL);

async function withCroppedTextures<Of extends StepScene>(scene: Of): Promise<Of> {
  const textures = scene.textures.map(async (texture) => {
    const { source } = texture;
    if (source.kind !== 'block' || source.inline !== null) {
      return texture.probeList?.table.inline === null
        ? { ...texture, probeList: undefined }
        : texture;
    }
    const box = cropBox(texture);
    const cropped = await texels.crop(
      recipeOf(texture),
      box,
      `${source.label}, cropped at [${box.origin}]`,
    );
    const probe = probeOf(texture).map((place, axis) => place - (box.origin[axis] ?? 0));
    return produce(texture, (draft) => {
      Object.assign(draft, {
        source: { ...cropped, spacing: source.spacing },
        size: box.size,
        edits: [],
        probeList: undefined,
      });
      Object.assign(draft.view, { probe, pins: [], profile: null, camera: HOME_CAMERA });
    });
  });
  return { ...scene, textures: await Promise.all(textures) };
}

/** A copy in which each large upload, a lesson's too, is cut down to the texels around its probe. */
export async function croppedScene(scene: Scene): Promise<Scene> {
  const cropped = await withCroppedTextures(scene);
  if (scene.lesson?.kind !== 'own') return cropped;
  const steps = [];
  for (const step of scene.lesson.steps) {
    steps.push({ ...step, scene: await withCroppedTextures(step.scene) });
  }
  return { ...cropped, lesson: { ...scene.lesson, steps } };
}
