import { produce } from 'immer';
import { expect, test } from 'vitest';
import { checkSetup, findingsOf } from '../../src/rules/findings.ts';
import { applyFix, fixedScene } from '../../src/rules/fixes.ts';
import { FETCH_NAMES } from '../../src/sampler/fetches.ts';
import { APIS } from '../../src/scene/binding.ts';
import { repairBinding, storagesFor } from '../../src/scene/binding-fields.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { descOf, TEXEL_FORMATS } from '../../src/scene/channel-desc.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { fetched, outcome, raised, sceneOf } from './support.ts';

const reference = (binding, rest = {}) =>
  sceneOf({ ...rest, binding: { api: 'highLevel', ...binding } });
const halving = { filterMode: 'linear', addressMode: ['clamp', 'border', null] };

test('the first screen has one mistake', () => {
  expect(findingsOf(firstScene())).toMatchObject([
    {
      name: 'curve',
      headline: 'every value comes back halved',
      fix: { label: 'set addressMode[1] to clamp' },
    },
  ]);
});

test('a default binding is right for every API, storage and format', () => {
  for (const size of [[7], [7, 5], [7, 5, 3]]) {
    for (const storage of storagesFor(size.length)) {
      for (const api of APIS) {
        for (const format of TEXEL_FORMATS) {
          const sampler = { normalizedCoords: storage === 'mipmapped' };
          expect(raised(sceneOf({ ...format, size, sampler, binding: { api, storage } }))).toEqual(
            [],
          );
        }
      }
    }
  }
});

test.each([
  ['modes set after the bind', { modesSetLate: true }],
  ['low-level calls, by address', { api: 'lowLevel' }],
  ['passing by C++ reference', { helper: 'byReference' }],
  ['extern with -rdc', { fetchedIn: 'kernel', rdc: true }],
  ['a header that one file binds and fetches', { definedIn: 'header' }],
  ["binding a module's own copy", { module: 'moduleCopy' }],
])('%s is no mistake, and changes no value', (_, binding) => {
  const rest = { sampler: { filterMode: 'linear' } };
  expect(raised(reference(binding, rest))).toEqual([]);
  expect(fetched(reference(binding, rest), 2.2, 3.7)).toEqual(fetched(sceneOf(rest), 2.2, 3.7));
});

test('a 1D reference ignores border on axis 1, and its port keeps the values', () => {
  const sampler = {
    filterMode: 'linear',
    normalizedCoords: true,
    addressMode: [null, 'border', null],
  };
  const legacy = reference({}, { size: [10], sampler });
  expect(raised(legacy)).toEqual([]);
  const ported = fixedScene({ ...legacy, platform: { ...legacy.platform, cuda: '12.0' } }, 0);
  expect(ported.textures[0].binding.api).toBe('object');
  for (const x of [0.55, 1.3]) expect(fetched(ported, x)).toEqual(fetched(legacy, x));
  expect(fetched(ported, 1.3)).toEqual([1]);
});

test('the fetches that work on other storage raise at most a note', () => {
  for (const fetch of FETCH_NAMES.filter((name) => /^tex(1D|2D.*|1DLod)$/.test(name))) {
    const scene = sceneOf({ binding: { fetch } });
    expect(findingsOf(scene).filter(({ severity }) => severity !== 'note')).toEqual([]);
  }
});

test('a normalized 5/255 fetched as uchar reads 161, and the warning says so', () => {
  const scene = sceneOf({
    type: 'uint8',
    size: [16],
    pattern: 'index',
    sampler: { readMode: 'normalizedFloat' },
    binding: { returns: { type: 'uint8', channels: 1 } },
  });
  expect(fetched(scene, 5.5)).toEqual([161]);
  expect(findingsOf(scene)[0].why).toContain('5/255 reads 161');
});

test('where a reference is known not to read 0, no value is invented', () => {
  const gather = { fetch: 'tex2Dgather', component: 2 };
  expect(fetched(sceneOf({ binding: gather }), 3, 3)).toEqual([0, 0, 0, 0]);
  expect(outcome(reference(gather))).toMatchObject({ kind: 'undefined', isUnknown: true });
  expect(outcome(reference({ storage: 'linear', life: 'released' }, { size: [8] })).kind).toBe(
    'undefined',
  );
});

