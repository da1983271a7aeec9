import { expect, test, vi } from 'vitest';
import { colourTable } from '../../src/draw/colour-maps.ts';
import { compareSamples, FAINTEST_STEP, heatMap } from '../../src/draw/difference.ts';

const noPause = async () => {};
const samplesOf = (values, width = values.length, height = 1) => ({
  width,
  height,
  words: new Uint32Array(Float32Array.from(values).buffer),
});
const compare = (a, b) => compareSamples(samplesOf(a), samplesOf(b), 'float32', noPause);
const magma = new Uint32Array(colourTable('magma').buffer);

test('the difference counts bits, and finds the worst sample', async () => {
  expect(await compare([1, Number.NaN], [1, Number.NaN])).toMatchObject({
    differing: 0,
    worst: -1,
  });
  expect(await compare([0, 1, 2, 5], [-0, 1, 4, 6])).toMatchObject({
    total: 4,
    differing: 3,
    largest: 2,
    worst: 2,
  });
  expect(await compare([1, 0], [1, -0])).toMatchObject({ differing: 1, largest: 0, worst: 1 });
  expect(await compare([1, 1], [9, Number.NaN])).toMatchObject({ largest: Infinity, worst: 1 });
});

test('the heat map shows equal values with different bits', async () => {
  const { errors, largest } = await compare([0, 1, 2], [-0, 1, 4]);
  const { pixels } = await heatMap(errors, 3, largest, noPause);
  expect([...new Uint32Array(pixels.buffer)]).toEqual([magma[FAINTEST_STEP], magma[0], magma[255]]);
});

test('a large pair is compared with pauses, and its smaller map loses no differing sample', async () => {
  const [width, height] = [2047, 200];
  const [a, b] = [0, 1].map(() => samplesOf(new Float32Array(2 * width * height), width, height));
  const values = new Float32Array(b.words.buffer);
  values.set([1, 3], 2 * (7 * width + 5));
  values[values.length - 1] = 8;
  const pause = vi.fn(noPause);
  const found = await compareSamples(a, b, 'float32', pause);
  expect(found).toMatchObject({ differing: 2, largest: 8, worst: width * height - 1 });
  expect(pause).toHaveBeenCalled();

  const map = await heatMap(found.errors, width, found.largest, pause);
  expect([map.width, map.height]).toEqual([1024, 200]);
  const lit = [...new Uint32Array(map.pixels.buffer).entries()].filter(([, c]) => c !== magma[0]);
  expect(lit.map(([at]) => at)).toEqual([7 * 1024 + 2, 200 * 1024 - 1]);
});
