import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { problemsIn } from './support.ts';

const ROOT = 'test/fixtures/mistakes';
const textsIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]),
  );

describe.each(readdirSync(ROOT).filter((name) => name !== 'README.md'))('%s', (name) => {
  const { file, lines, also, toolkit } = JSON.parse(
    readFileSync(`${ROOT}/${name}/case.json`, 'utf8'),
  );
  const listed = { [file]: lines, ...also };

  test('is found on a listed line', async () => {
    const problems = await problemsIn(textsIn(`${ROOT}/${name}/bad`), toolkit);
    expect(problems.filter((each) => listed[each.file]?.includes(each.line))).not.toEqual([]);
  });

  test('raises nothing once mended', async () => {
    expect(await problemsIn(textsIn(`${ROOT}/${name}/good`), toolkit)).toEqual([]);
    expect(await problemsIn(textsIn(`${ROOT}/${name}/good`))).toEqual([]);
  });
});
