import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readCoordinateList } from '../../src/files/coordinate-list.ts';
import { fileOf, upload } from './support.ts';

const little = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const NRRD = 'NRRD0004\ntype: uchar\ndimension: 2\nsizes: 2 2\nencoding:';

describe.each(Object.entries({ little, big: (text) => little(text).swap16() }))(
  '%s-endian UTF-16 reads as UTF-8 does',
  (_, encode) => {
    test.each(
      Object.entries({
        'sheet.txt': `Höhe 😀\t\r\n${'1.5\t2\r\n'.repeat(5000)}`,
        'table.h': 'float t[2][2] = {{1.5f, 2}, {3, 4}};',
        'a.nrrd': `${NRRD} ascii\n\n1 2 3 4\n`,
        'a.nhdr': `${NRRD} raw\ndata file: größe.raw\n`,
        'a.mhd': 'NDims = 2\nDimSize = 2 2\nElementType = MET_UCHAR\nElementDataFile = größe.raw\n',
      }),
    )('%s', async (name, text) => {
      const data = text.includes('.raw') && { 'größe.raw': '\x01\x02\x03\x04' };
      const expected = await upload({ [name]: text, ...data });
      expect(await upload({ [name]: encode(text), ...data })).toEqual(expected);
      expect(await upload({ [name]: gzipSync(encode(text)), ...data })).toEqual(expected);
    });

    test('a coordinate list', async () => {
      const fetch = { fetch: 'tex2D', argumentNames: ['x', 'y'], channels: 1, returnsFloat: true };
      const list = await readCoordinateList(fileOf('a.txt', encode('y\tx\r\n1\t2\r\n')), fetch);
      expect([...list.numbers]).toEqual([2, 1]);
    });
  },
);

test('texels that start like a byte order mark stay as they are', async () => {
  const texels = Buffer.of(0xff, 0xfe, 0x31, 0x41);
  for (const files of [
    { 'a_2x2_uint8.raw': texels },
    { 'a_2x2_uint8.raw.gz': gzipSync(texels) },
    { 'a.nhdr': `${NRRD} raw\ndata file: a.dat\n`, 'a.dat': texels },
    { 'a.nhdr': `${NRRD} raw\ndata file: a.dat\n`, 'a.dat.gz': gzipSync(texels) },
  ]) {
    expect([...(await upload(files)).block.data]).toEqual([...texels]);
  }
});
