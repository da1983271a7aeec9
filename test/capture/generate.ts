// Prints random captures without `expected`, for record.cu to run: generate [seed] [rounds]
import { exceededLimit, FETCH_NAMES, levelSize, naturalFetch } from '../../src/sampler/index.ts';
import { captureLine, randomLine } from './capture-line.ts';
import { dice, randomTexture, SHAPES, shapeFor } from './random-fetches.ts';

const [seed = 1, rounds = 1] = process.argv.slice(2).map(Number);
const random = dice(seed);
const FETCHES = 40;

function* everyFetch(round) {
  for (const fetch of FETCH_NAMES) {
    for (const shape of [...SHAPES, ...Array.from({ length: 12 }, () => shapeFor(fetch, random))]) {
      const name = `${fetch} on ${shape.axes}D ${shape.resource}, round ${round}`;
      yield randomLine(random, name, randomTexture(random, shape), fetch, FETCHES);
    }
  }
}

/** One long axis, on either side of each length where coordinates gain a bit. */
function* longAxes() {
  const format = { type: 'uint8', channels: 1, readMode: 'normalizedFloat', filterMode: 'linear' };
  for (const shape of SHAPES.filter(({ resource }) => resource !== 'linear')) {
    for (const length of [2299, 2301, 8191, 8193, 16383, 16387, 65535, 65537]) {
      const size = Array(shape.axes).fill(1);
      size[shape.axes === 3 ? 2 : random.below(shape.axes)] = length;
      if (exceededLimit({ ...shape, size, layers: 1 })) continue;
      const texture = randomTexture(random, { ...shape, ...format, size, normalizedCoords: true });
      // Texels that repeat keep the gzipped file small.
      for (let i = 21; i < texture.data.length; i++) texture.data[i] = texture.data[i - 21];
      const name = `${shape.resource} of ${size.join(' x ')}`;
      yield randomLine(random, name, texture, naturalFetch(texture), 3 * FETCHES);
    }
  }
}

/** Slices of large texels that cancel exactly lay bare the bits that adding slices drops. */
function cancellingSlices() {
  const shape = { resource: 'mipmapped', size: [4, 1, 8], levels: 2, type: 'float32', channels: 1 };
  const modes = { filterMode: 'linear', mipmapFilterMode: 'linear', normalizedCoords: true };
  const texture = randomTexture(random, { ...shape, ...modes });
  const slices = [0, 1].flatMap((level) => {
    const [width, , depth] = levelSize(shape.size, level);
    return Array.from({ length: depth }, () => {
      const large = random.below(3) ? 0 : (1 + random.unit()) * 2 ** (14 + random.below(12));
      return Array.from({ length: width }, (_, x) => large * (-1) ** x || random.unit() - 0.5);
    });
  });
  texture.data.set(slices.flat());
  const args = [() => 0.5, () => 0.5, random.unit, random.unit].map((next) =>
    Float32Array.from({ length: FETCHES }, next),
  );
  return captureLine('cancelling slices', texture, { fetch: 'tex3DLod', component: 0 }, args);
}

for (const line of longAxes()) console.log(line);
for (let round = 0; round < rounds; round++) {
  for (const line of everyFetch(round)) console.log(line);
  for (let i = 0; i < 10; i++) console.log(cancellingSlices());
}
