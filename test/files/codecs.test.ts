import { readFileSync } from 'node:fs';
import decodeWebp from '@jsquash/webp/decode.js';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { picture, webpOf } from './encoders.ts';
import { upload } from './support.ts';

const fixture = (name) => readFileSync(`test/fixtures/writers/${name}`);
const expectSame = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);
const settings = { seed: 5, endOnFailure: true };

// This also loads libwebp.
beforeAll(() => upload({ 'a.webp': fixture('lossy.webp') }));

async function expectAsLibwebp(file) {
  const { channels, data } = (await upload({ 'a.webp': file })).block;
  const rgba = new Uint8Array((await decodeWebp(file)).data);
  expectSame(data, channels === 4 ? rgba : rgba.filter((_, i) => i % 4 < 3));
}

test('WebP decodes as in libwebp, whichever way it was encoded', async () => {
  const options = fc.record({
    lossless: fc.constantFrom(1, 1, 0),
    method: fc.nat(5),
    quality: fc.nat(100),
    alpha_compression: fc.constantFrom(1, 1, 0),
    alpha_filtering: fc.nat(2),
  });
  const side = fc.integer({ min: 1, max: 150 });
  const property = fc.asyncProperty(
    fc.tuple(side, side),
    fc.constantFrom(0, 2, 8, 256),
    fc.constantFrom(0, 0, 0, 0, 2, 3, 9, 200),
    fc.boolean(),
    options,
    async (size, noise, colours, isOpaque, options) => {
      const rgba = picture(size, 4, noise);
      const words = new Uint32Array(rgba.buffer);
      for (let i = 0; i < words.length; i++) {
        if (colours) words[i] = Math.imul(rgba[4 * i] % colours, 0x35a7bd1f);
        if (isOpaque) words[i] |= 0xff000000;
      }
      await expectAsLibwebp(await webpOf(rgba, size, options));
    },
  );
  await fc.assert(property, { ...settings, numRuns: 80 });
});

test('lossless WebP copies from a million pixels back, throughout a large image', async () => {
  const rgba = new Uint8Array(4 * 1000 * 2300);
  const patch = picture([1000, 10], 4, 256);
  for (const row of [100, 1140, 2180]) rgba.set(patch, 4 * 1000 * row);
  const file = await webpOf(rgba, [1000, 2300], { lossless: 1, method: 1, quality: 80 });
  expect(file.length).toBeLessThan(2 * patch.length);
  expectSame((await upload({ 'a.webp': file })).block.data, rgba);
});

test('a stack of lossy WebP slices holds each of them', async () => {
  const file = fixture('lossy.webp');
  const { data } = (await upload({ 'a.webp': file })).block;
  const stack = await upload({ '1.webp': file, '2.webp': file });
  expectSame(stack.block.data, Buffer.concat([data, data]));
});
