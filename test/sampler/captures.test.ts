import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCaptures, replay } from '../../src/files/captures.ts';

test.each([
  ['h100', 104_359],
  ['h100-edges', 16_280],
])('every fetch in %s matches, bit for bit', (file, fetches) => {
  const captures = [...readCaptures(readFileSync(`test/fixtures/${file}.jsonl.gz`))];
  const failing = captures.filter((capture) => !capture.expected || replay(capture).differing);
  expect(failing.map(({ name }) => name)).toEqual([]);
  expect(captures.reduce((sum, { coordinates }) => sum + coordinates.width, 0)).toBe(fetches);
});
