import { expect, test } from 'vitest';
import { readCoordinateList } from '../../src/files/coordinate-list.ts';
import { fileOf, npy } from './support.ts';

const TEX2D = { fetch: 'tex2D', argumentNames: ['x', 'y'], channels: 1, returnsFloat: true };

async function rowsOf(content, fetch = TEX2D) {
  const { numbers, columns } = await readCoordinateList(fileOf('list', content), fetch);
  return Array.from({ length: numbers.length / columns }, (_, row) => [
    ...numbers.subarray(row * columns, (row + 1) * columns),
  ]);
}

test.each(
  Object.entries({
    plain: '1,2,16777217\n4,5,6',
    'named in another order': 'i;Result;V;U\n0;16777217;2;1\n1;6;5;4',
    'a NumPy comment': '# x y value\n1 2 16777217\n4 5 6',
    float64: npy('<f8', [2, 3], Float64Array.of(1, 2, 16777217, 4, 5, 6)),
    'int64 in Fortran order': npy(
      '<i8',
      [2, 3],
      BigInt64Array.of(1n, 4n, 2n, 5n, 16777217n, 6n),
      true,
    ),
    'a grid of uint32': npy('<u4', [1, 2, 3], Uint32Array.of(1, 2, 16777217, 4, 5, 6)),
  }),
)('reads %s', async (_, content) => {
  expect(await rowsOf(content)).toEqual([
    [1, 2, 16777217],
    [4, 5, 6],
  ]);
});

test('one line of coordinates suits a 1D fetch', async () => {
  expect(await rowsOf('1, 2, 3', { ...TEX2D, argumentNames: ['x'] })).toEqual([[1], [2], [3]]);
});

test.each([
  ['1,2,0x3f800000\n1,2,0', true],
  ['x,y,bits\n1,2,0', true],
  ['1,2,255\n1,2,0', false],
  ['1,2,1e9\n1,2,0.5', false],
])('whether %j holds bits', async (text, valuesAreBits) => {
  expect(await readCoordinateList(fileOf('list', text), TEX2D)).toMatchObject({ valuesAreBits });
});

test.each([
  ['1\n2', /1 column, but tex2D takes x, y/],
  ['1,2,3,4', /4 columns, but tex2D takes x, y, and up to 1 value may follow/],
  ['x,y,z\n1,2,3', /a column "z", but tex2D takes x, y/],
  [npy('<f4', [500_001, 2], []), /the limit is 500,000 rows/],
  [npy('<f4', [9, 2], []), /cut off/],
  ['P5 1 1 255\nA', /must be CSV/],
])('refusal %#', async (content, message) => {
  await expect(rowsOf(content)).rejects.toThrow(message);
});
