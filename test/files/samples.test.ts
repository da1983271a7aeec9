import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { casesIn, SAMPLE_REFUSALS } from './cases.ts';
import { summary, upload } from './support.ts';

const samples = casesIn('samples');
const readable = samples.filter((sample) => !sample.refuse);

describe.each(readable)('$about', ({ contents, size, channels, type, sha256 }) => {
  const expected = { size, channels, type, sha256 };

  test('gives its texels', async () => {
    expect(summary(await upload(contents))).toEqual(expected);
  });

  test('gives the same gzipped', async () => {
    const gzipped = Object.entries(contents).map(([name, bytes]) => [
      `${name}.gz`,
      gzipSync(bytes),
    ]);
    expect(summary(await upload(Object.fromEntries(gzipped)))).toEqual(expected);
  });

  if ('slices.zip' in contents) return;
  test('gives the same from a zip with clutter', async () => {
    const clutter = {
      'README.md': Buffer.from('Scan 3'),
      '__MACOSX/._a.png': Buffer.alloc(9),
      '.DS_Store': Buffer.alloc(9),
    };
    expect(summary(await upload({ 'all.zip': zipSync({ ...clutter, ...contents }) }))).toEqual(
      expected,
    );
  });
});

test.each(samples.filter((sample) => sample.refuse))(
  'refuses: $refuse',
  async ({ files, contents }) => {
    await expect(upload(contents)).rejects.toThrow(SAMPLE_REFUSALS[files[0]]);
  },
);
