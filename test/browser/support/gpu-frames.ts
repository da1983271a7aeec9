// Runs in the browser: pictures, large textures and mishaps.
import { paintSamples } from '../../../src/draw/paint.ts';
import {
  createTexture,
  dataLength,
  FETCH_ARGUMENTS,
  fetchGrid,
  naturalFetch,
  TYPE_INFO,
} from '../../../src/sampler/index.ts';
import { dice, randomArgument, randomTexture } from '../../capture/random-fetches.ts';
import { canvas, gpu, isEqual, jobOf, objects, statuses } from './gpu-under-test.ts';

const random = dice(7);
const GREY = { type: 'float32', channel: 0, range: [0, 1], colourMap: 'grey' };

function randomFetches(texture, width, height, mode) {
  const call = { fetch: naturalFetch(texture) };
  const args = FETCH_ARGUMENTS[call.fetch].map((_, slot) => ({
    per: 'sample',
    values: randomArgument(random, texture, call.fetch, slot, width * height),
  }));
  const job = jobOf(texture, call, { width, height, args }, mode);
  return { job, words: fetchGrid(texture, call, job.coordinates) };
}

const smallFetches = (fixed) =>
  randomFetches(randomTexture(random, { resource: 'array', axes: 2, ...fixed }), 9, 7);

const frameOf = (content, paint = GREY) => ({
  width: 40,
  height: 30,
  pixelRatio: 1,
  tiles: [{ rect: { x: 0, y: 0, width: 40, height: 30 }, paint, content }],
});

function canvasPixels(x, y, width, height) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(x, y, width, height).data;
}

/** Paints that strain float32: huge, tiny, narrow, reversed and empty ranges. */
const RANGES = [
  ['float32', 0, 1],
  ['float32', -3e38, 3e38],
  ['float32', 0, 1e-40],
  ['float32', 1000, 1000.01],
  ['float32', 5, -5],
  ['float32', 2, 2],
  ['uint32', 4e9, 4e9 + 300],
  ['int32', -(2 ** 31), -(2 ** 31) + 70_000],
  ['int16', -200, 200],
  ['uint8', 0, 255],
];

/** The paints for which the canvas is more than one step away from `paintSamples`. */
export async function comparePainting() {
  const [width, height] = [61, 47];
  const wrong = [];
  for (const [type, low, high] of RANGES) {
    for (const [stride, channel] of [
      [1, 0],
      [2, null],
      [2, 3],
      [4, null],
      [4, 3],
    ]) {
      const values = new (type === 'float32' ? Float32Array : Uint32Array)(width * height * stride);
      const odd = () => random.pick([Number.NaN, Infinity, -Infinity, 0]);
      const usual = () => low + (high - low || 1) * (1.1 * random.unit() - 0.05);
      const words = new Uint32Array(values.map(() => (random.below(20) ? usual() : odd())).buffer);
      const paint = { type, channel, range: [low, high], colourMap: 'grey' };
      const content = { width, height, words };
      const tiles = [
        { rect: { x: 70, y: -5, width: 40, height: 20 }, paint: GREY, content: smallFetches().job },
        { rect: { x: 2, y: 3, width: width / 2, height: height / 2 }, paint, content },
      ];
      const results = await gpu.draw({ width: 90, height: 40, pixelRatio: 2, tiles });
      await gpu.fetch(smallFetches().job);
      const expected = paintSamples(content, paint);
      const isClose = canvasPixels(4, 6, width, height).every(
        (byte, at) => Math.abs(byte - expected[at]) <= 1,
      );
      const isClearAround = canvasPixels(0, 0, 4, 80).every((byte) => byte === 0);
      if (!isClose || !isClearAround || !isEqual(results[1].words, words))
        wrong.push(JSON.stringify([stride, paint]));
    }
  }
  return wrong;
}

function largeTexture(descriptor) {
  const shape = { channels: 1, layers: 1, levels: 1, ...descriptor };
  const data = new TYPE_INFO[shape.type].Array(dataLength(shape));
  const words = new Uint32Array(data.buffer, 0, data.byteLength >> 2);
  for (let i = 0; i < words.length; i++) words[i] = Math.imul(i ^ (i >>> 13), 0x9e3779b1);
  return createTexture({ ...descriptor, data });
}

