import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileText } from '../../src/export/cuda/lines.ts';
import { listingOf } from '../../src/export/cuda/listing.ts';
import { plansOf } from '../../src/export/cuda/plan.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { APIS } from '../../src/scene/binding.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { fetched } from '../rules/support.ts';
import { departures } from './mistakes.ts';
import { anyTextures, oneOf, sceneOf } from './scenes.ts';

const codeOf = (scene, dialect) => listingOf(scene, dialect).files.map(fileText).join('');
const PLACES = [-1.3, -0.2, 0.4, 0.93, 1.7, 4.5, 12, 690];

test('a port that claims no difference returns the same values', () => {
  let compared = 0;
  const keepsResults = (sketch, from, to) => {
    const scene = sceneOf([{ ...sketch, binding: { ...sketch.binding, api: from } }]);
    const [{ scene: ported, differences, shift }] = plansOf(scene, to);
    if (differences.length > 0 || outcomeOf(scene, scene.textures[0]).kind !== 'reads') return;
    compared++;
    for (const x of PLACES) {
      const rest = [1.25 - x, x / 2, 0.6];
      const moved = Math.trunc(x) >= 0 && shift ? Math.trunc(x) + shift : x;
      expect(fetched(ported, moved, ...rest)).toEqual(fetched(scene, x, ...rest));
    }
  };
  const textures = fc.oneof(anyTextures, departures);
  fc.assert(fc.property(textures, oneOf(APIS), oneOf(APIS), keepsResults), {
    seed: 6,
    numRuns: 400,
    endOnFailure: true,
  });
  expect(compared).toBeGreaterThan(250);
});

test('a reference ports to CUDA 12 with its clamp said outright, and without border on axis 1', () => {
  const sampler = {
    filterMode: 'linear',
    normalizedCoords: true,
    addressMode: [null, 'border', null],
  };
  const scene = sceneOf([{ size: [8], sampler, binding: { api: 'highLevel' } }]);
  const code = codeOf(scene, 'object');
  expect(code).toContain('// CUDA 12.0');
  expect(code).toContain('addressMode[0] = cudaAddressModeClamp;');
  expect(code).toContain('addressMode[1] = cudaAddressModeClamp;');
  expect(listingOf(scene, 'object').notes).toEqual([]);
});

test('an object ports to CUDA 11 with its wrap said outright, and names what a reference lacks', () => {
  const border = { addressMode: ['border', 'border', null], borderColor: [1, 0, 0, 0] };
  const scene = buildScene([
    { name: 'tiled', sampler: { normalizedCoords: true } },
    { name: 'framed', sampler: border },
  ]);
  const code = codeOf(scene, 'lowLevel');
  expect(code).toContain('// CUDA 11.8');
  expect(code).toContain('tiled.addressMode[1] = cudaAddressModeWrap;');
  expect(code).toContain('cudaGetTextureReference(&texRef, &tiled)');
  expect(listingOf(scene, 'lowLevel').notes).toEqual([
    expect.stringMatching(/^framed .* border is 0/),
  ]);
});

test('CuPy names the storage that it lacks, and keeps the rest', () => {
  const scene = buildScene([
    { name: 'chain', sampler: { normalizedCoords: true }, binding: { storage: 'mipmapped' } },
    { name: 'rows', binding: { storage: 'layered' } },
    { name: 'plain' },
  ]);
  expect(listingOf(scene, 'cupy').notes).toEqual([
    'chain: CuPy has no mipmapped arrays, so it is left out.',
    'rows: CuPy has no 1D layered arrays, so it is left out.',
  ]);
  expect(codeOf(scene, 'cupy').match(/^def \w+/gm)).toEqual(['def sample_plain']);
});
