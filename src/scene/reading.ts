import {
  maxLevels,
  type ResultType,
  resultType,
  type TextureSetup,
} from '../sampler/descriptor.ts';
import {
  FETCH_ARGUMENTS,
  type FetchCall,
  type FetchName,
  naturalFetch,
} from '../sampler/fetches.ts';
import type { ChannelCount } from '../sampler/formats.ts';
import { samplerState } from './sampler-spec.ts';
import { type Scene, samplerOf } from './scene.ts';
import type { TextureSpec } from './texture-spec.ts';

/** The fetch as the program writes it. The views and the probe follow this. */
export interface WrittenFetch extends FetchCall {
  fetch: FetchName;
  /** The words are reinterpreted as this type; channels that the texture lacks read 0. */
  returns: { type: ResultType; channels: ChannelCount };
  /** The texture's length in texels or layers, for each of the fetch's arguments but `lod`. */
  extent: number[];
  normalizedCoords: boolean;
}

/** What the hardware really does for a written fetch: a plain value, which both back ends run. */
export interface Reading {
  written: WrittenFetch;
  setup: TextureSetup;
  call: FetchCall;
  /** For each argument of `call`, the written argument that it takes, or null for a constant 0. */
  inputs: (number | null)[];
}

export function readingOf(scene: Scene, texture: TextureSpec): Reading {
  const { binding, type, channels } = texture;
  const resource = binding.storage;
  const isLayered = resource === 'layered' && texture.size.length > 1;
  const size = isLayered ? texture.size.slice(0, -1) : texture.size;
  const setup: TextureSetup = {
    ...samplerState(samplerOf(scene, texture), binding.api),
    resource,
    type,
    channels,
    size,
    layers: isLayered ? texture.size[size.length] : 1,
    levels: resource === 'mipmapped' ? maxLevels(size) : 1,
  };
  const call = { fetch: binding.fetch ?? naturalFetch(setup), component: binding.component };
  const names: readonly string[] = FETCH_ARGUMENTS[call.fetch];
  return {
    written: {
      ...call,
      returns: { type: resultType(setup), channels: call.fetch === 'tex2Dgather' ? 4 : channels },
      extent: names.filter((name) => name !== 'lod').map((_, axis) => texture.size[axis] ?? 1),
      normalizedCoords: setup.normalizedCoords,
    },
    setup,
    call,
    inputs: names.map((_, argument) => argument),
  };
}
