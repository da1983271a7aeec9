import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCaptures, replay } from '../../src/files/captures.ts';

test('every fetch captured on an H100 matches, bit for bit', () => {
  const captures = [...readCaptures(readFileSync('test/fixtures/h100.jsonl.gz'))];
  expect(captures.filter((capture) => replay(capture).differing).map(({ name }) => name)).toEqual(
    [],
  );
  expect(captures.reduce((sum, { coordinates }) => sum + coordinates.width, 0)).toBe(104_359);
});
