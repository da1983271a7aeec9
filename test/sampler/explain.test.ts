import { expect, test } from 'vitest';
import {
  createTexture,
  explainFetch,
  FETCH_ARGUMENTS,
  FETCH_NAMES,
} from '../../src/sampler/index.ts';
import { dice, randomArgument, randomTexture, shapeFor } from '../capture/random-fetches.ts';

const LINEAR = { type: 'float32', filterMode: 'linear' };
const floats = (words) => [...new Float32Array(words.buffer)];

test('gives each step of a 2D fetch across a wrapped edge and the border', () => {
  const texture = createTexture({
    ...LINEAR,
    size: [2, 1],
    data: Float32Array.of(10, 20),
    normalizedCoords: true,
    addressMode: ['wrap', 'border'],
    borderColor: [2, 0, 0, 0],
  });
  const { levels, words } = explainFetch(texture, { fetch: 'tex2D' }, [0.875, 1]);
  expect(levels).toMatchObject([
    {
      level: 0,
      share: 256,
      axes: [
        {
          axis: 'x',
          addressMode: 'wrap',
          scaled: 1.75,
          indices: [1, 2],
          addressed: [1, 0],
          fraction: 64,
        },
        {
          axis: 'y',
          addressMode: 'border',
          scaled: 1,
          indices: [0, 1],
          addressed: [0, null],
          fraction: 128,
        },
      ],
      texels: [
        { corner: [0, 0], position: [1, 0], values: [20], weight: 96 },
        { corner: [1, 0], position: [0, 0], values: [10], weight: 32 },
        { corner: [0, 1], position: null, values: [2], weight: 96 },
        { corner: [1, 1], position: null, values: [2], weight: 32 },
      ],
    },
  ]);
  expect(floats(words.hardware)).toEqual([9.75]);
});

test.each([
  ['linear', 'border', 'xy'],
  ['linear', 'wrap', 'x'],
  ['point', 'border', 'x'],
])('a 1D %s fetch with %s on y shows the axes %s', (filterMode, mode, axes) => {
  const modes = { filterMode, addressMode: ['clamp', mode], normalizedCoords: true };
  const texture = createTexture({ ...LINEAR, ...modes, size: [1], data: Float32Array.of(1) });
  const [level] = explainFetch(texture, { fetch: 'tex1D' }, [0.5]).levels;
  expect(level.axes.map(({ axis }) => axis).join('')).toBe(axes);
});

test('a fetch that does not suit the resource reads no texel', () => {
  const texture = createTexture({ ...LINEAR, size: [1], data: Float32Array.of(1) });
  const { levels, words } = explainFetch(texture, { fetch: 'tex3D' }, [0, 0, 0]);
  expect([levels, floats(words.hardware)]).toEqual([[], [0]]);
});

test('the listed texels are in the data, and their weighted sum is the result', () => {
  const format = { type: 'uint16', readMode: 'normalizedFloat' };
  for (let seed = 0; seed < 2000; seed++) {
    const random = dice(seed);
    const fetch = random.pick(FETCH_NAMES);
    const texture = randomTexture(random, { ...shapeFor(fetch, random), ...format });
    const args = FETCH_ARGUMENTS[fetch].map(
      (_, slot) => randomArgument(random, texture, fetch, slot, 1)[0],
    );
    const { levels, words, layer = 0 } = explainFetch(texture, { fetch }, args);
    const [width, height = 1] = texture.size;
    for (const { position, values } of levels[0].level === 0 ? levels[0].texels : []) {
      if (!position) continue;
      const [x, y = 0, z = layer] = position;
      expect(values[0]).toBe(texture.data[(x + width * (y + height * z)) * texture.channels]);
    }
    const texels = levels.flatMap((level) => level.texels);
    const returned = floats(words.hardware).map((value) => Math.round(65535 * value));
    if (fetch === 'tex2Dgather') {
      expect(returned).toEqual([2, 3, 1, 0].map((corner) => texels[corner].values[0]));
      continue;
    }
    const sum = texels.reduce((total, { weight, values }) => total + weight * values[0], 0);
    expect(texels.reduce((total, { weight }) => total + weight, 0)).toBe(256);
    expect(returned[0], `seed ${seed}`).toBe(Math.round(sum / 256));
  }
});
