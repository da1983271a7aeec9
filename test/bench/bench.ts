// Times the CPU reference against its peers: bench [--json] [part of a row's name]
import { parseArgs } from 'node:util';
import {
  FETCH_ARGUMENTS,
  FETCH_NAMES,
  fetchGrid,
  MODELS,
  naturalFetch,
  tex2D,
  tex3D,
} from '../../src/sampler/index.ts';
import { dice, randomArgument, randomTexture, shapeFor } from '../capture/random-fetches.ts';
import { ndarrayLinear, remap, vtk } from './peers.ts';
import { expand, scatter, view } from './workloads.ts';

const ROWS = [
  ['view-uchar4-16', 4, remap, () => view('uchar4', [16, 16])],
  ['view-uchar4-512', 3, remap, () => view('uchar4', [512, 512])],
  ['view-uchar4-4096', 2, remap, () => view('uchar4', [4096, 4096])],
  ['view-float-16', 2, remap, () => view('float', [16, 16])],
  ['view-float-512', 1, remap, () => view('float', [512, 512])],
  ['view-float-4096', 0.5, remap, () => view('float', [4096, 4096])],
  ['slice-float-256', 1.4, remap, () => view('float', [256, 256, 256])],
  ['scatter-uchar4-2d', 2, remap, () => scatter('uchar4', [512, 512])],
  ['scatter-float-2d', 0.7, remap, () => scatter('float', [512, 512])],
  ['scatter-uchar4-3d', 3, vtk, () => scatter('uchar4', [64, 64, 64])],
  ['scatter-float-3d', 1.1, ndarrayLinear, () => scatter('float', [64, 64, 64])],
];
const WARM_ROUNDS = 5;
const ROUNDS = 21;

/** A page meets many formats, and code that has seen them all compiles to slower machine code. */
function fetchOtherFormats() {
  const random = dice(Date.now());
  for (let i = 0; i < 600; i++) {
    const fetch = random.pick(FETCH_NAMES);
    const texture = randomTexture(random, shapeFor(fetch, random));
    const layout = random.pick([
      ['column', 'row'],
      ['row', 'column'],
      ['sample', 'sample', 'sample'],
    ]);
    const args = FETCH_ARGUMENTS[fetch].map((_, slot) => ({
      per: layout[slot] ?? 'grid',
      values: randomArgument(random, texture, fetch, slot, 1024),
    }));
    fetchGrid(
      texture,
      { fetch },
      { width: 32, height: 32, args },
      { model: random.pick([...MODELS, 'hardware']) },
    );
  }
}

/** Single calls take the general path, which the timed loops don't. */
function checkValues(name, { texture, coordinates }, words, peerValues) {
  const ours = new Float32Array(words.buffer);
  const [xs, ys, zs] = coordinates.args.map((_, slot) => expand(coordinates, slot));
  const { channels } = texture;
  const scale = texture.type === 'uint8' ? 255 : 1;
  for (let i = 0; i < xs.length; i++) {
    const value = zs ? tex3D(texture, xs[i], ys[i], zs[i]) : tex2D(texture, xs[i], ys[i]);
    const exact = channels === 1 ? [value] : value;
    if (!exact.every((part, channel) => Object.is(part, ours[i * channels + channel]))) {
      throw new Error(`${name}: sample ${i} is not exact`);
    }
    if (!(Math.abs(peerValues[i * channels] / scale - exact[0]) < 0.05)) {
      throw new Error(`${name}: the peer computed something else at sample ${i}`);
    }
  }
}

function measure([name, target, peerOf, workloadOf]) {
  const workload = workloadOf();
  const { texture, coordinates } = workload;
  const peer = peerOf(workload);
  const call = { fetch: naturalFetch(texture) };
  const out = new Uint32Array(coordinates.width * coordinates.height * texture.channels);
  const runs = [() => fetchGrid(texture, call, coordinates, { out }), peer.run];
  const times = [[], []];
  for (let round = -WARM_ROUNDS; round < ROUNDS; round++) {
    for (const [side, run] of runs.entries()) {
      const start = performance.now();
      run();
      if (round >= 0) times[side].push(performance.now() - start);
    }
  }
  checkValues(name, workload, out, peer.run());
  peer.free?.();
  const [ourMs, peerMs] = times.map((list) => list.sort((a, b) => a - b)[ROUNDS >> 1]);
  return { name, ourMs, peerMs, ratio: peerMs / ourMs, target };
}

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const round = (value) => Number(value.toFixed(2));
fetchOtherFormats();
const results = ROWS.filter(([name]) => name.includes(positionals[0] ?? '')).map(measure);
if (values.json) {
  console.log(JSON.stringify(results.map(({ name, ratio }) => ({ name, ratio: round(ratio) }))));
} else {
  const rows = results.map(({ name, ourMs, peerMs, ratio, target }) => [
    name,
    { 'ours, ms': round(ourMs), 'peer, ms': round(peerMs), ratio: round(ratio), target },
  ]);
  console.table(Object.fromEntries(rows));
}
