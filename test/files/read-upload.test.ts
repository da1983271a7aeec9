import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { layoutInName } from '../../src/files/raw-layout.ts';
import { suggestLayouts } from '../../src/files/raw-shapes.ts';
import { readUpload } from '../../src/files/read-upload.ts';
import { fileOf, npy, upload } from './support.ts';

const sample = (name) => readFileSync(`test/fixtures/samples/${name}`);
const pgm = (...values) => Buffer.from([...Buffer.from(`P5 ${values.length} 1 255\n`), ...values]);
const texelsOf = async (files, options) => [...(await upload(files, options)).block.data];
const patched = (name, change) => {
  const bytes = sample(name);
  change(bytes);
  return bytes;
};

describe('what is past the limits is refused from its header', () => {
  const nifti = patched('int16.nii', (b) => b.fill(0x10, 42, 48));
  test.each(
    Object.entries({
      'a.png': patched('rgba.png', (b) => b.fill(0x7f, 18, 19).fill(0x7f, 22, 23)),
      'a.jpg': patched('baseline.jpg', (b) =>
        b.fill(0xf0, b.indexOf('ffc0', 0, 'hex') + 5, b.indexOf('ffc0', 0, 'hex') + 9),
      ),
      'a.bmp': patched('rgb24.bmp', (b) => b.fill(1, 20, 21).fill(1, 24, 25)),
      'a.tif': patched('pages.tif', (b) => b.fill(1, 20, 21).fill(1, 32, 33)),
      'a.exr': patched('half_rgba.exr', (b) =>
        b.fill(1, b.indexOf('dataWindow') + 29, b.indexOf('dataWindow') + 37),
      ),
      'a.pgm': 'P5 20000 20000 255\n',
      'a.npy': npy('<f4', [1024, 1024, 257], []),
      'a.nii': nifti,
      'a.nii.gz': gzipSync(Buffer.concat([nifti, Buffer.alloc(2 ** 24)]), { level: 0 }),
      'a.nrrd': 'NRRD0004\ntype: uchar\ndimension: 3\nsizes: 999 999 999\nencoding: gzip\n\n',
      'a.mha':
        'NDims = 3\nDimSize = 999 999 999\nElementType = MET_UCHAR\nElementDataFile = LOCAL\n',
      'a_999x999x999_uint8.raw': '\0',
    }),
  )('%s', async (name, content) => {
    const file = fileOf(name, Buffer.concat([Buffer.from(content), Buffer.alloc(2 ** 20)]));
    let furthest = 0;
    const read = (start, end) => {
      furthest = Math.max(furthest, end);
      return file.read(start, end);
    };
    await expect(readUpload([{ ...file, read }])).rejects.toThrow(/too large: the limit is/);
    expect(furthest).toBeLessThan(2 ** 17);
  });

  test('a stack, after its first slice', async () => {
    const slice = patched('GREY8.PNG', (b) => b.fill(0x30, 18, 19).fill(0x30, 22, 23));
    await expect(upload({ 's1.png': slice, 's2.png': '' })).rejects.toThrow(/× 2 is too large/);
  });
});

describe('stacks', () => {
  test('strays are left out and named', async () => {
    const { block, notes } = await upload({
      's10.pgm': pgm(3, 4),
      's9.pgm': pgm(1, 2),
      's9.json': '{"a": 1}',
      'preview.png': sample('rgba.png'),
      'report.pdf': sample('report.pdf'),
    });
    expect([block.size, [...block.data]]).toEqual([
      [2, 1, 2],
      [1, 2, 3, 4],
    ]);
    expect(notes).toContain('3 other files left out: preview.png, report.pdf, s9.json.');
  });

  test('grids and raw slices stack too', async () => {
    expect(await texelsOf({ 'b.csv': '5,6\n7,8', 'a.csv': '1,2\n3,4' })).toEqual([
      1, 2, 3, 4, 5, 6, 7, 8,
    ]);
    const raw = { size: [2, 1], type: 'uint8', channels: 1, isBigEndian: false, offset: 1 };
    expect(await texelsOf({ 'head.2': [0, 3, 4], 'head.1': [0, 1, 2] }, { raw })).toEqual([
      1, 2, 3, 4,
    ]);
  });

  test.each([
    [{ 's2.pgm': '' }, /s2.pgm: The file is empty/],
    [{ 's2.pgm': 'lost' }, /s2.pgm: It is not a supported/],
    [{ 's2.pgm': pgm(1, 2, 3) }, /s1.pgm is 2 × 1 uchar and s2.pgm is 3 × 1 uchar/],
    [{ 's2.tif': sample('pages.tif') }, /s2.tif is a volume already/],
  ])('a bad slice is never skipped: %#', async (slice, message) => {
    await expect(upload({ 's1.pgm': pgm(1, 2), 's3.pgm': pgm(1, 2), ...slice })).rejects.toThrow(
      message,
    );
  });
});

