import { describe, expect, test } from 'vitest';
import * as library from '../../src/sampler/index.ts';
import {
  createTexture,
  explainFetch,
  FETCH_ARGUMENTS,
  FETCH_NAMES,
  fetchBatch,
  fetchGrid,
  MODELS,
  wordsPerFetch,
} from '../../src/sampler/index.ts';
import { RUN } from '../../src/sampler/runs/scratch.ts';
import {
  dice,
  randomArgument,
  randomTexture,
  SHAPES,
  shapeFor,
} from '../capture/random-fetches.ts';

const calls = { ...library };
const LAYOUTS = ['grid', 'column', 'row', 'sample'];

/** The same texels, part of the way into a larger buffer. */
function shifted({ data, ...setup }, elements) {
  const larger = new data.constructor(data.length + elements + 1);
  new Uint8Array(larger.buffer).set(new Uint8Array(data.buffer), elements * data.BYTES_PER_ELEMENT);
  return { ...setup, data: larger.subarray(elements, -1) };
}

function randomGrid(random, texture, fetch, width, height, layout) {
  const args = FETCH_ARGUMENTS[fetch].map((name, slot) => {
    const per = name === 'lod' && random.below(2) ? 'grid' : layout(slot);
    const count = { grid: 1, column: width, row: height, sample: width * height }[per];
    const values = randomArgument(random, texture, fetch, slot, count);
    // In order, neighbours share texels as in a view.
    return { per, values: per !== 'sample' && random.below(4) ? values.sort() : values };
  });
  return { width, height, args };
}

function argumentsAt({ width, args }, sample) {
  const index = { grid: 0, column: sample % width, row: Math.floor(sample / width), sample };
  return args.map(({ per, values }) => values[index[per]]);
}

/** Compares values, so the payloads of NaNs are left to the captures. */
function firstDisagreement(texture, call, coordinates, model) {
  const stride = wordsPerFetch(texture, call);
  const single = (args) =>
    call.fetch === 'tex2Dgather'
      ? calls.tex2Dgather(texture, ...args, call.component, { model })
      : calls[call.fetch](texture, ...args, { model });
  const words = fetchGrid(texture, call, coordinates, { model });
  const all = Array.from({ length: words.length / stride }, (_, i) => argumentsAt(coordinates, i));
  const columns = coordinates.args.map((_, slot) => all.map((args) => args[slot]));
  const batch = fetchBatch(texture, call, columns, { model });
  const batchWords = new Uint32Array(batch.buffer);
  return all.find((args, i) => {
    const result = single(args);
    const explained = i % 64 ? null : explainFetch(texture, call, args).words[model];
    return (stride === 1 ? [result] : result).some((value, word) => {
      const at = i * stride + word;
      return (
        !Object.is(value, batch[at]) ||
        words[at] !== batchWords[at] ||
        (explained && explained[word] !== words[at])
      );
    });
  });
}