test('a volume that is described with larger texels fails in its copy, before the bind', () => {
  const channelDesc = descOf({ type: 'float32', channels: 2 });
  expect(outcome(reference({ channelDesc }, { size: [4, 4, 4] }))).toMatchObject({
    where: 'cudaMemcpy3D',
    error: 'cudaErrorInvalidValue',
  });
});

test('an applied offset reads from the pointer on', () => {
  const scene = reference({ storage: 'linear', offset: 16 }, { size: [32], pattern: 'index' });
  expect([raised(scene), fetched(scene, 0)]).toEqual([[], [4]]);
});

test.each([
  ['sm_52', 'array', [65537], true],
  ['sm_60', 'array', [65537], false],
  ['sm_52', 'array', [4097, 2, 2], true],
  ['sm_20', 'array', [2049, 2, 2], true],
  ['sm_35', 'array', [2049, 2, 2], false],
  ['sm_35', 'pitch2D', [65001, 2], true],
  ['sm_52', 'layered', [16385, 2, 2], true],
  ['sm_70', 'linear', [2 ** 27 + 1], true],
  ['sm_75', 'linear', [2 ** 27 + 1], false],
  ['sm_90', 'array', [8192, 2, 32768], false],
  ['sm_90', 'array', [8193, 2, 16385], true],
])('on %s, %s of %j is too large: %s', (arch, storage, size, isTooLarge) => {
  const small = sceneOf({ binding: { storage } }, { arch });
  const scene = produce(small, (draft) => void Object.assign(draft.textures[0], { size }));
  expect(raised(scene)).toEqual(isTooLarge ? ['size-limit'] : []);
});

test('a fix leaves alone a texture that shares the sampler and has no use for it', () => {
  const share = (sizes) =>
    produce(buildScene(sizes.map((size) => ({ size, sampler: halving }))), (draft) => {
      draft.textures[1].samplerId = 0;
      draft.samplers.pop();
      applyFix(draft, 0, findingsOf(draft)[0].fix);
    });
  expect(share([[10], [8, 8]]).samplers.map(({ addressMode }) => addressMode[1])).toEqual([
    'border',
    'clamp',
  ]);
  expect(share([[10], [12]]).samplers.map(({ addressMode }) => addressMode[1])).toEqual(['clamp']);
});

test("storage that the texture's axes lack counts as an array, and a repair says so", () => {
  const scene = sceneOf({ size: [4, 4, 4], binding: { storage: 'pitch2D', pitch: 3 } });
  expect(outcome(scene).reading.setup.resource).toBe('array');
  const stale = { ...scene.textures[0].binding, fetch: 'tex2D' };
  expect(repairBinding({ size: [4, 4, 4], binding: stale })).toMatchObject({
    storage: 'array',
    fetch: null,
    pitch: null,
  });
});

test('unknown facts raise at most a note', () => {
  const severities = (facts) =>
    checkSetup({ name: 't', fetches: [], ...facts }).map(({ severity }) => severity);
  expect(severities({})).toEqual([]);
  expect(severities({ api: 'reference' })).toEqual(['note']);
  expect(
    severities({ channelDesc: descOf({ type: 'uint8', channels: 1 }), filterMode: 'linear' }),
  ).toEqual([]);
  expect(severities({ addressMode: ['wrap'] })).toEqual([]);
  expect(severities({ storage: 'array', fetches: [{ fetch: 'tex3D' }] })).toEqual([]);
  expect(
    severities({ storage: 'linear', addressMode: ['clamp'], fetches: [{ fetch: 'tex1Dfetch' }] }),
  ).toEqual(['note']);
  expect(severities({ fetches: [{ fetch: 'tex2D', copy: 'extern' }] })).toEqual(['note']);
});

test('a float reference may be bound to halves', () => {
  const [declared, channelDesc] = ['float32', 'float16'].map((type) =>
    descOf({ type, channels: 2 }),
  );
  expect(
    checkSetup({ name: 't', api: 'reference', cuda: 11.8, declared, channelDesc, fetches: [] }),
  ).toEqual([]);
});
