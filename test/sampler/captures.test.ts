import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCaptures, replay } from '../../src/files/captures.ts';

test.each([
  ['h100', 104_359],
  ['h100-edges', 16_280],
])('every fetch in %s matches, bit for bit', async (file, fetches) => {
  const failing = [];
  let count = 0;
  for await (const capture of readCaptures(readFileSync(`test/fixtures/${file}.jsonl.gz`))) {
    if (replay(capture).differing > 0) failing.push(capture.name);
    if (capture.expected) count += capture.coordinates.width;
  }
  expect(failing).toEqual([]);
  expect(count).toBe(fetches);
});
