import { expect, test } from 'vitest';
import { texelscope } from '../support/command.ts';
import { manualPage } from '../support/manual.ts';

const ROOT = 'test/fixtures/mistakes';
const units = ['setup.cu', 'shared.cuh', 'weigh.cu'].map(
  (name) => `./${ROOT}/two-units/bad/${name}`,
);

test('--json lists findings under the names that were given', () => {
  const { status, stdout } = texelscope('check', ...units, '--cuda', '11.8', '--json');
  expect(JSON.parse(stdout)).toEqual([
    {
      rule: 'reference-per-file',
      severity: 'error',
      file: units[0],
      line: 8,
      message: expect.stringContaining('weightTex'),
    },
  ]);
  expect(status).toBe(1);
});

test("the manual's example prints what the manual shows", () => {
  const [, command, shown] = /^\$ texelscope (.*)\n([\s\S]*)/.exec(
    manualPage('docs/checking-code.md').examples('console')[0],
  );
  expect(texelscope(...command.split(' '))).toMatchObject({ status: 1, stdout: shown });
});

test('the GPU is the newest that the toolkit supports, unless it is named', () => {
  const statusFor = (...options) =>
    texelscope('check', `${ROOT}/genome-index/bad/lookup.cu`, ...options).status;
  expect(statusFor('--cuda', '6.5')).toBe(1);
  expect(statusFor('--cuda', '11.8')).toBe(0);
  expect(statusFor('--cuda', '11.8', '--arch', 'sm_52')).toBe(1);
});

test.each([
  [['missing.cu'], /missing\.cu/],
  [[ROOT], /is a folder/],
  [['LICENSE'], /can't be read/],
  [[units[0], '--cuda', 'new'], /looks like 11\.8/],
  [[units[0], '--arch', 'fast'], /looks like sm_52/],
])('%j is bad input', (args, message) => {
  const { status, stdout, stderr } = texelscope('check', ...args);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(message);
});
