import { maxLevels, type ResourceShape } from '../sampler/descriptor.ts';
import { type FetchName, naturalFetch } from '../sampler/fetches.ts';
import type { ReferenceType } from './binding.ts';
import { bindingOf } from './binding-fields.ts';
import type { TextureSpec } from './texture-spec.ts';

/** The resource that holds all of a texture's texels, in their own format. */
export function resourceShape(texture: TextureSpec): ResourceShape {
  const { storage: resource, levels } = bindingOf(texture);
  const isLayered = resource === 'layered';
  const size = isLayered ? texture.size.slice(0, -1) : texture.size;
  return {
    resource,
    type: texture.type,
    channels: texture.channels,
    size,
    layers: isLayered ? texture.size[size.length] : 1,
    levels: resource === 'mipmapped' ? Math.min(levels ?? Infinity, maxLevels(size)) : 1,
  };
}

/** The fetch function that the kernel calls. */
export function fetchOf(texture: TextureSpec): FetchName {
  return texture.binding.fetch ?? naturalFetch(resourceShape(texture));
}

/** The type of reference that a fetch compiles for. */
export function referenceTypeFor(fetch: FetchName): ReferenceType {
  return fetch.replace(/^tex|fetch|gather|Lod/g, '') as ReferenceType;
}
