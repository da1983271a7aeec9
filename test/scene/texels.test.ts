import { describe, expect, test } from 'vitest';
import { CHANNEL_COUNTS, TEXEL_TYPES } from '../../src/sampler/formats.ts';
import { describeBlock } from '../../src/scene/block-source.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { crop } from '../../src/scene/crop.ts';
import { mipChain } from '../../src/scene/mip-chain.ts';
import { overwrite } from '../../src/scene/overwrite.ts';
import { PATTERN_NAMES } from '../../src/scene/patterns.ts';
import { makeTexels, recipeKey } from '../../src/scene/texels.ts';

const textureOf = (sketch) => buildScene([sketch]).textures[0];
const texelsOf = (sketch) => [...makeTexels(textureOf(sketch))];

async function converted(block, sketch, changes = {}) {
  const source = { ...(await describeBlock(block, 'test')), ...changes };
  return texelsOf({ size: block.size, ...sketch, source });
}

describe('patterns', () => {
  test('a ramp spans the type', () => {
    expect(texelsOf({ size: [5] })).toEqual([0, 0.25, 0.5, 0.75, 1]);
    expect(texelsOf({ size: [3], type: 'uint8' })).toEqual([0, 128, 255]);
    expect(texelsOf({ size: [3], type: 'float16' })).toEqual([0, 0x3800, 0x3c00]);
  });

  test('values spell their own index', () => {
    expect(texelsOf({ size: [2, 2, 2], pattern: 'index' })).toEqual([
      0, 1, 10, 11, 100, 101, 110, 111,
    ]);
  });

  test('a row longer than one run is made whole', () => {
    expect(texelsOf({ size: [10_000], pattern: 'index' })).toEqual([...Array(10_000).keys()]);
  });

  test.each(PATTERN_NAMES.filter((name) => name !== 'zeros'))(
    '%s varies in every format',
    (pattern) => {
      for (const type of TEXEL_TYPES) {
        for (const channels of CHANNEL_COUNTS) {
          for (const size of [[16], [8, 8], [8, 8, 4]]) {
            const firstChannel = texelsOf({ pattern, type, channels, size }).filter(
              (_, i) => i % channels < 2,
            );
            expect(new Set(firstChannel).size, `${type}${channels} ${size}`).toBeGreaterThan(1);
          }
        }
      }
    },
  );
});

describe('blocks', () => {
  const bytes = { type: 'uint8', channels: 1, size: [3], data: Uint8Array.of(51, 102, 255) };

  test('RGB is padded with an opaque alpha', async () => {
    const rgb = { ...bytes, channels: 3, size: [1] };
    expect(await converted(rgb, { type: 'uint8', channels: 4 })).toEqual([51, 102, 255, 255]);
  });

  test('a conversion keeps, rescales or stretches the values', async () => {
    const { fround } = Math;
    expect(await converted(bytes, {})).toEqual([51, 102, 255]);
    expect(await converted(bytes, { type: 'int8' })).toEqual([51, 102, 127]);
    expect(await converted(bytes, {}, { conversion: 'typeRange' })).toEqual([
      fround(0.2),
      fround(0.4),
      1,
    ]);
    expect(await converted(bytes, {}, { conversion: 'dataRange' })).toEqual([0, 0.25, 1]);
    const scaling = { slope: 2, intercept: -100 };
    expect(await converted(bytes, {}, { conversion: 'fileScaling', scaling })).toEqual([
      2, 104, 410,
    ]);
  });

  test('another size crops, or pads with zeros', async () => {
    expect(await converted(bytes, { size: [2, 2] })).toEqual([51, 102, 0, 0]);
    expect(await converted(bytes, { size: [4] })).toEqual([51, 102, 255, 0]);
  });

  test('a block as loaded is not copied, unless it is edited', async () => {
    const texture = textureOf({
      type: 'uint8',
      size: [3],
      source: await describeBlock(bytes, 'test'),
    });
    expect(makeTexels(texture, bytes)).toBe(bytes.data);
    const edited = { ...texture, edits: [[1, 0, 0, 0, '7']] };
    expect([...makeTexels(edited, bytes)]).toEqual([51, 7, 255]);
    expect(bytes.data[1]).toBe(102);
    expect(recipeKey(edited)).not.toBe(recipeKey(texture));
  });

  test('damaged and missing texels are refused by name', async () => {
    await expect(converted(bytes, {}, { size: [2] })).rejects.toThrow('"test" are damaged');
    await expect(converted(bytes, {}, { size: [4] })).rejects.toThrow('"test" are damaged');
    await expect(converted(bytes, {}, { inline: null })).rejects.toThrow('too large for a link');
  });
});

test('typed values hold NaN and -0, and those outside the texture wait', () => {
  const edits = [
    [0, 0, 0, 0, 'NaN'],
    [1, 0, 0, 0, '-0'],
    [9, 0, 0, 0, '5'],
  ];
  expect(texelsOf({ size: [3], edits })).toEqual([Number.NaN, -0, 1]);
});

describe('a 4 × 2 block', () => {
  const block = {
    type: 'int32',
    channels: 1,
    size: [4, 2],
    data: Int32Array.of(0, 2, 4, 6, 8, 10, 12, 14),
  };
  const patch = { origin: [3, 1, 0], channel: 0, size: [2, 1], channels: 1 };

  test('has mip levels of means', () => {
    expect([...mipChain(block, 3)].slice(8)).toEqual([5, 9, 7]);
  });

  test('is cropped', () => {
    expect([...crop(block, { origin: [1, 0], size: [2, 2] }).data]).toEqual([2, 4, 10, 12]);
  });

  test('grows under a paste, which keeps 32-bit integers exact', () => {
    const { size, data } = overwrite(block, { ...patch, values: Float64Array.of(16777217, -1) });
    expect(size).toEqual([5, 2]);
    expect([...data]).toEqual([0, 2, 4, 6, 0, 8, 10, 12, 16777217, -1]);
  });

  test.each([0.5, 2 ** 31, Number.NaN])('refuses a paste of %s', (value) => {
    expect(() => overwrite(block, { ...patch, values: Float64Array.of(1, value) })).toThrow(
      `not ${value}.`,
    );
  });
});
