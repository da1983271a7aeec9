import { describe, expect, test } from 'vitest';
import { readNumberGrid } from '../../src/files/grid.ts';
import { parseNumber } from '../../src/files/number.ts';
import { GridReader } from '../../src/files/text/grid-reader.ts';
import { upload } from './support.ts';

const readGrid = async (text) => (await upload({ grid: text })).block;

describe('parseNumber', () => {
  test.each([
    ['1e20', 1e20],
    [' -2.5f ', -2.5],
    ['1.f', 1],
    ['.5', 0.5],
    ['-0', -0],
    ['−4', -4],
    ['4294967295u', 4294967295],
    ['-0xFF', -255],
    ['0x1.8p1f', 3],
    ['1.5D+02', 150],
    ['１２', 12],
    ['NaN', Number.NaN],
    ['-inf', Number.NEGATIVE_INFINITY],
  ])('reads %s', (text, value) => expect(parseNumber(text)).toBe(value));

  test.each(['', ' ', 'f', '1,5', '1 2', '--1', '0xp1', '12px', '(5)', '5-'])(
    'refuses "%s"',
    (text) => expect(parseNumber(text)).toBeNull(),
  );
});

describe('one grid, however it was saved', () => {
  test.each(
    Object.entries({
      commas: '1.5,2,-3\n4,5000.25,6\n',
      'BOM and CRLF': '\ufeff1.5,2,-3\r\n4,5000.25,6',
      'old Mac line ends': '1.5,2,-3\r4,5000.25,6\r',
      'spaces after commas': '1.5, 2, -3,\n\n  \n4, 5000.25, 6,\n,,,\n',
      tabs: '1.5\t2\t-3\t\n4\t5000.25\t6\t\n',
      'tabs and spaces': '1.5 2\t-3\n4\t5000.25 6\n',
      'aligned columns': '  1.5        2  -3\n    4  5000.25   6\n',
      'decimal commas': '1,5;2;-3\n4;5000,25;6',
      'decimal commas and tabs': '1,5\t2\t-3\n4\t5000,25\t6',
      'decimal commas and spaces': '1,5 2 -3\n4 5000,25 6',
      'quoted decimal commas': '"1,5",2,-3\n4,"5.000,25",6',
      'thousands separators': '1.5,2,-3\n4,"5,000.25",6',
      quotes: '"1.5","2","-3"\n"4","5000.25","6"',
      titles: 'sep=,\nHeights; scan 3,,\n,,\nWidth,3\na,b,c\n1.5,2,-3\n4,5000.25,6',
      comments: '# made 2024-01-01, by me\n1.5 2 -3\n% more\n4 5000.25 6',
      'a code fence': '```csv\n1.5,2,-3\n4,5000.25,6\n```',
      'a Markdown table': '| a | b | c |\n|---|---|--:|\n| 1.5 | 2 | -3 |\n| 4 | 5000.25 | 6 |',
      'an empty first column': ',1.5,2,-3\n,4,5000.25,6',
      "pandas' index": ',0,1,2\n0,1.5,2,-3\n1,4,5000.25,6',
      "R's row names": '"","V1","V2","V3"\n"1",1.5,2,-3\n"2",4,5000.25,6',
      'row labels': 'top,1.5,2,-3\nbottom,4,5000.25,6',
      C: '// lut\nstatic const float t[2][3] =\n{\n {1.5f, 2, -3}, /* {7} */\n {4, 5000.25, 6,},\n};',
      'flat C': 'float t[][3] = {1.5, 2, -3, 4, 5000.25, 6};',
      'C rows': '{1.5, 2, -3},\n{4, 5000.25, 6}',
      NumPy: 'array([[1.5, 2., -3.],\n [4., 5000.25, 6.]], dtype=float32)',
      MATLAB: 'A = [1.5 2 -3; 4 5000.25 6];',
    }),
  )('%s', async (_, text) => {
    const data = Float32Array.of(1.5, 2, -3, 4, 5000.25, 6);
    expect(await readGrid(text)).toEqual({ type: 'float32', channels: 1, size: [3, 2], data });
  });
});

test.each([
  ['1,2,3', [3], 1],
  ['1\n2\n3', [3], 1],
  ['7', [1], 1],
  ['{1, 2,\n3, 4}', [4], 1],
  ['[[[1,2],[3,4]],[[5,6],[7,8]],[[1,2],[3,4]]]', [2, 2, 3], 1],
  ['float2 v[] = {{1,2},{3,4},{5,6}};', [3], 2],
  ['{make_float4(1,2,3,4), make_float4(5,6,7,8)}', [2], 4],
])('the shape of %j', async (text, size, channels) => {
  expect(await readGrid(text)).toMatchObject({ size, channels });
});

test('a first row that counts up is kept, with a note', () => {
  const { size, notes } = readNumberGrid('0,1,2\n0.5,1.5,2.5');
  expect([size, notes]).toEqual([[3, 2], [expect.stringContaining('If it is a header')]]);
});

test('doubles keep 32-bit integers, the shape and the names of the columns', () => {
  const grid = readNumberGrid('id\n4294967295\n16777217');
  expect([grid.size, [...grid.values], grid.header]).toEqual([
    [1, 2],
    [4294967295, 16777217],
    ['id'],
  ]);
});

test.each([
  ['', /no rows of numbers/],
  ['just words', /no rows of numbers/],
  ['1,2\n3,4,5\n6,7,8', /row 1 has 2 values, the others 3/],
  ['title\n1,2\n3,x', /row 2 \(line 3\), column 2 is "x"/],
  [',2,3\n4,5,6', /row 1, column 1 is empty/],
  ['n/a\n1\n2', /"n\/a", not a number/],
  ['#DIV/0!,2\n3,4', /"#DIV\/0!", not a number/],
  ['1px,2\n3px,4', /"1px", not a number/],
  ['about 1,2\n3,4', /"about 1", not a number/],
  ['1,234\t5\n6\t7', /"1,234" may mark decimals or thousands/],
  ['1.234;5,5', /points and commas are mixed/],
  ['{{1,2},{3}}', /row 2 has 1 value, the first 2/],
  ['{{1,2},{3,4}', /cut off/],
  ['{1, M_PI}', /"M_PI" in the array is not a number/],
  ['int a[4] = {1,2};', /declared with 4 values/],
  ['int a[] = {1,2};\nint b[] = {3,4};', /more than one array/],
])('refuses %j', (text, message) => expect(() => readNumberGrid(text)).toThrow(message));

test('an initializer reads the same wherever its pieces end', () => {
  const code =
    'float2 t[][2] =\n{\n{{1, 2}, /* 7,\n{8}, */ {- 3, 4}}, // 9, 9\n{{5, 6}, {7, 8e0f}}};\nf(a[1], 2);';
  // This fills the start that is read in one go.
  const padding = ' '.repeat(2 ** 16);
  for (let cut = 19; cut < code.length; cut++) {
    const reader = new GridReader(Float32Array);
    const pieces = [code.slice(0, 19) + padding + code.slice(19, cut), code.slice(cut)];
    for (const piece of pieces) reader.add(piece);
    const { size, channels, values } = reader.finish();
    expect([size, channels, ...values.toArray()]).toEqual([[2, 2], 2, 1, 2, -3, 4, 5, 6, 7, 8]);
  }
});
