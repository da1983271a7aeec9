import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCaptures } from '../../src/files/captures.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { describeBlock } from '../../src/scene/block-source.ts';
import { boundTexels } from '../../src/scene/bound-texels.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { tableBlock } from '../../src/scene/probe-list.ts';
import { storedHashes } from '../../src/scene/scene-file.ts';
import { compareList } from '../../src/ui/probe-list/compare.ts';
import { partsOf } from '../../src/ui/upload/captures.ts';

function compare(sketch, data, list, table) {
  const scene = buildScene([sketch]);
  const { reading } = outcomeOf(scene, scene.textures[0]);
  return compareList({ ...reading.setup, data: boundTexels(reading, data) }, reading, list, table);
}

test('differences are counted in float32 steps', () => {
  const rows = [
    [0, 1],
    [0, 1 + 2 ** -22],
    [1, 0.1],
    [2, -0],
    [2, -(2 ** -149)],
    [3, Number.NaN],
    [0, Number.NaN],
  ];
  const data = Float32Array.of(1, 0.1, 0, Number.NaN);
  const table = tableBlock(Float64Array.from(rows.flat()), 2);
  const { ulps, differingRows, worstRow } = compare(
    { size: [4] },
    data,
    { argumentCount: 1 },
    table,
  );
  expect([...ulps]).toEqual([0, 2, 0, 1, 2, 0, Number.POSITIVE_INFINITY]);
  expect([[...differingRows], worstRow]).toEqual([[1, 3, 4, 6], 6]);
  expect(() => compare({ size: [2, 2] }, data, { argumentCount: 1 }, table)).toThrow(
    /tex2D takes x, y/,
  );
});

test('32-bit integers are compared exactly', () => {
  const table = tableBlock(Float64Array.of(0, 2 ** 32 - 1, 0, 2 ** 32 - 2), 2);
  const { ulps } = compare(
    { size: [1], type: 'uint32' },
    Uint32Array.of(2 ** 32 - 1),
    { argumentCount: 1 },
    table,
  );
  expect([...ulps]).toEqual([0, 1]);
});

test('every capture, opened as a texture with its list, matches the GPU', async () => {
  let compared = 0;
  for await (const capture of readCaptures(readFileSync('test/fixtures/h100.jsonl.gz'))) {
    const { sketch, block, table, argumentCount } = partsOf(capture);
    const result = compare(sketch, block.data, { argumentCount, valuesAreBits: true }, table);
    expect(result.differingRows.length, capture.name).toBe(0);
    if (result.theirChannels > 0) compared += result.rows;
  }
  expect(compared).toBeGreaterThan(80_000);
});

test('a long list is among the blocks that a scene file and the autosave keep', async () => {
  const table = await describeBlock(tableBlock(new Float64Array(300_000), 3), 'list.csv');
  expect(storedHashes(buildScene([{ probeList: { table, argumentCount: 2 } }]))).toEqual([
    table.hash,
  ]);
});
