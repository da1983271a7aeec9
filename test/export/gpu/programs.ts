// Writes exports of every kind of texture to a folder, whose run.sh builds and runs them on a GPU.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { cupyLack, cupyMistakes } from '../../../src/export/cuda/cupy-texture.ts';
import { fileText } from '../../../src/export/cuda/lines.ts';
import { listingOf } from '../../../src/export/cuda/listing.ts';
import { plansOf } from '../../../src/export/cuda/plan.ts';
import { provedFetches } from '../../../src/export/cuda/proof/fetches.ts';
import { provingProgram } from '../../../src/export/cuda/proof/program.ts';
import { verdictOf } from '../../../src/export/cuda/proof/verdict.ts';
import { hostName } from '../../../src/export/cuda/sample.ts';
import { boundTexture } from '../../../src/export/texels-of.ts';
import { toBase64 } from '../../../src/files/captures.ts';
import { RULES } from '../../../src/rules/all-rules.ts';
import { valuesOf } from '../../../src/sampler/words.ts';
import { firstScene } from '../../../src/scene/first-scene.ts';
import { makeTexels } from '../../../src/scene/texels.ts';
import { departures } from '../mistakes.ts';
import { anyTexture, HOSTILE_NAMES, KINDS, READS, sceneOf, texelsOf } from '../scenes.ts';
import { writeKernels } from './kernels.ts';
import runner from './run.sh?raw';
import cupyRunner from './run-cupy.py?raw';

const [folder, seedText = '6'] = process.argv.slice(2);
const seed = Number(seedText);
const write = (name, content) => writeFileSync(join(folder, name), content);
const sample = (arbitrary, numRuns, salt) => fc.sample(arbitrary, { numRuns, seed: seed + salt });

function cupyCases(scene) {
  return plansOf(scene, 'object').flatMap((plan) => {
    const verdict = verdictOf(plan);
    if (verdict.kind !== 'compare' || cupyLack(plan) || cupyMistakes(plan).length > 0) return [];
    const texels = makeTexels(plan.texture);
    const fetches = provedFetches(plan, verdict.reading, boundTexture(verdict.reading, texels));
    return {
      function: hostName(plan),
      type: plan.texture.type,
      texels: toBase64(texels),
      at: fetches.map(({ args }) => args),
      expected: fetches.map(({ words }) => toBase64(valuesOf(words, plan.written.returns.type))),
    };
  });
}

async function writeProgram(name, scene, api?) {
  const { source, dataFiles } = await provingProgram(scene, texelsOf, api);
  write(`${name}.cu`, source);
  for (const { name: file, bytes } of dataFiles) write(file, bytes);
}

async function writeScene(name, scene) {
  await writeProgram(`objects-${name}`, scene, 'object');
  write(`cupy-${name}.py`, fileText(listingOf(scene, 'cupy').files[0]));
  write(`cupy-${name}.json`, JSON.stringify(cupyCases(scene)));
}

const through = (api, sketches) =>
  sketches.map((sketch) => ({ ...sketch, binding: { ...sketch.binding, api } }));

mkdirSync(folder, { recursive: true });
write('run.sh', runner);
write('run-cupy.py', cupyRunner);

for (const [index, kind] of KINDS.entries()) {
  const sketches = READS.flatMap((read, at) => sample(anyTexture(kind, read), 1, 100 * index + at));
  const scene = sceneOf([...sketches, ...sketches.slice(0, 2)]);
  for (const [id, twin] of scene.textures.slice(-2).entries()) twin.samplerId = id;
  await writeScene(`kind${index}`, scene);
  for (const api of ['highLevel', 'lowLevel'])
    await writeProgram(`${api}-kind${index}`, scene, api);
}
for (let index = 0; index < 6; index++) {
  const sketches = sample(departures, 80, 5000 + index);
  const api = index % 2 ? 'lowLevel' : 'highLevel';
  await writeScene(`wrong${index}`, sceneOf(sketches));
  await writeProgram(`${api}-wrong${index}`, sceneOf(through(api, sketches)));
  if (index < 2) await writeScene(`ported${index}`, sceneOf(through(api, sketches)));
}
const examples = RULES.map(({ id, example: { platform: _, ...sketch } }) => ({
  ...sketch,
  name: id,
}));
await writeScene('rules', sceneOf(examples));
await writeProgram('highLevel-rules', sceneOf(examples.filter(({ binding }) => binding?.api)));
await writeScene('first', firstScene());
await writeKernels(write);

const special = ['NaN', '-0', 'Infinity', '1e-42', '3.4028235e38'];
const edits = (values) => values.map((value, x) => [x, 0, 0, 0, value]);
const linear = { filterMode: 'linear', normalizedCoords: true };
await writeScene(
  'unusual',
  sceneOf([
    ...[...HOSTILE_NAMES, 'index', 'array', 'CHECK', 'NULL', 'proof'].map((name) => ({ name })),
    { size: [5], edits: edits(special), sampler: linear },
    { size: [4], edits: edits(special.slice(1)) },
    { size: [5], type: 'float16', edits: edits(special) },
    { size: [2], type: 'int32', edits: edits(['-2147483648', '2147483647']) },
    {
      size: [1],
      view: {
        pins: [
          [1e30, 0, 0],
          [-1e38, 0, 0],
        ],
      },
    },
    { size: [700, 500], type: 'uint8', channels: 4, pattern: 'noise' },
    { size: [300, 300], pattern: 'noise', sampler: linear, binding: { storage: 'mipmapped' } },
  ]),
);
