import fc from 'fast-check';
import { FETCH_NAMES } from '../../src/sampler/index.ts';
import { RETURN_TYPES, UNITS } from '../../src/scene/binding.ts';
import { descOf, TEXEL_FORMATS } from '../../src/scene/channel-desc.ts';
import { anyTexture, anyTextures, KINDS, oneOf, READS } from './scenes.ts';

const withBinding = (textures, binding, more = {}) =>
  fc
    .tuple(textures, fc.record(binding))
    .map(([sketch, wrong]) => ({ ...sketch, ...more, binding: { ...sketch.binding, ...wrong } }));

/** Large enough for an offset or a wrong pitch to stay inside the data. */
const inMemory = (storage, size) =>
  oneOf(READS)
    .chain((read) => anyTexture({ storage, axes: size.length }, read))
    .map(({ source: _, ...sketch }) => ({ ...sketch, size, pattern: 'noise' }));

const linear = inMemory('linear', [700]);
const pitched = inMemory('pitch2D', [64, 20]);
const mipmapped = fc
  .tuple(oneOf(KINDS.slice(-3)), oneOf(READS))
  .chain(([kind, read]) => anyTexture(kind, read));

/** Textures whose binding departs from the usual one in one way, mostly a wrong one. */
export const departures = fc.oneof(
  withBinding(anyTextures, { fetch: oneOf(FETCH_NAMES), component: oneOf([0, 3]) }),
  withBinding(anyTextures, {
    returns: fc.record({ type: oneOf(RETURN_TYPES), channels: oneOf([1, 2, 4]) }),
  }),
  withBinding(anyTextures, { channelDesc: oneOf(TEXEL_FORMATS.map(descOf)) }),
  withBinding(anyTextures, { modesSetLate: fc.constant(true) }),
  withBinding(anyTextures, { bound: fc.boolean(), life: oneOf(['kept', 'released']) }),
  withBinding(anyTextures, {
    helper: oneOf(['byReference', 'byValue', 'local']),
    lookup: oneOf(['address', 'address', 'name']),
  }),
  withBinding(anyTextures, {
    definedIn: oneOf([...UNITS, 'header']),
    boundIn: oneOf(UNITS),
    fetchedIn: oneOf(UNITS),
    rdc: fc.boolean(),
    module: oneOf(['none', 'none', 'hostCopy', 'moduleCopy']),
  }),
  withBinding(mipmapped, { levels: oneOf([null, 1, 2]), maxMipmapLevelClamp: oneOf([0, 1]) }),
  withBinding(linear, {
    sizeInBytes: oneOf([null, 175, 700]),
    offset: oneOf([0, 16, 512, 528]),
    returnedOffset: oneOf(['applied', 'ignored', 'null']),
  }),
  withBinding(pitched, {
    rows: oneOf(['packed', 'packed', 'padded']),
    pitch: oneOf([null, 32, 64, 100]),
    width: oneOf([null, null, 20]),
    offset: oneOf([0, 0, 512]),
  }),
);
