import { actingMode, readsNormalized } from '../sampler/axis.ts';
import { type ResultType, resultType, type TextureSetup } from '../sampler/descriptor.ts';
import {
  type ArgumentName,
  FETCH_ARGUMENTS,
  type FetchCall,
  type FetchName,
  naturalFetch,
} from '../sampler/fetches.ts';
import { type ChannelCount, type TexelFormat, texelBytes } from '../sampler/formats.ts';
import { actingSampler, ZEROED_SAMPLER } from './acting-sampler.ts';
import { bindingOf, isMemory } from './binding-fields.ts';
import { formatOf } from './channel-desc.ts';
import { type MemoryWindow, memoryLayout, memoryWindow } from './memory-layout.ts';
import { fetchOf, referenceTypeFor, resourceShape } from './resource-shape.ts';
import { samplerState } from './sampler-spec.ts';
import type { Scene } from './scene.ts';
import type { TextureSpec } from './texture-spec.ts';

/** The fetch as the program writes it. The views and the probe follow this. */
export interface WrittenFetch extends FetchCall {
  fetch: FetchName;
  /** The words are reinterpreted as this type; channels that the texture lacks read 0. */
  returns: { type: ResultType; channels: ChannelCount };
  /** The texture's length in texels or layers, for each of the fetch's arguments but `lod`. */
  extent: number[];
  normalizedCoords: boolean;
  /** A reference's fetch takes its type from the declaration. */
  isOfReference?: boolean;
}

type OwnShape = TexelFormat & { size: readonly number[] };

/** How the data of a reading's setup comes from the texture's own texels. */
type Layout =
  | { kind: 'zeros' }
  /** From their start, with mip levels added. */
  | { kind: 'leading'; own: OwnShape }
  | ({ kind: 'window'; own: OwnShape } & MemoryWindow);

/** What the hardware really does for a written fetch: a plain value, which both back ends run. */
export interface Reading {
  written: WrittenFetch;
  setup: TextureSetup;
  call: FetchCall;
  /** For each argument of `call`, the written argument that it takes, or null for a constant 0. */
  inputs: (number | null)[];
  layout: Layout;
}

export function writtenFetch(scene: Scene, texture: TextureSpec): WrittenFetch {
  const { api, component, returns } = bindingOf(texture);
  const { readMode, normalizedCoords } = actingSampler(scene, texture);
  const fetch = fetchOf(texture);
  const names: readonly ArgumentName[] = FETCH_ARGUMENTS[fetch];
  return {
    fetch,
    component,
    returns: {
      type: returns?.type ?? resultType({ type: texture.type, readMode }),
      channels: fetch === 'tex2Dgather' ? 4 : (returns ?? texture).channels,
    },
    extent: names.filter((name) => name !== 'lod').map((_, axis) => texture.size[axis] ?? 1),
    normalizedCoords,
    isOfReference: api !== 'object',
  };
}

/** The reading of a setup that neither fails nor reads only zeros: `outcomeOf` knows which do. */
export function readingOf(scene: Scene, texture: TextureSpec): Reading {
  const written = writtenFetch(scene, texture);
  const { setup: stored, layout } = storedTexture(scene, texture);
  const setup = seenBy(written.fetch, stored);
  const isGather = written.fetch === 'tex2Dgather';
  const fetch = isGather ? written.fetch : naturalFetch(setup);
  const names: readonly ArgumentName[] = FETCH_ARGUMENTS[written.fetch];
  return {
    written,
    setup,
    call: { fetch, component: written.component },
    inputs: FETCH_ARGUMENTS[fetch].map((name) =>
      names.includes(name) ? names.indexOf(name) : null,
    ),
    layout,
  };
}

/** Every fetch reads the one texel of a texture that holds 0. */
export function zeroReading(written: WrittenFetch): Reading {
  const shape = { resource: 'linear', size: [1], layers: 1, levels: 1 } as const;
  return {
    written,
    setup: { ...samplerState(ZEROED_SAMPLER, 'object'), ...shape, ...written.returns },
    call: { fetch: 'tex1Dfetch' },
    inputs: [null],
    layout: { kind: 'zeros' },
  };
}

function storedTexture(scene: Scene, texture: TextureSpec): Pick<Reading, 'setup' | 'layout'> {
  const binding = bindingOf(texture);
  const { api, storage, channelDesc, maxMipmapLevelClamp } = binding;
  const { type, channels, size } = texture;
  const own = { type, channels, size };
  const format = (channelDesc && formatOf(channelDesc)) ?? { type, channels };
  const setup = {
    ...samplerState(actingSampler(scene, texture), api),
    ...resourceShape(texture),
    ...format,
  };
  if (readsNormalized(setup) && !setup.normalizedCoords) {
    // Said outright, so that it still holds if a clamp or a gather leaves one level.
    const [x, y, z] = setup.addressMode.map((mode) => actingMode(mode, false));
    Object.assign(setup, { addressMode: [x, y, z], normalizedCoords: true });
  }
  setup.levels = Math.min(setup.levels, (maxMipmapLevelClamp ?? Infinity) + 1);
  if (api !== 'object') {
    const [x, y, z] = setup.addressMode;
    setup.addressMode = [x, referenceTypeFor(fetchOf(texture)) === '1D' ? 'clamp' : y, z];
    setup.borderColor = [0, 0, 0, 0];
  }
  if (!isMemory(storage)) {
    return { setup, layout: { kind: 'leading', own } };
  }
  const window = memoryWindow(memoryLayout(texture), texelBytes(format), binding);
  setup.size = storage === 'linear' ? [window.width] : [window.width, window.height];
  return { setup, layout: { kind: 'window', own, ...window } };
}

/** The texture that a fetch sees, such that the fetch which is made for it gives the same values. */
function seenBy(fetch: FetchName, stored: TextureSetup): TextureSetup {
  const setup = { ...stored };

  if (setup.size.length === 1 && fetch.startsWith('tex2D')) setup.size = [setup.size[0], 1];
  if (fetch === 'tex2Dgather') return { ...setup, resource: 'array', layers: 1, levels: 1 };
  return fetch === 'tex1Dfetch' ? { ...setup, resource: 'linear', layers: 1 } : setup;
}
