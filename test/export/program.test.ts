import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import which from 'which';
import { programZip, provingProgram } from '../../src/export/cuda/proof/program.ts';
import { readCaptures, replay, toBase64 } from '../../src/files/captures.ts';
import { bytesOf } from '../../src/sampler/texel-block.ts';
import { bitsFromFloat } from '../../src/sampler/words.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { bitsText } from '../../src/scene/number-text.ts';
import { makeTexels } from '../../src/scene/texels.ts';
import { scratchFolder } from '../support/files.ts';
import { manualPage } from '../support/manual.ts';
import { HOSTILE_NAMES, KINDS, sceneOf, texelsOf } from './scenes.ts';

const cwd = scratchFolder();

const sourceOf = async (scene) => (await provingProgram(scene, texelsOf)).source;
const stepsOf = (source) => /void checkAll\(\) \{\n(.*?)\n\}/s.exec(source)[1];

test('it fetches at the probe and the kept probes first, and expects the values worked out by hand', async () => {
  const view = { probe: [1, 1, 0], pins: [[2.5, 3.5, 0]] };
  const source = await sourceOf(
    buildScene([{ size: [4, 4], pattern: 'index', sampler: { filterMode: 'linear' }, view }]),
  );
  // The mean of 0, 1, 10 and 11 is 5.5, and texel (2, 3) holds 32.
  expect(source).toContain(
    'tex_fetches[] = {\n  {{1.0f, 1.0f}, {0x40b00000}},\n  {{2.5f, 3.5f}, {0x42000000}},',
  );
});

test("a capture's start, with the texels and the expected words, replays with no difference", async () => {
  const scene = firstScene();
  const source = await sourceOf(scene);
  const lines = scene.textures.map((texture) => {
    const start = JSON.parse(
      new RegExp(`${texture.name}_capture = \\{(".*"), \\d+\\};`).exec(source)[1],
    );
    const table = new RegExp(`${texture.name}_fetches\\[\\] = (.*?);`, 's').exec(source)[1];
    const expected = toBase64(Uint32Array.from(table.match(/0x\w+/g), Number));
    return `${start},"data":"${toBase64(makeTexels(texture))}","expected":"${expected}"}`;
  });
  const results = [];
  for await (const capture of readCaptures(new TextEncoder().encode(lines.join('\n')))) {
    results.push([capture.name, capture.coordinates.width, replay(capture).differing]);
  }
  expect(results).toEqual(['image', 'curve', 'volume'].map((name) => [name, 49, 0]));
});

test('256 kB of texels are inlined, and more come in the zip', async () => {
  const scene = buildScene([
    { name: 'small', size: [256, 256], pattern: 'zeros' },
    { name: 'large', size: [257, 256] },
  ]);
  const files = unzipSync(programZip(await provingProgram(scene, texelsOf)));
  expect(Object.keys(files)).toEqual(['texelscope.cu', 'large-1.bin']);
  expect(toBase64(files['large-1.bin'])).toBe(toBase64(bytesOf(makeTexels(scene.textures[1]))));
  expect(stepsOf(strFromU8(files['texelscope.cu']))).toMatch(
    /inlined\(small_texels\).*load\("large-1.bin", 263168\)/s,
  );
});

test('a call that must fail is run for its error alone', async () => {
  const steps = stepsOf(
    await sourceOf(buildScene([{ type: 'uint8', sampler: { filterMode: 'linear' } }])),
  );
  expect(steps).toMatch(/^ {2}expectError\(.*sample_tex, 64,\s+cudaErrorInvalidFilterSetting\);$/s);
});

test.each([
  ['a host pointer', { storage: 'pitch2D', pointer: 'host' }],
  ['a freed array', { life: 'freed' }],
  ['a freed array that is never bound', { life: 'freed', bound: false }],
  ['an object destroyed under its kernel', { life: 'released' }],
  ['an unbound reference', { api: 'highLevel', life: 'released' }],
  ['rows past the data', { storage: 'pitch2D', pitch: 4096 }],
  ['stray bytes', { zeroed: false }],
])('a setup with %s is in the program, but never run', async (_, binding) => {
  const source = await sourceOf(sceneOf([{ binding }]));
  expect(source).toContain('void sample_tex(');
  expect(stepsOf(source)).toMatch(/^ {2}skip\(/);
  expect(stepsOf(source)).not.toContain('sample_tex');
});

test("code that can't compile is left out, and its error is reported", async () => {
  const source = await sourceOf(buildScene([{ binding: { api: 'highLevel' } }]));
  expect(source).not.toContain('texture<');
  expect(stepsOf(source)).toContain('texture is not a template');
});

test("the manual's output is that of the first scene's program", async () => {
  const [title, line] = manualPage('docs/exports.md').examples('text')[0].split('\n');
  const values = line.split('playground: ')[1].split(', ').map(Number);
  const source = await sourceOf(firstScene());
  expect(source).toContain(`"${title}"`);
  expect(source).toContain(
    `{{0.0f, 0.0f}, {${values.map(bitsFromFloat).map(bitsText).join(', ')}}}`,
  );
});

test.runIf(which.sync('nvcc', { nothrow: true }))(
  'a program of every storage builds with plain nvcc',
  async () => {
    const names = [...HOSTILE_NAMES, 'index', 'CHECK', 'proof'];
    const scene = buildScene(
      KINDS.map(({ axes, ...binding }, at) => ({
        name: names[at] ?? 'tex',
        type: at % 2 ? 'float16' : 'int8',
        channels: [1, 2, 4][at % 3],
        size: Array(axes).fill(3),
        binding,
      })),
    );
    writeFileSync(join(cwd, 'texelscope.cu'), await sourceOf(scene));
    const { status, stderr } = spawnSync('nvcc', ['texelscope.cu'], { cwd, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  },
);
