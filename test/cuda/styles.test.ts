import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { styleCases } from './style-cases.ts';
import { problemsIn, summary } from './support.ts';

const ROOT = 'test/fixtures/styles';

describe.each(readdirSync(ROOT).filter((name) => name.startsWith('round-')))('%s', (name) => {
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

const WORKING = readFileSync(`${ROOT}/working.txt`, 'utf8').split(/^=== /m).slice(1);

test.each(WORKING.map((block) => block.split(/\n(.*)/s)))(
  '%s raises no alarm',
  async (_, source) => {
    expect(summary(await problemsIn(source, '11.8'))).toEqual([]);
  },
);