/** Fetches from all over a large texture, in both modes. */
export async function fetchFromLarge(descriptor, width, height) {
  const texture = largeTexture(descriptor);
  const { job, words } = randomFetches(texture, width, height);
  const exact = await gpu.fetch(job);
  await gpu.fetch(job);
  const { reads } = job.texels;
  const report = {
    isExact: isEqual(exact.words, words),
    timesRead: reads.reduce((sum, length) => sum + length) / texture.data.byteLength,
    largestRead: Math.max(...reads),
  };
  gpu.keepOnly([]);

  // At texel centres, any sampler returns the texel.
  const centred = { ...texture, normalizedCoords: true, filterMode: 'point' };
  const level = Math.min(texture.levels - 1, 1);
  const args = FETCH_ARGUMENTS[job.call.fetch].map((name, axis) => {
    const length = texture.size[axis] >> level;
    const at = () => (name === 'lod' ? level : (random.below(length) + 0.5) / length);
    return { per: 'sample', values: Float32Array.from({ length: 500 }, at) };
  });
  const coordinates = { width: 500, height: 1, args };
  const native = await gpu.fetch(jobOf(centred, job.call, coordinates, 'native'));
  gpu.keepOnly([]);
  if (native.kind === 'unable') return { ...report, native: native.why };
  const expected = new Float32Array(fetchGrid(centred, job.call, coordinates).buffer);
  const values = new Float32Array(native.words.buffer);
  return { ...report, native: values.every((value, at) => Math.abs(value - expected[at]) < 1e-4) };
}

/** How many WebGL objects there are after each round of edits, and after `keepOnly`. */
export async function countObjects() {
  const count = () => Object.values(objects).map((set) => set.size);
  const counts = [];
  for (let round = 0; round < 3; round++) {
    for (let edit = 0; edit < 60; edit++) {
      const { job } = smallFetches({ type: 'float32', channels: 1, filterMode: 'linear' });
      await gpu.draw(frameOf({ ...job, mode: edit % 2 ? 'native' : 'exact' }));
    }
    counts.push(count());
  }
  gpu.keepOnly([]);
  return { counts, texturesFreed: counts[2][0] - count()[0] };
}

/** What each call gives, through an abort, a failed read, a lack of memory and a lost context. */
export async function sufferMishaps() {
  const { job, words } = smallFetches();
  const outcome = (result) => (result.kind === 'done' ? isEqual(result.words, words) : result.why);
  const report = {};

  const newer = new AbortController();
  const stuck = {
    ...job,
    texels: { key: 'stuck', read: () => new Promise(() => newer.abort('newer')) },
  };
  const calls = [
    gpu.draw(frameOf(stuck), newer.signal).catch(String),
    gpu.fetch(job).then(outcome),
  ];
  report.aborted = await Promise.all(calls);

  const read = () => Promise.reject(new Error('gone'));
  report.unread = outcome(await gpu.fetch({ ...job, texels: { key: 'again', read } }));
  report.reread = outcome(await gpu.fetch({ ...job, texels: { ...job.texels, key: 'again' } }));

  const gl = canvas.getContext('webgl2');
  const errors = [gl.OUT_OF_MEMORY];
  gl.getError = () => errors.pop() ?? gl.NO_ERROR;
  const large = randomFetches(largeTexture({ type: 'uint8', size: [4096, 2048] }), 2, 2).job;
  const { tiles, ...frame } = frameOf(large);
  const both = await gpu.draw({ ...frame, tiles: [...tiles, ...frameOf(job).tiles] });
  report.noRoom = both.map(outcome);
  delete gl.getError;

  const control = gl.getExtension('WEBGL_lose_context');
  const event = (name) =>
    new Promise((heard) => canvas.addEventListener(name, () => setTimeout(heard)));
  const lost = event('webglcontextlost');
  control.loseContext();
  const uncompiled = gpu.fetch({ ...job, mode: 'native' });
  await lost;
  report.lost = [outcome(await uncompiled), outcome((await gpu.draw(frameOf(job)))[0])];
  control.restoreContext();
  await event('webglcontextrestored');
  report.restored = outcome((await gpu.draw(frameOf(job)))[0]);
  return { ...report, statuses };
}
