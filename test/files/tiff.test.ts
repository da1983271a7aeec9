import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Reader } from '../../src/files/bytes/reader.ts';
import { seekable, seekableNearby } from '../../src/files/bytes/seekable.ts';
import { streamedSource } from '../../src/files/bytes/source.ts';
import { decodeJpeg } from '../../src/files/formats/jpeg/libjpeg.ts';
import { jpegOf, picture } from './encoders.ts';
import { lzwOf, packBitsOf, tiffOf, zlibOf } from './file-writers.ts';
import { upload } from './support.ts';

const expectSame = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);

test.each([
  [5, lzwOf],
  [8, zlibOf],
  [32773, packBitsOf],
])('pages of one large strip, in compression %i', async (compression, pack) => {
  // LZW's strings grow long in the flat part.
  const pixels = picture([900, 800], 3, 200).fill(7, 500_000, 1_500_000);
  const fileOf = (strip) => tiffOf(strip, [900, 800, 3], { channels: 3, bits: 8, compression });
  const file = fileOf(pack(pixels));
  for (const files of [{ 'a.tif': file }, { 'a.tif.gz': gzipSync(file, { level: 1 }) }])
    expectSame((await upload(files)).block.data, Buffer.concat([pixels, pixels, pixels]));
  await expect(upload({ 'a.tif': fileOf(pack(pixels.subarray(9))) })).rejects.toThrow(
    /too short|cut off/,
  );
});

test('a page of one large JPEG strip', async () => {
  const size = [1600, 1300];
  const strip = await jpegOf(picture(size, 1, 60), size, { sampling: 'grey', quality: 95 });
  expect(strip.length).toBeGreaterThan(2 ** 20);
  const expected = new Uint8Array(size[0] * size[1]);
  await decodeJpeg(strip, expected);
  const file = tiffOf(strip, size, { channels: 1, bits: 8, compression: 7 });
  expectSame((await upload({ 'a.tif': file })).block.data, expected);
});

test('jumping about in inflated data gives the right bytes, and starts again only a few times', async () => {
  const words = new Uint32Array(2 ** 21).map((_, at) => 4 * at);
  let starts = 0;
  const source = streamedSource('a', null, async function* () {
    starts++;
    yield new Uint8Array(words.buffer);
  });
  const reader = new Reader(seekableNearby(source), 'file');
  async function visit(places) {
    for (const place of places) {
      await reader.seek(place);
      expect((await reader.view(8)).getUint32(4, true)).toBe(place + 4);
    }
  }
  await visit([0, 2 ** 22, 2 ** 22 - 2 ** 20 - 4, 2 ** 23 - 8]);
  expect(starts).toBe(1);
  await visit([16]);
  expect(starts).toBe(2);
  await visit(Array.from({ length: 40 }, (_, turn) => (turn % 2) * 7_000_000 + 400 * turn));
  expect(starts).toBe(5);
});

test("one reader of inflated data doesn't disturb another", async () => {
  const words = new Uint32Array(2 ** 21).map((_, at) => 4 * at);
  const source = seekable(
    streamedSource('a', null, async function* () {
      yield new Uint8Array(words.buffer);
    }),
  );
  const [near, far] = [0, 2 ** 22].map((start) => new Reader(source, 'file', start));
  await near.take(4);
  expect((await far.view(4)).getUint32(0, true)).toBe(2 ** 22);
  expect((await near.view(4)).getUint32(0, true)).toBe(4);
});
