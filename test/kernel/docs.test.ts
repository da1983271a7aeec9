import { expect, test } from 'vitest';
import { LIBRARY } from '../../src/cuda/kernel/compile/library.ts';
import { advection } from '../../src/cuda/kernel/examples/advection.ts';
import { PHOTO } from '../../src/cuda/kernel/examples/example.ts';
import { manualPage } from '../support/manual.ts';
import { run, sceneOf } from './support.ts';

const page = manualPage('docs/kernels.md');

test("the page's kernels run without a warning", async () => {
  const textures = [{ ...PHOTO, name: 'image' }, advection.textures[1]];
  for (const source of page.examples('cuda')) {
    const scene = sceneOf(source, { width: 9, height: 9, sliders: [{ name: 't' }] }, textures);
    const { values, warnings } = await run(scene);
    expect(new Set(values).size).toBeGreaterThan(2);
    expect(warnings).toEqual([]);
  }
});

test('the page lists each function in the row that says how exact it is', () => {
  const rows = page.text
    .split('\n')
    .filter((line) => /^\| (the GPU's bits|.* by CUDA|as in the CUDA samples.*?) +\|/.test(line));
  for (const [name, { isInexact = false }] of LIBRARY) {
    const spellings = [name, name.replace(/f$/, ''), name.replace(/r[nzud]$/, '')];
    const row = rows.find((line) => spellings.some((spelling) => line.includes(`\`${spelling}\``)));
    expect(row?.includes('by CUDA'), name).toBe(isInexact);
  }
});
