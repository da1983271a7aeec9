import { readdirSync } from 'node:fs';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/rules/all-rules.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { applyFix } from '../../src/rules/fixes.ts';
import { exampleScene } from '../../src/rules/show-finding.ts';
import { parseScene } from '../../src/scene/scene.ts';
import { makeTexels } from '../../src/scene/texels.ts';
import { fetched, outcome, raised } from './support.ts';

const fails = (where, error) => (scene) =>
  expect(outcome(scene)).toMatchObject({ kind: 'fails', where, error: `cudaError${error}` });
const failsToCompile = (text) => (scene) =>
  expect(outcome(scene)).toMatchObject({ stage: 'compile', text: expect.stringContaining(text) });
const isUndefined = (scene) => expect(outcome(scene).kind).toBe('undefined');
const texel = (scene, index) => makeTexels(scene.textures[0])[index];

function readsZeros(scene) {
  expect(texel(scene, 3)).not.toBe(0);
  expect([fetched(scene, 3, 0.5), fetched(scene, -9, 4.5)]).toEqual([[0], [0]]);
}

/** What a real GPU does with each rule's example. */
const MEASURED = {
  'reference-removed': failsToCompile('texture is not a template'),
  'reference-in-host-file': failsToCompile("'texture' does not name a type"),
  'reference-type-differs-from-fetch': failsToCompile('tex2D'),
  'never-bound': readsZeros,
  'reference-looked-up-by-name': fails('cudaGetTextureReference', 'InvalidTexture'),
  'wrong-architecture': fails('cudaBindTextureToArray', 'InvalidTexture'),
  'reference-copied': fails('cudaBindTextureToArray', 'InvalidTexture'),
  'invalid-channel-descriptor': fails('cudaMallocArray', 'InvalidChannelDescriptor'),
  'descriptor-not-zeroed': fails('cudaCreateTextureObject', 'InvalidValue'),
  'released-too-early': readsZeros,
  'linear-filter-on-integers': fails('cudaCreateTextureObject', 'InvalidFilterSetting'),
  'normalized-read-of-wide-type': fails('cudaCreateTextureObject', 'InvalidNormSetting'),
  'size-limit': fails('cudaMallocArray', 'InvalidValue'),
  'misaligned-pointer': fails('cudaCreateTextureObject', 'InvalidValue'),
  'pitch-not-aligned': fails('cudaCreateTextureObject', 'InvalidValue'),
  'reference-per-file': readsZeros,
  'extern-reference': readsZeros,
  'module-has-own-reference': readsZeros,
  'host-pointer': fails('cudaDeviceSynchronize', 'IllegalAddress'),
  'storage-freed': fails('cudaDeviceSynchronize', 'IllegalAddress'),
  'fetch-misses-storage': readsZeros,
  'missing-channels': (scene) =>
    expect(fetched(scene, 3.5, 0.5)).toEqual([texel(scene, 3), 0, 0, 0]),
  'descriptor-differs-from-type': fails('cudaBindTextureToArray', 'InvalidValue'),
  'width-in-bytes': isUndefined,
  'wrong-pitch': (scene) => {
    const row = Array.from({ length: 34 }, (_, x) => fetched(scene, x + 0.5, 10.5)[0]);
    expect(row).toEqual([...makeTexels(scene.textures[0]).subarray(320, 354)]);
  },
  'offset-ignored': (scene) => expect(fetched(scene, 1)).toEqual([texel(scene, 1)]),
  'bound-past-data': isUndefined,
  'size-as-count': (scene) => expect([fetched(scene, 7), fetched(scene, 8)]).toEqual([[7], [0]]),
  'mip-clamp-left-zero': (scene) =>
    expect(fetched(scene, 0.3, 0.2, 3)).toEqual(fetched(scene, 0.3, 0.2, 0)),
  'modes-set-after-create': (scene) => expect(fetched(scene, 2.1, 1.1)).toEqual([texel(scene, 10)]),
  'wrong-return-type': (scene) => expect(fetched(scene, 5.5)).toEqual([Math.fround(7e-45)]),
  'border-halves-1d': (scene) => expect(fetched(scene, 6.5)).toEqual([texel(scene, 6) / 2]),
  'wrap-needs-normalized-coords': (scene) =>
    expect(fetched(scene, 10.5, 1.5)).toEqual([texel(scene, 15)]),
  'mipmaps-need-normalized-coords': (scene) =>
    expect(fetched(scene, 0.3, 0.2, 0)).toEqual([texel(scene, 10)]),
  'modes-on-linear-memory': (scene) =>
    expect([fetched(scene, 15), fetched(scene, 16)]).toEqual([[1], [0]]),
  'reference-border-colour': (scene) => expect(fetched(scene, -1.5, 4)).toEqual([0]),
  'fetch-reads-a-part': (scene) => expect(fetched(scene, 2.5, 1.5)).toEqual([texel(scene, 10)]),
};

test('each rule has a file of its name, and a measured result', () => {
  const ids = RULES.map(({ id }) => id).sort();
  expect(
    readdirSync('src/rules/setup')
      .map((file) => file.replace('.ts', ''))
      .sort(),
  ).toEqual(ids);
  expect(Object.keys(MEASURED).sort()).toEqual(ids);
});

describe.each(RULES)('$id', (rule) => {
  const scene = exampleScene(rule);

  test('its example raises it, and nothing else', () => {
    expect(raised(scene)).toEqual([rule.id]);
  });

  test('each fix clears it, raises nothing new, and leaves a texture that reads', () => {
    const [{ fix, otherFix = fix }] = findingsOf(scene);
    for (const each of [fix, otherFix]) {
      const fixed = parseScene(produce(scene, (draft) => applyFix(draft, 0, each)));
      expect(raised(fixed)).toEqual([]);
      expect(outcome(fixed).kind).toBe('reads');
    }
  });

  test('its example does what was measured', () => MEASURED[rule.id](scene));
});
