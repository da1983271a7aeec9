import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { texelscope } from '../support/command.ts';
import { recordsIn, scratchFolder } from '../support/files.ts';

const H100 = 'test/fixtures/h100.jsonl.gz';
const captures = recordsIn(H100);

const folder = scratchFolder();

function replay(lines, ...options) {
  const path = join(folder, 'captures.jsonl');
  writeFileSync(path, lines.map((line) => JSON.stringify(line)).join('\n'));
  return texelscope('replay', path, ...options);
}

test('all H100 captures match', () => {
  const stdout = '0 of 104,359 fetches differ, in 1,500 captures\n';
  expect(texelscope('replay', H100)).toEqual({ status: 0, stdout, stderr: '' });
});

test('without expected values, --json gives the words that the GPU gave', () => {
  const { status, stdout } = replay(
    captures.map((line) => ({ ...line, expected: undefined })),
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(
    captures.map(({ name, expected }) => ({ name, actual: expected, differing: 0 })),
  );
});

test('one wrong bit is a difference, with exit status 1', () => {
  const words = Buffer.from(captures[0].expected, 'base64');
  words[0] ^= 1;
  const lines = [{ ...captures[0], expected: words.toString('base64') }, captures[1]];
  const { status, stdout } = replay(lines);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^"tex3D-0000": 1 of \d+ fetches differ\n1 of \d+ fetches differ, in 2/);
  expect(JSON.parse(replay(lines, '--json').stdout).map((result) => result.differing)).toEqual([
    1, 0,
  ]);
});

test('a capture in the approximate corner is labelled', () => {
  const corner = recordsIn('test/fixtures/h100-edges.jsonl.gz').slice(-1);
  expect(replay(corner).stdout).toContain('0 of 40 fetches differ (approximate');
  expect(JSON.parse(replay(corner, '--json').stdout)[0].approximate).toBe(true);
});

test('bad input gives one line on stderr, nothing on stdout, and exit status 2', () => {
  const stderr = 'texelscope: line 2: coords must be base64 text\n';
  expect(replay([captures[0], { ...captures[1], coords: 7 }], '--json')).toEqual({
    status: 2,
    stdout: '',
    stderr,
  });
  expect(texelscope('replay', join(folder, 'missing'))).toMatchObject({ status: 2, stdout: '' });
});
