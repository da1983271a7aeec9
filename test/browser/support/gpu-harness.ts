// Runs in the browser: the GPU back end alone, without the page.
import { readCaptures } from '../../../src/files/captures.ts';
import {
  FETCH_ARGUMENTS,
  FETCH_NAMES,
  fetchGrid,
  naturalFetch,
  resultType,
  wordsPerFetch,
} from '../../../src/sampler/index.ts';
import { valuesOf } from '../../../src/sampler/words.ts';
import { dice, randomArgument, randomTexture, shapeFor } from '../../capture/random-fetches.ts';
import * as frames from './gpu-frames.ts';
import { gpu, isEqual, jobOf } from './gpu-under-test.ts';

async function onGpu(texture, call, coordinates, mode) {
  const result = await gpu.fetch(jobOf(texture, call, coordinates, mode));
  if (result.kind !== 'done') throw new Error(result.why);
  return result;
}

/** The page turns a fetch that doesn't suit its resource into one that does, before it gets here. */
const suits = (texture, { fetch }) =>
  fetch === naturalFetch(texture) ||
  (fetch === 'tex2Dgather' && texture.resource === 'array' && texture.size.length === 2);

async function replayCaptures(base64) {
  const report = { fetches: 0, differing: [] };
  const file = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  for await (const { name, texture, call, coordinates, expected } of readCaptures(file)) {
    if (!suits(texture, call)) continue;
    const { words } = await onGpu(texture, call, coordinates, 'exact');
    report.fetches += coordinates.width;
    if (!isEqual(words, expected)) report.differing.push(name);
  }
  return report;
}

function randomJob(random, argumentOf, fixed = {}) {
  const fetch = random.pick(FETCH_NAMES);
  const texture = randomTexture(random, { ...shapeFor(fetch, random), ...fixed });
  const [width, height] = [23, 11];
  const counts = { grid: 1, column: width, row: height, sample: width * height };
  const args = FETCH_ARGUMENTS[fetch].map((_, slot) => {
    const per = random.pick(Object.keys(counts));
    return { per, values: argumentOf(random, texture, fetch, slot, counts[per]) };
  });
  return {
    texture,
    call: { fetch, component: random.below(texture.channels) },
    coordinates: { width, height, args },
  };
}

const describe = ({ texture: { data: _, ...setup }, call }) =>
  JSON.stringify({ ...call, ...setup });

/** The jobs in which any bit differs from the CPU reference's. */
async function compareExact(seed, count) {
  const random = dice(seed);
  const differing = [];
  for (let i = 0; i < count; i++) {
    const job = randomJob(random, randomArgument);
    const { words } = await onGpu(job.texture, job.call, job.coordinates, 'exact');
    if (!isEqual(words, fetchGrid(job.texture, job.call, job.coordinates)))
      differing.push(describe(job));
  }
  return differing;
}

/** Well away from the ties at which two samplers may pick different texels or levels. */
function calmArgument(random, texture, fetch, slot, count) {
  const name = FETCH_ARGUMENTS[fetch][slot];
  if (name === 'index' || name === 'layer')
    return randomArgument(random, texture, fetch, slot, count);
  const length = name === 'lod' ? texture.levels : texture.size[slot];
  const unit = name !== 'lod' && (texture.normalizedCoords || texture.levels > 1) ? length : 1;
  return Float32Array.from(
    { length: count },
    () => (random.below(3 * length) - length + random.pick([0.2913, 0.6871])) / unit,
  );
}

/** The jobs in which the GPU's own sampler is far from ideal interpolation, and what stood in. */
async function compareNative(seed, count) {
  const random = dice(seed);
  const report = { far: [], standIns: [] };
  for (let i = 0; i < count; i++) {
    const job = randomJob(random, calmArgument);
    const { texture, call, coordinates } = job;
    const type = resultType(texture);
    if (texture.type === 'float32') texture.data = texture.data.map(random.unit);
    if (texture.type === 'float16')
      texture.data = texture.data.map(() => 0x3800 + random.below(0x400));
    if (type !== 'float32') texture.mipmapFilterMode = 'point';
    texture.borderColor = texture.borderColor.map((colour) => colour % 2);
    const { words, standIns } = await onGpu(texture, call, coordinates, 'native');
    const ideal = valuesOf(fetchGrid(texture, call, coordinates, { model: 'ideal' }), type);
    const tolerance = type === 'float32' ? 0.03 : 0;
    const misses = valuesOf(words, type).filter(
      (value, at) => !(Math.abs(value - ideal[at]) <= tolerance),
    );
    if (misses.length > 0 || words.length !== 23 * 11 * wordsPerFetch(texture, call))
      report.far.push(describe(job));
    report.standIns.push(...standIns);
  }
  return report;
}

Object.assign(window, { harness: { replayCaptures, compareExact, compareNative, ...frames } });