describe('compressed wrappers', () => {
  const bytes = pgm(1, 2, 3, 4);

  test('joined gzip members, and padding after them', async () => {
    const parts = [gzipSync(bytes.subarray(0, 13)), gzipSync(bytes.subarray(13)), Buffer.alloc(9)];
    expect(await texelsOf({ 'a.gz': Buffer.concat(parts) })).toEqual([1, 2, 3, 4]);
  });

  test('a changed byte fails the checksum', async () => {
    const noise = pgm(...Array.from({ length: 200 }, (_, i) => (i * 89) % 256));
    for (const packed of [gzipSync(noise, { level: 0 }), zipSync({ 'a.pgm': noise })]) {
      packed[140] ^= 1;
      await expect(upload({ a: packed })).rejects.toThrow(/damaged/);
    }
  });

  test("a header's data may start like any format", async () => {
    const header =
      'NRRD0004\ntype: uchar\ndimension: 1\nsizes: 4\nencoding: raw\ndata file: C:\\scans\\D.raw\n';
    for (const data of [
      [0x1f, 0x8b, 8, 0],
      [0x89, 80, 78, 71],
    ]) {
      expect(await texelsOf({ 'd.nhdr': header, 'd.raw': data })).toEqual(data);
    }
  });
});

test.each([
  ['a.xlsx', zipSync({ '[Content_Types].xml': Buffer.from('<a/>') }), /Save the sheet as CSV/],
  ['a.bin', [0, 1, 2], /put its size and type in its name/],
  ['a.pgm', 'P2 2 1 255 1 256', /"256" in the data is no uint8/],
  ['a.pgm', 'P2 2 1 255 1', /cut off/],
])('%s is refused by its cause', async (name, content, message) => {
  await expect(upload({ [name]: content })).rejects.toThrow(message);
});

test('a PGM header may end in CRLF, or before a texel that is a line feed', async () => {
  expect(await texelsOf({ a: 'P5\r\n2 1\r\n255\r\nAB' })).toEqual([65, 66]);
  expect(await texelsOf({ a: 'P5\r2 1\r255\r\nB' })).toEqual([10, 66]);
});

test('a long grid reads the same across the pieces in which it comes', async () => {
  const rows = Array.from({ length: 30_000 }, (_, y) => [y, -y - 0.5]);
  const text = rows.map((row) => row.join(';').replace('-', '−')).join('\r\n');
  expect(await texelsOf({ 'a.csv': text })).toEqual(rows.flat());
  await expect(upload({ 'a.csv': `${text}\r\n1` })).rejects.toThrow('row 30001 has 1 value');
});

test("the user can say what a NumPy array's last axis is", async () => {
  const shapeOf = async (shape, lastAxis) => {
    const file = npy('|u1', shape, new Uint8Array(shape.reduce((a, b) => a * b)));
    const { block } = await upload({ 'a.npy': file }, { lastAxis });
    return [block.size, block.channels];
  };
  expect(await shapeOf([5, 6, 3])).toEqual([[6, 5], 3]);
  expect(await shapeOf([5, 6, 3], 'x')).toEqual([[3, 6, 5], 1]);
  expect(await shapeOf([5, 6, 2])).toEqual([[2, 6, 5], 1]);
  expect(await shapeOf([5, 6, 2], 'channels')).toEqual([[6, 5], 2]);
});

test.each([
  ['head_256x256x109_uint8.raw', { size: [256, 256, 109], type: 'uint8' }],
  ['scans_9x9/HALF-foot.64X32.u16be.RAW', { size: [64, 32], type: 'uint16', isBigEndian: true }],
  [
    'ct_0.5x0.5x2.5mm_512x512x40_short_big_endian.raw',
    { size: [512, 512, 40], type: 'int16', isBigEndian: true },
  ],
  ['flow_8x8x8_float4.bin', { size: [8, 8, 8], type: 'float32', channels: 4 }],
  ['big_8x4_rgb_unsigned_char.raw', { size: [8, 4], type: 'uint8', channels: 3 }],
  ['print_8x4.raw', { size: [8, 4] }],
])('the name %s', (name, layout) => expect(layoutInName(name)).toEqual(layout));

test.each([
  ['ball.raw', 32 ** 3, { size: [32, 32, 32], type: 'uint8' }],
  ['ct.raw', 512 * 512 * 373 * 2, { size: [512, 512, 373], type: 'uint16' }],
  ['ct_int16.raw', 512 * 512 * 373 * 2, { size: [512, 512, 373], type: 'int16' }],
  ['ct_30x20x7.raw', 30 * 20 * 7 * 4, { size: [30, 20, 7], type: 'float32' }],
  ['ct_30x20_uint8.raw', 600 + 17, { size: [30, 20], offset: 17 }],
  ['prime.raw', 1009, { size: [1009] }],
])('the first suggestion for %s', (name, bytes, layout) => {
  expect(suggestLayouts(name, bytes)[0]).toMatchObject(layout);
});
