import { buildScene, type TextureSketch } from './build-scene.ts';
import type { SamplerSpec } from './sampler-spec.ts';
import { type Scene, samplerOf } from './scene.ts';
import { MAX_NAME_LENGTH, type TextureSpec } from './texture-spec.ts';

// These change the scene that they are given: the store hands them a draft.

const nextId = (items: readonly { id: number }[]): number =>
  items.reduce((next, { id }) => Math.max(next, id + 1), 0);

export function unusedName(scene: Scene, wanted: string): string {
  const taken = new Set(scene.textures.map((texture) => texture.name));
  const stem = wanted.replace(/\d+$/, '').slice(0, MAX_NAME_LENGTH - 8);
  let name = wanted.slice(0, MAX_NAME_LENGTH);
  for (let count = 2; taken.has(name); count++) name = stem + count;
  return name;
}

function addSampler(scene: Scene, sampler: SamplerSpec): number {
  const id = nextId(scene.samplers);
  scene.samplers.push({ ...sampler, id });
  return id;
}

function dropUnusedSamplers(scene: Scene): void {
  const used = new Set(scene.textures.map((texture) => texture.samplerId));
  scene.samplers = scene.samplers.filter((sampler) => used.has(sampler.id));
}

/** Adds a texture with a sampler of its own, selects it, and returns its id. */
export function insertTexture(
  scene: Scene,
  texture: TextureSpec,
  sampler: SamplerSpec,
  index = scene.textures.length,
): number {
  const id = nextId(scene.textures);
  const name = unusedName(scene, texture.name);
  scene.textures.splice(index, 0, { ...texture, id, name, samplerId: addSampler(scene, sampler) });
  scene.view.selected = id;
  return id;
}

export function addTexture(scene: Scene, sketch: TextureSketch): number {
  const { textures, samplers } = buildScene([sketch]);
  return insertTexture(scene, textures[0], samplers[0]);
}

const indexOf = (scene: Scene, id: number): number =>
  scene.textures.findIndex((texture) => texture.id === id);

/** The texture and its sampler must be plain values, not drafts, or the copy would share them. */
export function duplicateTexture(scene: Scene, texture: TextureSpec, sampler: SamplerSpec): void {
  insertTexture(scene, texture, sampler, indexOf(scene, texture.id) + 1);
}

export function deleteTexture(scene: Scene, id: number): void {
  const index = indexOf(scene, id);
  scene.textures.splice(index, 1);
  scene.view.beside = scene.view.beside.filter((other) => other !== id);
  if (scene.view.selected === id) {
    scene.view.selected = scene.textures[Math.min(index, scene.textures.length - 1)]?.id ?? 0;
  }
  dropUnusedSamplers(scene);
}

export function moveTexture(scene: Scene, id: number, index: number): void {
  scene.textures.splice(index, 0, ...scene.textures.splice(indexOf(scene, id), 1));
}

export function shareSampler(scene: Scene, owner: TextureSpec, other: TextureSpec): void {
  other.samplerId = owner.samplerId;
  dropUnusedSamplers(scene);
}

/** Gives the texture a copy of the sampler that it shares. */
export function unshareSampler(scene: Scene, texture: TextureSpec): void {
  const sampler: SamplerSpec = JSON.parse(JSON.stringify(samplerOf(scene, texture)));
  texture.samplerId = addSampler(scene, sampler);
  dropUnusedSamplers(scene);
}
