import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CODE_RULES } from '../../src/rules/code/all-rules.ts';
import { findingsIn } from './support.ts';

describe.each(CODE_RULES)('$id', ({ id, example, mend }) => {
  const rulesIn = async (source) =>
    (await findingsIn(source, '11.8'))
      .map(({ rule }) => rule)
      .filter((rule) => rule !== 'not-understood');

  test('its example raises it, and nothing else', async () => {
    expect(new Set(await rulesIn(example))).toEqual(new Set([id]));
  });

  test('the mended example raises nothing', async () => {
    expect(example).toContain(mend[0]);
    expect(await rulesIn(example.replace(...mend))).toEqual([]);
  });
});

test('each rule file is in the list, under its own name', () => {
  const files = readdirSync('src/rules/code').filter((name) =>
    readFileSync(`src/rules/code/${name}`, 'utf8').includes(': CodeRule = {'),
  );
  expect(CODE_RULES.map(({ id }) => `${id}.ts`).sort()).toEqual(files.sort());
});
