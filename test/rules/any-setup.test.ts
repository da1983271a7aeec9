import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSetup, findingsOf } from '../../src/rules/findings.ts';
import { fixedScene } from '../../src/rules/fixes.ts';
import { factsOf } from '../../src/rules/scene-facts.ts';
import {
  ADDRESS_MODES,
  FETCH_NAMES,
  FILTER_MODES,
  naturalFetch,
  READ_MODES,
  RESOURCES,
} from '../../src/sampler/index.ts';
import { APIS, REFERENCE_TYPES, RETURN_TYPES, UNITS } from '../../src/scene/binding.ts';
import { boundTexels, layoutKey } from '../../src/scene/bound-texels.ts';
import { descOf, TEXEL_FORMATS } from '../../src/scene/channel-desc.ts';
import { parseScene } from '../../src/scene/scene.ts';
import { makeTexels } from '../../src/scene/texels.ts';
import { fetchWords, outcome, sceneOf } from './support.ts';

const oneOf = (values) => fc.constantFrom(...values);
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 7 }, arbitrary);
const rareFields = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, each]) => [name, rarely(each)]));
const bytes = fc.oneof(
  fc.integer({ min: 1, max: 70 }),
  oneOf([32, 64, 512, 528, 1024, 2 ** 21, 2 ** 32]),
);
const addressMode = oneOf([...ADDRESS_MODES, null]);
const bits = oneOf([0, 8, 16, 32, 64]);

const binding = fc.record({
  api: oneOf(APIS),
  storage: oneOf(RESOURCES),
  rows: oneOf(['padded', 'packed']),
  returnedOffset: oneOf(['applied', 'ignored', 'null']),
  component: oneOf([0, 1, 2, 3]),
  ...rareFields({
    channelDesc: fc.oneof(
      oneOf(TEXEL_FORMATS.map(descOf)),
      fc.record({ bits: fc.tuple(bits, bits, bits, bits), kind: oneOf(['signed', 'float']) }),
    ),
    levels: oneOf([1, 2, 29]),
    maxMipmapLevelClamp: oneOf([0, 1, 28]),
    pointer: oneOf(['host']),
    offset: bytes,
    sizeInBytes: bytes,
    pitch: bytes,
    width: bytes,
    fetch: oneOf(FETCH_NAMES),
    returns: fc.record({ type: oneOf(RETURN_TYPES), channels: oneOf([1, 2, 4]) }),
    bound: fc.boolean(),
    life: oneOf(['kept', 'released', 'freed']),
    modesSetLate: fc.boolean(),
    zeroed: fc.boolean(),
    referenceType: oneOf(REFERENCE_TYPES),
    definedIn: oneOf([...UNITS, 'header']),
    boundIn: oneOf(UNITS),
    fetchedIn: oneOf(UNITS),
    compiler: oneOf(['nvcc', 'host']),
    rdc: fc.boolean(),
    module: oneOf(['hostCopy', 'moduleCopy']),
    helper: oneOf(['byReference', 'byValue', 'local']),
    lookup: oneOf(['name']),
  }),
});

const sampler = fc.record({
  filterMode: oneOf(FILTER_MODES),
  mipmapFilterMode: oneOf(FILTER_MODES),
  addressMode: fc.tuple(addressMode, addressMode, addressMode),
  normalizedCoords: fc.boolean(),
  ...rareFields({ readMode: oneOf(READ_MODES), borderColor: fc.constant([1, 0.5, 0, 1]) }),
});

const scenes = fc
  .tuple(
    oneOf(TEXEL_FORMATS),
    fc.record({
      size: fc.array(oneOf([1, 2, 5, 8, 32]), { minLength: 1, maxLength: 3 }),
      sampler,
      binding,
    }),
    fc.record({
      cuda: oneOf(['11.8', '11.8', '11.8', '13.0']),
      ...rareFields({ arch: oneOf(['sm_20', 'sm_52']), builtFor: oneOf(['sm_75', 'sm_100']) }),
    }),
  )
  .map(([format, texture, platform]) => sceneOf({ ...format, ...texture }, platform));

const forAll = (check, ...more) =>
  fc.assert(fc.property(scenes, ...more, check), { seed: 4, numRuns: 1500 });

test('any setup has an outcome, which both back ends can run if it reads', () => {
  forAll((scene) => {
    for (const { headline, why, fix } of findingsOf(scene)) {
      expect(`${headline} ${why} ${fix.label}`).not.toMatch(
        /NaN|Infinity|(?<!is )undefined|\bfalse\b/,
      );
    }
    const { reading } = outcome(scene);
    if (!reading) return;
    expect([naturalFetch(reading.setup), 'tex2Dgather']).toContain(reading.call.fetch);
    expect(fetchWords(scene, [[1, 1, 1, 1]])[0]).toHaveLength(4);
    const texels = makeTexels(scene.textures[0]);
    expect(boundTexels(reading, texels) === texels).toBe(layoutKey(reading) === '');
  });
});

test('fixing any setup leaves a valid scene with no error or warning', () => {
  forAll((scene) => {
    const fixed = parseScene(fixedScene(scene, 0));
    expect(findingsOf(fixed).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });
});

test('forgetting facts about a right setup raises no error or warning', () => {
  forAll(
    (scene, forgotten) => {
      const fixed = fixedScene(scene, 0);
      const { name, fetches, ...facts } = factsOf(fixed, fixed.textures[0]);
      const kept = Object.fromEntries(
        Object.entries(facts).filter((_, index) => !forgotten[index]),
      );
      const findings = checkSetup({ name, fetches, ...kept });
      expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
    },
    fc.array(oneOf([false, false, true]), { minLength: 40, maxLength: 40 }),
  );
});
