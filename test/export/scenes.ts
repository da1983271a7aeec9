import fc from 'fast-check';
import { textureFindings } from '../../src/rules/findings.ts';
import { canNormalize, TYPE_INFO, texelCount } from '../../src/sampler/formats.ts';
import { ADDRESS_MODES, FILTER_MODES } from '../../src/sampler/index.ts';
import { APIS } from '../../src/scene/binding.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { TEXEL_FORMATS } from '../../src/scene/channel-desc.ts';
import { packInline } from '../../src/scene/inline-block.ts';
import { storeValues } from '../../src/scene/store-values.ts';
import { makeTexels } from '../../src/scene/texels.ts';

export const texelsOf = async (texture) => makeTexels(texture);

export const oneOf = (values) => fc.constantFrom(...values);

export const HOSTILE_NAMES = ['<script>alert(1)</script>', '*/ #error', '=1+1', '```a`|"\\'];

/** Every storage with each of its numbers of axes, and a gather: so every fetch too. */
export const KINDS = [
  ...[1, 2, 3].map((axes) => ({ storage: 'array', axes })),
  { storage: 'array', axes: 2, fetch: 'tex2Dgather' },
  { storage: 'pitch2D', axes: 2 },
  { storage: 'linear', axes: 1 },
  ...[2, 3].map((axes) => ({ storage: 'layered', axes })),
  ...[1, 2, 3].map((axes) => ({ storage: 'mipmapped', axes })),
];

/** Each format, with each read mode that it has. */
export const READS = TEXEL_FORMATS.flatMap((format) =>
  ['elementType', ...(canNormalize(format.type) ? ['normalizedFloat'] : [])].map((readMode) => ({
    ...format,
    readMode,
  })),
);

/** A source of texels that vary over the type's whole range. */
function noise({ type, channels, size }, seed) {
  const { Array: Typed, kind, min, max } = TYPE_INFO[type];
  const data = new Typed(texelCount(size) * channels);
  const parts = Float64Array.from(data, (_, i) => Math.abs(Math.sin(seed + i) * 43758.5453) % 1);
  const values = parts.map((u) => (kind === 'float' ? 200 * u - 100 : min + u * (max - min)));
  storeValues({ type, data }, 0, values);
  const block = { type, channels, size };
  const hash = seed.toString(16).padStart(32, '0');
  return { kind: 'block', label: 'noise', ...block, hash, inline: packInline({ ...block, data }) };
}

const addressMode = oneOf([...ADDRESS_MODES, null]);

/** A texture of this kind and format, with any modes that CUDA accepts. */
export function anyTexture({ axes, ...binding }, { readMode, ...format }) {
  const isFloat = readMode === 'normalizedFloat' || format.type.startsWith('float');
  const sampler = fc.record({
    filterMode: oneOf(isFloat ? FILTER_MODES : ['point']),
    mipmapFilterMode: oneOf(binding.storage === 'mipmapped' ? FILTER_MODES : ['point']),
    addressMode: fc.tuple(addressMode, addressMode, addressMode),
    normalizedCoords: fc.boolean(),
    borderColor: oneOf([
      [0, 0, 0, 0],
      [0.25, 1, 0.6, 0],
    ]),
  });
  const lengths = fc.array(oneOf([2, 3, 5, 8, 11]), { minLength: axes, maxLength: axes });
  return fc
    .tuple(sampler, lengths, fc.nat(1e6), fc.nat(format.channels - 1))
    .map(([modes, size, seed, component]) => ({
      ...format,
      size,
      source: noise({ ...format, size }, seed),
      sampler: { ...modes, readMode },
      binding: { ...binding, component: binding.fetch ? component : 0 },
    }));
}

export const anyTextures = fc
  .tuple(oneOf(KINDS), oneOf(READS))
  .chain(([kind, read]) => anyTexture(kind, read));

export const sceneOf = (sketches, rest = {}) =>
  buildScene(sketches, { platform: { cuda: '11.8' }, ...rest });

const isCorrect = (scene) =>
  scene.textures.every((texture) =>
    textureFindings(scene, texture).every(({ severity }) => severity === 'note'),
  );

const correctTexture = fc
  .tuple(anyTextures, oneOf(APIS))
  .map(([sketch, api]) => ({ ...sketch, binding: { ...sketch.binding, api } }))
  .filter((sketch) => isCorrect(sceneOf([sketch])));

/** One to three textures with no error or warning, of which the first two may share a sampler. */
export const correctScenes = fc
  .tuple(fc.array(correctTexture, { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([sketches, shares]) => {
    const all = shares ? [sketches[0], ...sketches] : sketches;
    const scene = sceneOf(all.map((sketch, index) => ({ ...sketch, name: `t${index}` })));
    if (shares) scene.textures[1].samplerId = 0;
    return scene;
  });
