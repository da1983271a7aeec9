import { expect, test } from 'vitest';
import { casesIn } from './cases.ts';
import { summary, upload } from './support.ts';

// Each case names the program that wrote it. The texels are the array that it was given or, for
// lossy files, what that program's own library reads back.
const cases = casesIn('writers');

test.each(cases.filter(({ refuse }) => !refuse))('$about', async (entry) => {
  const { size, channels, type, sha256, scaling, spacing } = entry;
  const result = await upload(entry.contents);
  expect(summary(result)).toEqual({ size, channels, type, sha256 });
  if (scaling) expect(result.scaling).toEqual(scaling);
  if (spacing) expect(result.spacing).toEqual(spacing);
});

test.each(cases.filter(({ refuse }) => refuse))('refuses $files', async ({ contents, refuse }) => {
  await expect(upload(contents)).rejects.toThrow(refuse);
});
