import { type Axis, actingMode, fractionBits, type Reach, readsNormalized } from './axis.ts';
import { CudaError } from './cuda-error.ts';
import {
  type AddressMode,
  levelSize,
  type ResourceShape,
  type Texture,
  type TextureSetup,
} from './descriptor.ts';
import { FETCH_ARGUMENTS, FETCH_NAMES, type FetchCall, type FetchName } from './fetches.ts';
import { texelCount } from './formats.ts';
import { Texels } from './texels.ts';
import { notOneOf, readError } from './validate.ts';

export interface Level {
  /** x, y and z. One that the fetch lacks has length 1. */
  axes: Axis[];
  /** In elements of the data. */
  offset: number;
  rowStride: number;
  /** Between z slices, or between layers. */
  sliceStride: number;
}

/** All that one kind of fetch from one texture needs, worked out once. */
export interface Plan {
  texels: Texels;
  /** Elements in the data. */
  length: number;
  channels: number;
  layers: number;
  levels: Level[];
  reach: Reach;
  blendsLevels: boolean;
  hasDepth: boolean;
  /** False if the fetch doesn't suit the resource, and so reads 0. */
  suits: boolean;
  /** Where each argument comes in the call; -1 if the fetch lacks it. */
  slots: Record<'x' | 'y' | 'z' | 'index' | 'layer' | 'lod', number>;
}

/** Whether a fetch reads this resource at all. One that doesn't gives 0, and no error. */
export function fetchSuits(
  { resource, size }: Pick<ResourceShape, 'resource' | 'size'>,
  fetch: FetchName,
): boolean {
  const isLayeredRow = resource === 'layered' && size.length === 1;
  if (fetch === 'tex1Dfetch') return resource === 'linear' || isLayeredRow;
  if (fetch === 'tex1DLayered') return isLayeredRow;
  if (resource === 'linear' || isLayeredRow) return false;
  return fetch.startsWith('tex3D') === (size.length === 3);
}

export function blendsLevels({ resource, mipmapFilterMode }: TextureSetup): boolean {
  return resource === 'mipmapped' && mipmapFilterMode === 'linear';
}

/** The mode that acts on x, y and z. An axis that the fetch lacks clamps. */
export function actingModes(setup: TextureSetup, fetch: FetchName): AddressMode[] {
  // Every other 1D fetch is a 2D one at y = 0, so addressMode[1] acts on it.
  const axisCount = fetch === 'tex1DLayered' ? 1 : Math.max(setup.size.length, 2);
  return setup.addressMode.map((mode, axis) =>
    axis < axisCount ? actingMode(mode, setup.normalizedCoords) : 'clamp',
  );
}

const plans = new WeakMap<Texture, Map<FetchName, Plan>>();

export function planOf(texture: Texture, { fetch, component = 0 }: FetchCall): Plan {
  if (component !== (component & 3)) {
    throw new CudaError('cudaErrorInvalidValue', 'component must be one of 0, 1, 2, 3');
  }
  let byFetch = plans.get(texture);
  if (!byFetch) {
    byFetch = new Map();
    plans.set(texture, byFetch);
  }
  let plan = byFetch.get(fetch);
  if (!plan) {
    plan = makePlan(texture, fetch);
    byFetch.set(fetch, plan);
  }
  return plan;
}

function makePlan(texture: Texture, fetch: FetchName): Plan {
  const badFetch = notOneOf('fetch', fetch, FETCH_NAMES);
  const error = badFetch ? new CudaError('cudaErrorInvalidValue', badFetch) : readError(texture);
  if (error) throw error;
  const slot = (name: string) => (FETCH_ARGUMENTS[fetch] as readonly string[]).indexOf(name);
  return {
    texels: new Texels(texture),
    length: texture.data.length,
    channels: texture.channels,
    layers: texture.layers,
    levels: levelsOf(texture, fetch),
    reach: fetch === 'tex2Dgather' ? 'gather' : texture.filterMode,
    blendsLevels: blendsLevels(texture),
    hasDepth: slot('z') >= 0,
    suits: fetchSuits(texture, fetch),
    slots: {
      x: slot('x'),
      y: slot('y'),
      z: slot('z'),
      index: slot('index'),
      layer: slot('layer'),
      lod: slot('lod'),
    },
  };
}

function levelsOf(texture: Texture, fetch: FetchName): Level[] {
  const { size, channels } = texture;
  const normalized = readsNormalized(texture);
  const modes = actingModes(texture, fetch);
  const levels: Level[] = [];
  for (let level = 0, offset = 0; level < texture.levels; level++) {
    const lengths = levelSize(size, level);
    const axes = fractionBits(lengths, texture.resource).map((fractional, axis) => ({
      length: lengths[axis] ?? 1,
      mode: modes[axis],
      normalized,
      steps: 1 << fractional,
    }));
    const rowStride = axes[0].length * channels;
    levels.push({ axes, offset, rowStride, sliceStride: rowStride * axes[1].length });
    offset += texelCount(lengths) * channels;
  }
  return levels;
}
