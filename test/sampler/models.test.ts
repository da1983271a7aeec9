import { expect, test } from 'vitest';
import { createTexture, MODELS, tex1D, tex1DLod, tex2D, tex3D } from '../../src/sampler/index.ts';
import { dice } from '../capture/random-fetches.ts';

const LINEAR = { type: 'float32', filterMode: 'linear' };
const byModel = (fetch) => MODELS.map((model) => fetch({ model }));

test('the hardware rounds a product of fractions, the Guide only the fractions, ideal nothing', () => {
  const texture = createTexture({ ...LINEAR, size: [2, 2], data: Float32Array.of(0, 0, 0, 1) });
  const x = Math.fround(0.6);
  expect(byModel((options) => tex2D(texture, x, x, options))).toEqual([
    3 / 256,
    (26 / 256) ** 2,
    Math.fround((x - 0.5) ** 2),
  ]);
});

test('guide and ideal are three nested interpolations in a volume', () => {
  const random = dice(1);
  const data = Float32Array.from({ length: 8 }, random.unit);
  const texture = createTexture({ ...LINEAR, size: [2, 2, 2], data });
  const blend = (values, fraction) =>
    values.flatMap((value, i) => (i % 2 ? [] : value + fraction * (values[i + 1] - value)));
  for (let i = 0; i < 200; i++) {
    const point = [0, 1, 2].map(() => Math.fround(0.5 + random.unit()));
    const exact = point.map((coordinate) => coordinate - 0.5);
    const rounded = exact.map((fraction) => Math.round(256 * fraction) / 256);
    expect(byModel((options) => tex3D(texture, ...point, options)).slice(1)).toEqual(
      [rounded, exact].map((fractions) => Math.fround(fractions.reduce(blend, [...data])[0])),
    );
  }
});

test('ideal keeps the whole lod', () => {
  const texture = createTexture({
    ...LINEAR,
    mipmapFilterMode: 'linear',
    size: [2],
    levels: 2,
    data: Float32Array.of(0, 0, 1),
  });
  expect(byModel((options) => tex1DLod(texture, 0.5, 0.3, options))).toEqual([
    76 / 256,
    76 / 256,
    Math.fround(0.3),
  ]);
});

test('all models address alike, and read the same border', () => {
  const texture = createTexture({
    type: 'uint8',
    size: [2],
    data: Uint8Array.of(0, 255),
    filterMode: 'linear',
    readMode: 'normalizedFloat',
    normalizedCoords: true,
    addressMode: ['border', 'mirror'],
    borderColor: [0.2, 0, 0, 0],
  });
  expect(byModel((options) => tex1D(texture, -3, options))).toEqual(
    Array(3).fill(Math.fround(0.2)),
  );
  expect(byModel((options) => tex1D(texture, 0.75, options))).toEqual([1, 1, 1]);
});
