import { expect, test } from 'vitest';
import { readNumberGrid } from '../../src/files/grid.ts';
import { casesIn } from '../files/cases.ts';
import { texelscope } from '../support/command.ts';
import { manualPage } from '../support/manual.ts';

const SAMPLES = 'test/fixtures/samples';
const cases = [...casesIn('samples'), ...casesIn('writers')];
const manual = manualPage('docs/files.md').text;

// These are the ones whose decoders the bundle has to carry.
test.each(['baseline.jpg', 'lossless_rgba.webp', 'slices.zip', 'ct/IM1', 'n2.nii', 'excel_de.csv'])(
  '%s',
  (name) => {
    const { paths, size, channels, type, sha256 } = cases.find(({ files }) => files[0] === name);
    const { status, stdout, stderr } = texelscope('inspect', '--json', ...paths);
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({ size, channels, type, sha256 });
  },
);

test('a folder is a stack, and a header finds the data beside it', () => {
  const sizeOf = (path) => JSON.parse(texelscope('inspect', '--json', path).stdout).size;
  expect(sizeOf(`${SAMPLES}/slices`)).toEqual([7, 5, 12]);
  expect(sizeOf(`${SAMPLES}/pair.mhd`)).toEqual([7, 5, 3]);
});

test.each(['lonely.mhd', 'cut.png', 'absent.png'])('%s is one line and exit status 2', (name) => {
  const { status, stdout, stderr } = texelscope('inspect', `${SAMPLES}/${name}`);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^texelscope: .*${name}.*\\n$`));
});

test("the manual's commands print what it says", () => {
  const examples = [...manual.matchAll(/^\$ texelscope (.*)\n([^$`]*)/gm)];
  expect(examples).toHaveLength(2);
  for (const [, command, output] of examples)
    expect(texelscope(...command.split(' ')).stdout).toBe(output);
});

test("the manual's grids are one grid", () => {
  const grids = [...manual.matchAll(/^\| [\w ,]+ \| `(.*1[.,]5.*)` +\|$/gm)];
  expect(grids).toHaveLength(4);
  for (const [, text] of grids) {
    expect(readNumberGrid(text.replaceAll('⏎', '\n'))).toMatchObject({
      size: [2, 2],
      values: Float64Array.of(1.5, 2, 3, 4),
    });
  }
});