describe('grid, batch, single call and explanation agree', () => {
  test.each(MODELS)('on any fetch, resource and layout, under %s', (model) => {
    for (let seed = 0; seed < 700; seed++) {
      const random = dice(seed);
      const fetch = random.pick(FETCH_NAMES);
      const shape = random.below(5) ? shapeFor(fetch, random) : random.pick(SHAPES);
      const texture = shifted(randomTexture(random, shape), random.pick([0, 1, 2, 4]));
      const layouts = LAYOUTS.slice(0, random.pick([3, 4]));
      const [width, height] = random.below(40) ? [24, 6] : [RUN + 76, 2];
      const grid = randomGrid(random, texture, fetch, width, height, () => random.pick(layouts));
      const call = { fetch, component: random.below(4) };
      expect(firstDisagreement(texture, call, grid, model), `seed ${seed}`).toBeUndefined();
    }
  });

  test.each([
    { type: 'float32', channels: 1, readMode: 'elementType' },
    { type: 'float32', channels: 2, readMode: 'elementType' },
    { type: 'uint8', channels: 4, readMode: 'normalizedFloat' },
  ])('on magnified views and slices of $type x $channels', (format) => {
    for (let seed = 0; seed < 120; seed++) {
      const random = dice(seed);
      const fetch = random.pick(['tex2D', 'tex3D']);
      const texture = randomTexture(random, {
        ...shapeFor(fetch, random),
        ...format,
        filterMode: 'linear',
      });
      const turn = random.below(3);
      const grid = randomGrid(
        random,
        texture,
        fetch,
        130,
        12,
        (slot) => LAYOUTS[(slot + turn) % 3],
      );
      expect(
        firstDisagreement(texture, { fetch }, grid, 'hardware'),
        `seed ${seed}`,
      ).toBeUndefined();
    }
  });

  // Two neighbouring texels whose last bytes are high have the bits of a double that is NaN.
  test.each([0, 224, 255])('on scattered points in an opaque uchar4 volume from %i up', (least) => {
    const random = dice(least);
    const size = [7, 6, 5];
    const byte = (_, i) => (i % 4 === 3 ? 255 : least + random.below(256 - least));
    const data = Uint8Array.from({ length: 4 * 7 * 6 * 5 }, byte);
    const format = { type: 'uint8', channels: 4, readMode: 'normalizedFloat' };
    const texture = createTexture({ ...format, size, data, filterMode: 'linear' });
    const width = RUN + 76;
    const args = size.map((length) => ({
      per: 'sample',
      values: Float32Array.from({ length: width }, () => random.below(1000 * length) / 1000),
    }));
    const grid = { width, height: 1, args };
    expect(firstDisagreement(texture, { fetch: 'tex3D' }, grid, 'hardware')).toBeUndefined();
  });
});

describe('fetchGrid and fetchBatch', () => {
  const texture = createTexture({ type: 'int8', size: [2, 2], data: Int8Array.of(1, -2, 3, -4) });
  const row = (...values) => ({ per: 'column', values: Float32Array.from(values) });
  const grid = { width: 2, height: 1, args: [row(0, 1), row(0, 1)] };
  const call = { fetch: 'tex2D' };

  test('write into part of `out`, and nowhere else', () => {
    const all = new Uint32Array(5).fill(9);
    expect(fetchGrid(texture, call, grid, { out: all.subarray(1) })).toHaveLength(2);
    expect([...new Int32Array(all.buffer)]).toEqual([9, 1, -4, 9, 9]);
  });

  test('take a number for an argument that stays the same', () => {
    expect(fetchBatch(texture, 'tex2D', [[0, 1], 1])).toEqual(Int32Array.of(3, -4));
    expect(fetchBatch(texture, 'tex2D', [[], 1])).toEqual(new Int32Array(0));
  });

  test('see texels that changed since the last call', () => {
    const changing = createTexture({ type: 'uint8', size: [1], data: Uint8Array.of(1) });
    fetchBatch(changing, 'tex1D', [0]);
    changing.data[0] = 2;
    expect(fetchBatch(changing, 'tex1D', [0])).toEqual(Uint32Array.of(2));
  });

  test.each([
    [() => fetchBatch(texture, 'tex2D', [[0, 1], [0]]), 'y has 1 values'],
    [() => fetchBatch(texture, 'tex2D', [[0]]), 'tex2D takes the arguments x, y'],
    [() => fetchBatch(texture, 'tex4D', [[0]]), 'fetch must be one of'],
    [() => fetchGrid(texture, call, grid, { model: 'best' }), 'model must be one of'],
    [() => fetchGrid(texture, call, grid, { out: new Uint32Array(1) }), 'out has 1 of 2 words'],
    [() => fetchGrid(texture, call, { ...grid, height: -1 }), 'whole numbers'],
    [() => fetchGrid(texture, { fetch: 'tex2Dgather', component: 4 }, grid), 'component'],
    [() => fetchGrid({ ...texture, filterMode: 'linear' }, call, grid), 'InvalidFilterSetting'],
  ])('refuse a bad call: %#', (run, message) => {
    expect(run).toThrow(message);
  });
});
