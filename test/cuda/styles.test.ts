import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { styleCases } from './style-cases.ts';
import { problemsIn, summary } from './support.ts';

const ROOT = 'test/fixtures/styles';

describe.each(readdirSync(ROOT).filter((name) => name.endsWith('.txt')))('%s', (name) => {
  test.each(styleCases(readFileSync(`${ROOT}/${name}`, 'utf8')))(
    '$title',
    async ({ rule, cuda, bad, good, lines }) => {
      const found = await problemsIn(bad, cuda);
      expect(
        found
          .filter(({ file, line }) => lines.includes(`${file}:${line}`))
          .map((each) => each.rule),
      ).toContain(rule);
      expect(summary(await problemsIn(good, cuda))).toEqual([]);
    },
  );
});
