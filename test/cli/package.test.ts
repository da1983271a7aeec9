import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { firstScene } from '../../src/scene/first-scene.ts';
import { linkTo } from '../../src/scene/link.ts';

const root = mkdtempSync(join(tmpdir(), 'texelscope-'));
const [source, project] = [join(root, 'source'), join(root, 'project')];
const command = join(project, 'node_modules/.bin/texelscope');
const run = (file, args, cwd = project) =>
  execFileSync(file, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // Packing in place would build again, under the other tests' feet.
  cpSync('dist', join(source, 'dist'), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  const tarball = run('npm', ['pack', '--silent'], source).trim();
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--offline', '--no-audit', join(source, tarball)]);
}, 120_000);

afterAll(() => rmSync(root, { recursive: true }));

test('the library has types, and brings no other package', () => {
  writeFileSync(
    join(project, 'use.ts'),
    `import { createTexture, tex2D } from 'texelscope';
    const data = new Float32Array([0, 1, 2, 3]);
    const texture = createTexture({ type: 'float32', size: [2, 2], data, filterMode: 'linear' });
    const value: number = tex2D(texture, 1, 1);
    console.log(value);
    // @ts-expect-error: there is no such mode
    export const wrong = () => createTexture({ type: 'float32', size: [4], data, filterMode: 'cubic' });`,
  );
  run(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'use.ts']);
  expect(run(process.execPath, ['use.js'])).toBe('1.5\n');
  expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'texelscope',
  ]);
});

test('every command works outside the checkout', () => {
  const json = (...args) => JSON.parse(run(command, [...args, '--json']));
  const fixture = (path) => resolve('test/fixtures', path);
  expect(json('inspect', fixture('samples/baseline.jpg')).size).toEqual([29, 19]);
  expect(json('replay', fixture('h100-edges.jsonl.gz'))[0].differing).toBe(0);
  expect(
    json('check', fixture('mistakes/torus-shift/good/torus.cu')).filter(
      ({ severity }) => severity !== 'note',
    ),
  ).toEqual([]);
  expect(
    run(command, ['export', linkTo(firstScene(), 'https://example.org/'), '--as', 'svg']),
  ).toContain('<svg');
});

test('the installed command serves the page', async () => {
  const server = spawn(command, ['--port', '0'], { cwd: project });
  try {
    const [line] = await once(server.stdout, 'data');
    const response = await fetch(String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)[0]);
    expect(await response.text()).toContain('<title>Texelscope</title>');
  } finally {
    server.kill();
  }
});
