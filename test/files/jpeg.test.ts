import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourceOf } from '../../src/files/bytes/source.ts';
import { decodeInBands } from '../../src/files/formats/jpeg/bands.ts';
import { decodeJpeg } from '../../src/files/formats/jpeg/libjpeg.ts';
import { readFrame } from '../../src/files/formats/jpeg/scans.ts';
import { casesIn } from './cases.ts';
import { jpegOf, picture, SUBSAMPLING } from './encoders.ts';
import { fileOf, upload } from './support.ts';

const expectSame = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);

/** Its chunks end everywhere, also inside markers. */
const inChunksOf = (length, bytes) => ({
  size: bytes.length,
  seekable: true,
  async *chunks(start) {
    for (let at = start; at < bytes.length; at += length) yield bytes.subarray(at, at + length);
  },
});

async function inBands(source) {
  const frame = await readFrame(source);
  const pixels = new Uint8Array(frame.width * frame.height * frame.components.length);
  await decodeInBands(source, frame, pixels);
  return { frame, pixels };
}

async function expectAsLibjpeg(file, source = sourceOf(fileOf('a.jpg', file))) {
  const { frame, pixels } = await inBands(source);
  const whole = new Uint8Array(pixels.length);
  await decodeJpeg(file, whole);
  expectSame(pixels, whole);
  return frame;
}

test('JPEG in bands has the pixels that libjpeg gives in one piece', async () => {
  const property = fc.asyncProperty(
    // The encoder fails if the file is larger than the pixels.
    fc.tuple(fc.integer({ min: 30, max: 70 }), fc.integer({ min: 100, max: 700 })),
    fc.constantFrom(0, 8, 40),
    fc.integer({ min: 3, max: 500 }),
    fc.record({
      sampling: fc.constantFrom(...Object.keys(SUBSAMPLING)),
      isProgressive: fc.boolean(),
      quality: fc.constantFrom(5, 75, 95),
    }),
    async (size, noise, chunk, options) => {
      const file = await jpegOf(
        picture(size, options.sampling === 'grey' ? 1 : 3, noise),
        size,
        options,
      );
      await expectAsLibjpeg(file, inChunksOf(chunk, file));
    },
  );
  await fc.assert(property, { seed: 5, endOnFailure: true, numRuns: 80 });
});

// The files in fixtures/jpeg are `cjpeg -arithmetic` of waves with noise and hard edges.
const writtenByOthers = [
  ...casesIn('writers')
    .filter(({ files, refuse }) => !refuse && /^(j\d+|padded|exif)\.jpg$/.test(files[0]))
    .map(({ files }) => `writers/${files[0]}`),
  ...readdirSync('test/fixtures/jpeg').map((name) => `jpeg/${name}`),
].map((path) => readFileSync(`test/fixtures/${path}`));

test("other writers' files go in bands too, in either coding, with or without restarts", async () => {
  const kinds = new Set();
  for (const file of writtenByOthers) {
    const { isArithmetic, isProgressive, scans } = await expectAsLibjpeg(file, inChunksOf(1, file));
    if (isArithmetic) kinds.add(`${isProgressive} ${scans[0].restartInterval > 0}`);
  }
  expect(kinds.size).toBe(4);
});

test('a damaged file that both ways accept has the same pixels in both', async () => {
  let compared = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...writtenByOthers),
    fc.nat(),
    fc.nat(255),
    async (file, at, byte) => {
      const first = file.indexOf('ffda', 0, 'hex');
      const damaged = Buffer.from(file);
      damaged[first + (at % (file.length - first))] = byte;
      const { pixels } = await inBands(inChunksOf(4096, damaged)).catch(() => ({}));
      const whole = new Uint8Array(pixels?.length ?? 0);
      const isRead =
        pixels &&
        (await decodeJpeg(damaged, whole).then(
          () => true,
          () => false,
        ));
      if (!isRead) return;
      compared++;
      expectSame(pixels, whole);
    },
  );
  await fc.assert(property, { seed: 5, endOnFailure: true, numRuns: 300 });
  expect(compared).toBeGreaterThan(20);
});

test.each([false, true])(
  'scans longer than the window are read, also from gzip (progressive: %s)',
  async (isProgressive) => {
    const size = [1200, 1100];
    const bytes = await jpegOf(picture(size, 1, 60), size, {
      sampling: 'grey',
      isProgressive,
      quality: 95,
    });
    const expected = new Uint8Array(size[0] * size[1]);
    await decodeJpeg(bytes, expected);
    const { scans } = await expectAsLibjpeg(bytes);
    expect(Math.max(...scans.map(({ length }) => length))).toBeGreaterThan(2 ** 17);
    expectSame((await upload({ 'a.jpg.gz': gzipSync(bytes) })).block.data, expected);
    await expect(upload({ 'a.jpg': bytes.subarray(0, -9000) })).rejects.toThrow(/cut off/);
  },
);
