import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { texelscope } from '../support/command.ts';
import { scratchFolder } from '../support/files.ts';
import { manualPage } from '../support/manual.ts';

const [build, record, replay] = manualPage('docs/arithmetic.md').examples('sh')[0].split('\n');
const folder = scratchFolder();

test.runIf(which.sync('nvcc', { nothrow: true }))('the recorder builds', () => {
  const command = build.replace('-o record', `-o "${join(folder, 'record')}"`);
  expect(() => execSync(command, { stdio: 'pipe' })).not.toThrow();
});

test('the generated captures replay, without the values that a GPU would add', () => {
  const file = join(folder, 'mine.jsonl');
  execSync(record.replace('| ./record > mine.jsonl', `> "${file}"`), { stdio: 'pipe' });
  const [, ...args] = replay.split(' ').map((word) => (word === 'mine.jsonl' ? file : word));
  const { status, stdout } = texelscope(...args);
  expect(status).toBe(0);
  expect(stdout).toMatch(/[\d,]{6,} fetches had no expected values/);
});
