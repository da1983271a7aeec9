import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readCaptures, replay, toBase64 } from '../../src/files/captures.ts';
import { InputError } from '../../src/sampler/input-error.ts';
import { dice } from '../capture/random-fetches.ts';

const CAPTURE = {
  name: 'two texels',
  fetch: 'tex1DLayered',
  resource: 'layered',
  type: 'uint16',
  channels: 2,
  size: [1],
  layers: 2,
  addressMode: ['clamp', 'clamp', 'clamp'],
  data: toBase64(Uint16Array.of(1, 2, 3, 4)),
  coords: toBase64(Int32Array.of(0, 0, 0, 1)),
  expected: toBase64(Uint32Array.of(1, 2, 3, 4)),
};
const line = (changes = {}) => JSON.stringify({ ...CAPTURE, ...changes });

async function replayAll(file) {
  const results = [];
  for await (const capture of readCaptures(Buffer.from(file))) results.push(replay(capture));
  return results;
}

test.each([
  ['plain', `${line()}\n${line()}\n`],
  ['BOM, CRLF and blank lines', `\ufeff${line()}\r\n\r\n  \r\n${line()}`],
  ['gzip', gzipSync(`\ufeff${line()}\n${line()}`)],
  ['joined gzip', Buffer.concat([gzipSync(`${line()}\n`), gzipSync(line())])],
  ['lines longer than a chunk', `${line({ name: 'é'.repeat(99_999) })}\n`.repeat(2)],
])('reads %s', async (_, file) => {
  const result = { actual: Uint32Array.of(1, 2, 3, 4), differing: 0, approximate: false };
  expect(await replayAll(file)).toEqual([result, result]);
});

test('counts the fetches that differ, and none without expected values', async () => {
  const wrong = line({ expected: toBase64(Uint32Array.of(1, 2, 0, 0)) });
  const results = await replayAll(`${wrong}\n${line({ expected: undefined })}`);
  expect(results.map(({ differing }) => differing)).toEqual([1, 0]);
});

test.each([
  [{ name: 5 }, 'name'],
  [{ fetch: 'constructor' }, 'fetch'],
  [{ type: 'double' }, 'type'],
  [{ channels: 3 }, 'channels'],
  [{ component: 4 }, 'component'],
  [{ resource: 'cube' }, 'resource'],
  [{ size: [1e9] }, 'size'],
  [{ size: '1' }, 'size'],
  [{ layers: 0 }, 'layers'],
  [{ levels: 1e9 }, 'levels'],
  [{ addressMode: ['repeat'] }, 'addressMode'],
  [{ borderColor: [0] }, 'borderColor'],
  [{ normalizedCoords: 'false' }, 'normalizedCoords'],
  [{ data: 'AAAA AAAAAAA' }, 'data'],
  [{ data: 'AAAAAA==' }, 'data'],
  [{ coords: undefined }, 'coords'],
  [{ coords: 'AAAAAA==' }, 'coords'],
  [{ expected: 'AAAAAA==' }, 'expected'],
])('names the line and the field for %j', async (changes, field) => {
  const message = new RegExp(`^line 3: (.*: )?${field}`);
  await expect(replayAll(`${line()}\n\n${line(changes)}`)).rejects.toThrow(message);
});

test.each([
  ['\n', 'no captures'],
  ['null', 'line 1: not a JSON object'],
  [`[${line()}]`, 'line 1: not a JSON object'],
  [gzipSync(line()).subarray(0, -3), 'cut off'],
  [gzipSync(line()).fill(0, gzipSync(line()).length - 8), 'damaged'],
])('refuses a bad file: %#', async (file, message) => {
  await expect(replayAll(file)).rejects.toThrow(message);
});

test('refuses an endless line before holding all of it', async () => {
  const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(2 ** 22, 'a'))));
  await expect(replayAll(bomb)).rejects.toThrow('line 1: longer than 256 MiB');
});

test('a mutated capture gives a result or a one-line InputError', async () => {
  const random = dice(1);
  const fields = [...Object.keys(CAPTURE), 'levels', 'borderColor', 'readMode', '__proto__'];
  const values = [null, true, -1, 0.5, 2, 1e300, '', 'linear', 'tex3D', 'a\nb', [], [[1]], {}];
  const outcomes = { read: 0, refused: 0 };
  for (let i = 0; i < 3000; i++) {
    const text = i % 3 ? line() : line({ [random.pick(fields)]: random.pick(values) });
    const file = i % 3 === 1 ? gzipSync(text) : Buffer.from(text);
    if (i % 3) file[random.below(file.length)] = random.below(128);
    const error = await replayAll(file).then(
      () => null,
      (thrown) => thrown,
    );
    outcomes[error ? 'refused' : 'read']++;
    if (!error) continue;
    expect(error, text).toBeInstanceOf(InputError);
    expect(error.message).not.toContain('\n');
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
});
