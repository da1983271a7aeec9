import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { provingProgram } from '../../src/export/cuda/proof/program.ts';
import { describeBlock } from '../../src/scene/block-source.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { linkTo } from '../../src/scene/link.ts';
import { writeSceneFile } from '../../src/scene/scene-file.ts';
import { texelscope } from '../support/command.ts';
import { scratchFolder } from '../support/files.ts';
import { manualPage } from '../support/manual.ts';
import { texelsOf } from './scenes.ts';

const folder = scratchFolder();

const PAGE = 'https://example.org/play/';
const link = linkTo(firstScene(), PAGE);

test('a link gives the program, and an answer that links to the same page or to --base-url', async () => {
  const { source } = await provingProgram(firstScene(), texelsOf);
  expect(texelscope('export', link, '--as', 'cuda')).toEqual({
    status: 0,
    stdout: source,
    stderr: '',
  });
  expect(texelscope('export', link, '--as', 'markdown').stdout).toContain(`(${link})`);
  const moved = texelscope(
    'export',
    link,
    '--as',
    'markdown',
    '--base-url',
    'https://example.com/t',
  );
  expect(moved.stdout).toContain('(https://example.com/t#v1.');
});

test('a scene file gives its stored texels, and nothing is dropped in silence', async () => {
  const shape = { type: 'float32', channels: 1, size: [600, 500] };
  const data = new Float32Array(600 * 500).fill(7.5);
  const scene = buildScene([
    { ...shape, source: await describeBlock({ ...shape, data }, 'scan.npy') },
  ]);
  const [file, zip] = ['big.texelscope', 'program.zip'].map((name) => join(folder, name));
  writeFileSync(file, Buffer.from(await writeSceneFile(scene, [new Blob([data])]).arrayBuffer()));
  const answer = texelscope('export', file, '--as', 'markdown');
  expect(answer.stdout).toMatch(/= \*\*7\.5\*\*.*too large for a link/s);
  expect(answer.stderr).toContain('Attach the scene file');
  expect(texelscope('export', file, '--as', 'cuda').stderr).toContain('reads tex-0.bin');
  texelscope('export', file, '--as', 'cuda', '--output', zip);
  expect(Buffer.from(data.buffer).equals(unzipSync(readFileSync(zip))['tex-0.bin'])).toBe(true);
  expect(texelscope('export', linkTo(scene, PAGE), '--as', 'svg')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"scan.npy"'),
  });
});

test("kernel mode gives the kernel's output", () => {
  const kernel = {
    source: 'return 2 * tex2D(tex, x + 0.5f, y + 0.5f);',
    width: 4,
    height: 4,
    probe: [1, 3],
  };
  const scene = buildScene([{ pattern: 'index' }], { kernel, view: { mode: 'kernel' } });
  const { stdout } = texelscope('export', linkTo(scene, PAGE), '--as', 'svg');
  expect(stdout).toMatch(/Kernel output: 4 × 4 float.*>pixel \(1, 3\)<.*>= 62<.*>= 31</s);
});

test("the manual's commands run", () => {
  const commands = manualPage('docs/exports.md').examples('sh').join('').trim().split('\n');
  const file = join(folder, 'scene.texelscope');
  writeFileSync(file, JSON.stringify(firstScene()));
  const given = {
    "'LINK'": link,
    'scene.texelscope': file,
    'program.zip': join(folder, 'docs.zip'),
  };
  for (const command of commands) {
    const words = command.split(' > ')[0].split(' ').slice(1);
    expect(texelscope(...words.map((word) => given[word] ?? word))).toMatchObject({
      status: 0,
      stderr: '',
    });
  }
});

test.each([
  [['nowhere.texelscope', '--as', 'svg'], 'neither a file nor a link'],
  [['src', '--as', 'svg'], 'neither a file nor a link'],
  [[link.slice(0, -12), '--as', 'svg'], 'damaged'],
  [['package.json', '--as', 'svg'], 'damaged'],
  [[link, '--as', 'png'], 'cuda, svg, markdown'],
  [[link, '--as', 'markdown', '--base-url', 'javascript:alert(1)'], 'http'],
])('bad input %# gets one line and status 2', (args, cause) => {
  const { status, stdout, stderr } = texelscope('export', ...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^.*${cause}.*\\n$`));
});
