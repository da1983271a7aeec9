import { expect, test } from 'vitest';
import { tracePixel } from '../../src/cuda/kernel/run/trace.ts';
import { FETCH_ARGUMENTS, FETCH_NAMES, fetchBatch } from '../../src/sampler/index.ts';
import { bitsFromFloat } from '../../src/sampler/words.ts';
import { boundTexels } from '../../src/scene/bound-texels.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { readingOf } from '../../src/scene/reading.ts';
import { makeTexels } from '../../src/scene/texels.ts';
import { launchOf, run, sceneOf } from './support.ts';

const SIZE = { width: 6, height: 5 };
const ARGUMENTS = {
  x: ['x * 0.25f - y * 0.125f', (x, y) => x / 4 - y / 8],
  y: ['y * 0.25f', (_, y) => y / 4],
  z: ['0.375', () => 0.375],
  index: ['x - 0.5f', (x) => Math.trunc(x - 0.5)],
  layer: ['y', (_, y) => y],
  lod: ['x / 2.f', (x) => x / 2],
};

test.each(FETCH_NAMES)("%s gives the sampler's values in each spelling", async (fetch) => {
  const names = FETCH_ARGUMENTS[fetch];
  const storage =
    { Layered: 'layered', Lod: 'mipmapped', fetch: 'linear' }[fetch.slice(5)] ?? 'array';
  const texture = {
    channels: 4,
    pattern: 'noise',
    size: names.filter((name) => name !== 'lod').map(() => 4),
    binding: { storage },
    sampler: { filterMode: 'linear', normalizedCoords: true, mipmapFilterMode: 'linear' },
  };
  const scene = buildScene([texture]);
  const reading = readingOf(scene, scene.textures[0]);
  const data = boundTexels(reading, makeTexels(scene.textures[0]));
  const columns = names.map((name) =>
    Array.from({ length: 30 }, (_, i) => ARGUMENTS[name][1](i % 6, Math.floor(i / 6))),
  );
  const expected = Array.from(
    fetchBatch({ ...reading.setup, data }, { fetch, component: 2 }, columns),
  );
  const args = `tex, ${names.map((name) => ARGUMENTS[name][0])}${fetch === 'tex2Dgather' ? ', 2' : ''}`;
  for (const source of [
    `return ${fetch}<float4>(${args});`,
    `return ${fetch}(${args});`,
    `float4 r; ${fetch}(&r, ${args}); return r;`,
  ]) {
    expect((await run(sceneOf(source, SIZE, [texture]), 12)).values, source).toEqual(expected);
  }
});

const BYTES = { type: 'uint8', pattern: 'index', size: [8] };
const fetched = async (call, texture) =>
  (await run(sceneOf(`return ${call};`, {}, [texture]))).values;

test.each([
  ['tex1D(tex, 5.5f)', BYTES, [5]],
  ['tex1D<float>(tex, 5.5f)', BYTES, [Math.fround(7e-45)]],
  ['tex1D<uchar>(tex, 5.5f)', { ...BYTES, sampler: { readMode: 'normalizedFloat' } }, [161]],
  ['tex1D<uchar4>(tex, 5.5f)', BYTES, [5, 0, 0, 0]],
  ['tex1D(tex, 5.5f)', { ...BYTES, binding: { bound: false } }, [0]],
  ['tex1Dfetch<uchar>(tex, 5)', BYTES, [0]],
  ['tex2D<uchar>(tex, 5.5f, 0)', BYTES, [5]],
  [
    'tex1D<float>(tex, 5.5f)',
    {
      pattern: 'index',
      size: [8],
      sampler: { filterMode: 'linear', addressMode: ['clamp', 'border', null] },
    },
    [2.5],
  ],
])('%s shows what the binding does (%#)', async (call, texture, values) => {
  expect(await fetched(call, texture)).toEqual(values);
});

test.each([
  ['tex1D<float>(tex, 5.5f)', 'error'],
  ['tex3D<uchar>(tex, 5.5f, 0, 0)', 'error'],
])('%s is warned of by the setup rules, at the fetch', async (call, severity) => {
  const { warnings } = await run(sceneOf(`return ${call};`, {}, [BYTES]));
  expect(warnings).toMatchObject([{ severity, span: { from: 7, to: 7 + call.length } }]);
});

test("a reference's fetch can't be given another type", async () => {
  const scene = sceneOf('return tex1D<float>(tex, 0);', {}, [
    { ...BYTES, binding: { api: 'highLevel' } },
  ]);
  scene.platform.cuda = '11.8';
  await expect(run(scene)).rejects.toThrow('so this fetch returns a uchar');
});

test('a failing setup gives its error', async () => {
  const texture = { ...BYTES, sampler: { filterMode: 'linear' } };
  await expect(fetched('tex1D<float>(tex, 0)', texture)).rejects.toThrow(
    'linear filtering not supported for non-float type',
  );
});

test('a fetched NaN keeps its bits through a branch', async () => {
  const texture = { type: 'uint32', size: [1], edits: [[0, 0, 0, 0, String(0x7f800123)]] };
  const source = 'float v = 0; if (x) v = tex1D<float>(tex, 0); return v;';
  expect([...(await run(sceneOf(source, { width: 2 }, [texture]))).words]).toEqual([0, 0x7f800123]);
});

test("a trace lists one pixel's fetches, and none that it skipped", async () => {
  const source = `float s = 0;
    for (int i = 0; i < x; i++) s += i == 1 ? 100 : tex2D<float>(tex, i + 0.5f, y);
    return s;`;
  const trace = await tracePixel(launchOf(sceneOf(source, SIZE, [{ pattern: 'index' }])), 3, 2);
  expect(
    trace.fetches.map(({ site, args, words }) => [site.reading.call.fetch, args, words[0]]),
  ).toEqual([
    ['tex2D', [0.5, 2], bitsFromFloat(20)],
    ['tex2D', [2.5, 2], bitsFromFloat(22)],
  ]);
  expect(trace.words[0]).toBe(bitsFromFloat(142));
});

test.each([0, 1, 2])(
  'before any is written, the kernel shows selected texture %i',
  async (selected) => {
    const scene = firstScene();
    Object.assign(scene.kernel, SIZE);
    scene.view.selected = selected;
    expect(launchOf(scene).program.fetches[0].texture.id).toBe(selected);
    const { values, warnings } = await run(scene);
    expect(new Set(values).size).toBeGreaterThan(2);
    expect(warnings).toEqual([]);
  },
);
