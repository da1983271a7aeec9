import { readsNormalized } from '../../src/sampler/axis.ts';
import {
  ADDRESS_MODES,
  CHANNEL_COUNTS,
  canNormalize,
  dataLength,
  FETCH_ARGUMENTS,
  FILTER_MODES,
  isIntegerArgument,
  maxLevels,
  TEXEL_TYPES,
  TYPE_INFO,
} from '../../src/sampler/index.ts';

/** A seeded source of numbers in [0, 1), with ways to choose by them. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const word = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.imul(state, 0x2c1b3c6d) >>> 0;
  };
  const unit = () => word() / 2 ** 32;
  const below = (limit) => Math.floor(unit() * limit);
  return { word, unit, below, pick: (list) => list[below(list.length)] };
}

const AWKWARD_FLOATS = [
  ...[
    0,
    1e-45,
    1e-39,
    2 ** -126,
    1e-30,
    2 ** -22,
    0.5,
    1,
    2,
    2 ** 23,
    2 ** 24,
    2 ** 31,
    3e38,
    Infinity,
  ],
].flatMap((value) => [value, -value, Number.NaN].slice(0, value ? 2 : 3));

const AWKWARD_BITS = {
  float32: [
    0, 1, 0x7fffff, 0x800000, 0x800001, 0x3f800000, 0x7f7fffff, 0x7f800000, 0x7f800001, 0x7fc12345,
  ],
  float16: [0, 1, 0x3ff, 0x400, 0x401, 0x3c00, 0x7bff, 0x7c00, 0x7c01, 0x7e55],
};

/** Every kind of resource, with each number of axes that it can have. */
export const SHAPES = Object.entries({
  linear: [1],
  pitch2D: [2],
  array: [1, 2, 3],
  layered: [1, 2],
  mipmapped: [1, 2, 3],
}).flatMap(([resource, counts]) => counts.map((axes) => ({ resource, axes })));

/** The resource that each fetch is made for. */
export function shapeFor(fetch, random) {
  const axes = Number(fetch[3]);
  if (fetch === 'tex1Dfetch') return { resource: 'linear', axes };
  if (fetch.endsWith('Layered')) return { resource: 'layered', axes };
  if (fetch.endsWith('Lod')) return { resource: 'mipmapped', axes };
  return { resource: fetch === 'tex2D' ? random.pick(['array', 'pitch2D']) : 'array', axes };
}

/** A valid texture of that resource and number of axes. `fixed` overrides fields of its setup. */
export function randomTexture(random, { resource, axes, ...fixed }) {
  const type =
    fixed.type ?? random.pick([...TEXEL_TYPES, 'uint8', 'float16', 'float32', 'float32']);
  const size =
    fixed.size ?? Array.from({ length: axes }, () => 1 + random.below(random.pick([3, 9, 12])));
  const isNormalized = canNormalize(type) && random.below(4) > 0;
  const filters = isNormalized || TYPE_INFO[type].kind === 'float';
  const filter = () => (filters ? random.pick([...FILTER_MODES, 'linear']) : 'point');
  const colour = () =>
    random.below(8) ? 3 * random.unit() - 1.5 : random.pick([0, 1, -1, 1e-6, 1e-40, 7e4]);
  const setup = {
    resource,
    type,
    channels: random.pick(CHANNEL_COUNTS),
    size,
    layers: resource === 'layered' ? 1 + random.below(4) : 1,
    levels: resource === 'mipmapped' ? Math.max(maxLevels(size) - random.below(2), 1) : 1,
    addressMode: [0, 1, 2].map(() => random.pick(ADDRESS_MODES)),
    filterMode: filter(),
    mipmapFilterMode: random.pick(FILTER_MODES),
    normalizedCoords: random.below(3) > 0,
    readMode: isNormalized ? 'normalizedFloat' : 'elementType',
    borderColor: random.below(4) ? [0, 1, 2, 3].map(() => Math.fround(colour())) : [0, 0, 0, 0],
    ...fixed,
  };
  return { ...setup, data: randomTexels(random, type, dataLength(setup)) };
}

/** Floats keep to a random band of exponents, so that sums both cancel and lose low bits. */
function randomTexels(random, type, length) {
  const { Array: Data, bytes, kind, min, max } = TYPE_INFO[type];
  const bits = new { 1: Uint8Array, 2: Uint16Array, 4: Uint32Array }[bytes](length);
  const awkward = AWKWARD_BITS[type] ?? [0, 1, min, min + 1, max];
  const awkwardShare = random.pick([0, 0, 0.05, 0.5]);
  const awkwardKinds = 1 + random.below(awkward.length);
  const [mantissaBits, exponents] = bytes === 4 ? [23, 255] : [10, 31];
  const spread = random.pick([1, 3, 8, 30]);
  const least = random.pick([
    0,
    exponents - spread,
    (exponents - spread) >> 1,
    random.below(exponents - spread),
  ]);
  const sign = 2 ** (8 * bytes - 1);
  const negativeShare = kind === 'float' ? random.pick([0, 0.5, 0.5, 1]) : 0;
  for (let i = 0; i < length; i++) {
    if (random.unit() < awkwardShare) bits[i] = awkward[random.below(awkwardKinds)];
    else if (kind !== 'float') bits[i] = random.word() >>> (32 - 8 * bytes);
    else bits[i] = (least + random.below(spread) + random.unit()) * 2 ** mantissaBits;
    if (random.unit() < negativeShare) bits[i] |= sign;
  }
  return new Data(bits.buffer);
}

/** `count` values of one argument: anywhere, at the edges, on rounding ties, and awkward ones. */
export function randomArgument(random, texture, fetch, slot, count) {
  const name = FETCH_ARGUMENTS[fetch][slot];
  if (isIntegerArgument(name)) {
    const length = name === 'layer' ? texture.layers : texture.size[0];
    const awkward = [-1, length, 65536, 65537, 2 ** 30, 2 ** 31 - 1, -(2 ** 31)];
    const next = () => (random.below(4) ? random.below(length) : random.pick(awkward));
    return Int32Array.from({ length: count }, next);
  }
  const length = name === 'lod' ? texture.levels : (texture.size[slot] ?? 1);
  const isNormalized = name !== 'lod' && readsNormalized(texture);
  const inTexels = [
    () => random.unit() * length,
    () => random.unit() * length,
    () => (7 * random.unit() - 3) * length,
    () => random.pick([0, length]) + 2 * random.unit() - 1,
    () => random.below(512 * length) / 512,
    () => random.below(2 * length + 1) / 2 + random.pick([0, 0, -1, 1]) / 256,
    () => (random.unit() - 0.5) * 2 ** (random.below(64) - 32),
  ];
  return Float32Array.from({ length: count }, () =>
    random.below(16)
      ? random.pick(inTexels)() / (isNormalized ? length : 1)
      : random.pick(AWKWARD_FLOATS),
  );
}
