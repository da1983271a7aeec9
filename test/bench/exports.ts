// Times each export, from texels that are already made, by the processor time of this process.
import { answerOf } from '../../src/export/answer.ts';
import { listingOf } from '../../src/export/cuda/listing.ts';
import { programZip, provingProgram } from '../../src/export/cuda/proof/program.ts';
import { figureOf } from '../../src/export/figure/figure.ts';
import { svgOf } from '../../src/export/figure/svg.ts';
import { csvOf, npyOf } from '../../src/export/value-files.ts';
import { sampledValues } from '../../src/export/values.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { makeTexels } from '../../src/scene/texels.ts';

const sampler = { filterMode: 'linear', addressMode: ['wrap', 'wrap', null] };
const textures = (count, side) =>
  buildScene(Array(count).fill({ channels: 4, size: [side, side], pattern: 'zonePlate', sampler }));

const SCENES = {
  '3 of 32²': textures(3, 32),
  '30 of 32²': textures(30, 32),
  '1 of 512²': textures(1, 512),
  '1 of 1620²': textures(1, 1620),
};

const EXPORTS = {
  'code tab': (scene) => listingOf(scene, 'highLevel'),
  program: async (scene, texels) => programZip(await provingProgram(scene, texels)),
  SVG: async (scene, texels) => svgOf(await figureOf(scene, texels, null)),
  Markdown: (scene, texels) => answerOf(scene, texels, null, 'https://example.org/'),
  CSV: async (scene, texels) => csvOf(await sampledValues(scene, texels, null)),
  '.npy': async (scene, texels) => npyOf(await sampledValues(scene, texels, null)),
};

async function medianMs(run) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = process.cpuUsage();
    await run();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return Math.round(times.sort((a, b) => a - b)[2]);
}

const table = {};
for (const [name, scene] of Object.entries(SCENES)) {
  const data = makeTexels(scene.textures[0]);
  table[name] = {};
  for (const [form, run] of Object.entries(EXPORTS)) {
    table[name][form] = await medianMs(() => run(scene, async () => data));
  }
}
console.table(table);
