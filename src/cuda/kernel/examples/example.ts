import type * as z from 'zod/mini';
import { buildScene, type TextureSketch } from '../../../scene/build-scene.ts';
import { identifiers } from '../../../scene/identifiers.ts';
import type { kernelSchema } from '../../../scene/kernel-spec.ts';
import { type Scene, samplerOf } from '../../../scene/scene.ts';
import { recipeKey } from '../../../scene/texels.ts';
import { insertTexture } from '../../../scene/texture-edits.ts';
import type { TextureSpec } from '../../../scene/texture-spec.ts';

export interface KernelExample extends z.input<typeof kernelSchema> {
  title: string;
  textures: TextureSketch[];
  source: string;
}

/** A colour image, read as filtered floats at normalized coordinates. */
export const PHOTO = {
  name: 'photo',
  type: 'uint8',
  channels: 4,
  size: [64, 64],
  pattern: 'letterF',
  sampler: {
    filterMode: 'linear',
    readMode: 'normalizedFloat',
    normalizedCoords: true,
    addressMode: ['mirror', 'mirror', null],
  },
} satisfies TextureSketch;

/** The same, small enough to see its texels, at coordinates in texels. */
export const TILE = {
  ...PHOTO,
  name: 'tile',
  size: [16, 16],
  sampler: { ...PHOTO.sampler, normalizedCoords: false, addressMode: ['clamp', 'clamp', null] },
} satisfies TextureSketch;

export function kernelScene({ title: _, textures, ...kernel }: KernelExample): Scene {
  return buildScene(textures, { kernel, view: { mode: 'kernel' } });
}

function setupKey(scene: Scene, texture: TextureSpec): string {
  const sampler = { ...samplerOf(scene, texture), id: 0 };
  return JSON.stringify([
    texture.name.replace(/\d+$/, ''),
    recipeKey(texture),
    texture.binding,
    sampler,
  ]);
}

/** Replaces the scene's kernel. Its textures stay; the example's are added unless they are there. */
export function openExample(scene: Scene, example: KernelExample): void {
  const own = kernelScene(example);
  const ids = own.textures.map((texture) => {
    const key = setupKey(own, texture);
    const same = scene.textures.find((other) => setupKey(scene, other) === key);
    return same?.id ?? insertTexture(scene, texture, samplerOf(own, texture));
  });
  const names = identifiers(scene);
  const renamed = new Map(own.textures.map(({ name }, index) => [name, names.get(ids[index])]));
  const source = example.source.replace(
    /(?<=\btex[123]D[\w<>]*\()\w+/g,
    (name) => renamed.get(name) ?? name,
  );
  scene.kernel = { ...own.kernel, source };
  scene.view.selected = ids[0];
}
