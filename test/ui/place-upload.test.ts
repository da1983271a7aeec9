import { expect, test } from 'vitest';
import { findingsOf } from '../../src/rules/findings.ts';
import { TEXEL_TYPES } from '../../src/sampler/formats.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { parseScene, samplerOf } from '../../src/scene/scene.ts';
import { convertTexture, placeUpload } from '../../src/ui/upload/place-upload.ts';

const sourceOf = (type, size, channels = 1) => ({
  ...{ kind: 'block', label: 'scan.nii.gz', type, channels, size, hash: '0'.repeat(32) },
  ...{ inline: null, conversion: 'keep', scaling: null, spacing: null },
});

const border = ['border', 'border', 'border'];
const STARTS = {
  'linear floats': { sampler: { filterMode: 'linear', addressMode: border } },
  'normalized bytes': {
    type: 'uint8',
    sampler: { filterMode: 'linear', readMode: 'normalizedFloat' },
  },
  'pitched memory': { size: [64, 4], binding: { storage: 'pitch2D', rows: 'packed' } },
  'linear memory': { size: [8], binding: { storage: 'linear' } },
  mipmaps: {
    binding: { storage: 'mipmapped' },
    sampler: { mipmapFilterMode: 'linear', normalizedCoords: true },
  },
  'a stated return type': { binding: { returns: { type: 'float32', channels: 1 } } },
};

test.each(Object.entries(STARTS))(
  'no upload over %s raises a warning or changes a sharer',
  (_, sketch) => {
    const built = buildScene([sketch, sketch]);
    const scene = {
      ...built,
      textures: built.textures.map((texture) => ({ ...texture, samplerId: 0 })),
    };
    expect(findingsOf(scene)).toEqual([]);
    for (const type of TEXEL_TYPES) {
      for (const size of [[7], [200_000], [7, 5], [7, 5, 3]]) {
        for (const id of [0, undefined]) {
          const placed = parseScene(placeUpload(scene, sourceOf(type, size, 3), id).scene);
          expect(
            findingsOf(placed).map(({ rule }) => rule),
            `${type} ${size}`,
          ).toEqual([]);
          expect(placed.textures[id ?? 2]).toMatchObject({ type, size, channels: 4 });
          expect(samplerOf(placed, placed.textures[1])).toEqual(scene.samplers[0]);
        }
      }
    }
  },
);

test('says what it did, and names a new texture after its file', () => {
  const { scene, notes } = placeUpload(buildScene([]), sourceOf('uint8', [7, 5], 3));
  expect(scene.textures[0].name).toBe('scan');
  const next = { ...sourceOf('uint8', [2]), label: 'next.png' };
  expect(placeUpload(scene, next, 0).scene.textures[0].name).toBe('next');
  expect(notes).toEqual([
    'RGB padded to uchar4: CUDA has no 3-channel textures.',
    'readMode is normalizedFloat, which linear filtering of integers needs.',
  ]);
});

test('a mistake that was being studied stays', () => {
  const scene = buildScene([{ binding: { bound: false } }]);
  expect(placeUpload(scene, sourceOf('float32', [7, 5]), 0).scene.textures[0].binding.bound).toBe(
    false,
  );
});

test('a conversion keeps the read valid, and within the limits', () => {
  const { scene } = placeUpload(buildScene([]), sourceOf('uint8', [1024, 1024, 128], 1));
  const converted = convertTexture(scene, 0, 'float32', 'typeRange').scene;
  expect(converted.textures[0]).toMatchObject({
    type: 'float32',
    source: { conversion: 'typeRange' },
  });
  expect(findingsOf(converted)).toEqual([]);
  const large = placeUpload(scene, sourceOf('uint8', [1024, 1024, 128], 4), 0).scene;
  expect(() => convertTexture(large, 0, 'float32', 'keep')).toThrow(/too large/);
});
