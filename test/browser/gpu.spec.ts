import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { expect, test } from './support/test.ts';

let script = '';

test.beforeAll(async () => {
  const lib = { entry: 'test/browser/support/gpu-harness.ts', formats: ['iife'], name: 'harness' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  script = output[0].code;
});

test.beforeEach(async ({ page }) => {
  await page.addScriptTag({ content: script });
});

const replay = (page, name) =>
  page.evaluate(
    (file) => window.harness.replayCaptures(file),
    readFileSync(`test/fixtures/${name}`, 'base64'),
  );

test('the shader gives the bits of every captured fetch', async ({ page }) => {
  test.slow();
  expect(await replay(page, 'h100.jsonl.gz')).toEqual({ fetches: 104_359, differing: [] });
  const edges = await replay(page, 'h100-edges.jsonl.gz');
  expect(edges.differing).toEqual([]);
  expect(edges.fetches).toBeGreaterThan(1000);
  expect(await page.evaluate(() => window.harness.compareExact(1, 400))).toEqual([]);
});

test("the GPU's own sampler is close to ideal, and says what stands in", async ({ page }) => {
  const { far, standIns } = await page.evaluate(() => window.harness.compareNative(2, 250));
  expect(far).toEqual([]);
  expect(standIns.join(' ')).toMatch(/no border mode/);
  expect(standIns.join(' ')).toMatch(/no gather/);
});

test('without float filtering, the shader blends and says so', async ({ page }) => {
  await page.evaluate(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'OES_texture_float_linear' ? null : getExtension.call(this, name);
    };
  });
  await page.addScriptTag({ content: script });
  const { far, standIns } = await page.evaluate(() => window.harness.compareNative(3, 120));
  expect(far).toEqual([]);
  expect(standIns.join(' ')).toMatch(/can't filter float32/);
});
