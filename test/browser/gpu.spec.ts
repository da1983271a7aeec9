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

test('without float filtering or 16-bit formats, it says what stands in', async ({ page }) => {
  await page.evaluate(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return /float_linear|norm16/.test(name) ? null : getExtension.call(this, name);
    };
  });
  await page.addScriptTag({ content: script });
  const { far, standIns } = await page.evaluate(() => window.harness.compareNative(3, 120));
  expect(far).toEqual([]);
  expect(standIns.join(' ')).toMatch(/can't filter float32/);
  expect(standIns.join(' ')).toMatch(/no normalized 16-bit/);
});

test('the canvas has the colours of the CPU painter, and keeps them', async ({ page }) => {
  expect(await page.evaluate(() => window.harness.comparePainting())).toEqual([]);
});

test('large textures go up once, in slabs, and a million fetches are exact', async ({ page }) => {
  test.slow();
  const smooth = { filterMode: 'linear', readMode: 'normalizedFloat', normalizedCoords: true };
  const fetchFrom = (descriptor, width, height) =>
    page.evaluate(
      (args) => window.harness.fetchFromLarge(...args),
      [{ ...smooth, ...descriptor }, width, height],
    );
  for (const [descriptor, width, height] of [
    [{ type: 'uint8', channels: 4, size: [4096, 4096] }, 1024, 1024],
    [{ type: 'uint16', size: [512, 512, 512] }, 301, 299],
    [{ type: 'int8', channels: 2, size: [3001, 1777], resource: 'mipmapped', levels: 12 }, 1, 9000],
  ]) {
    const { largestRead, ...report } = await fetchFrom(descriptor, width, height);
    expect(report).toEqual({ isExact: true, timesRead: 1, native: true });
    expect(largestRead).toBeLessThanOrEqual(2 ** 22);
  }
  expect(await fetchFrom({ type: 'uint8', size: [131_072] }, 50, 1)).toMatchObject({
    isExact: true,
    native: expect.stringMatching(/at most [\d,]+ texels a side/),
  });
});

test('edits compile nothing, and leave no GPU objects behind', async ({ page }) => {
  const { counts, texturesFreed } = await page.evaluate(() => window.harness.countObjects());
  expect(counts).toEqual([counts[0], counts[0], counts[0]]);
  expect(texturesFreed).toBe(25);
});

test('a mishap spoils only the work that it touches', async ({ page }) => {
  const lost = expect.stringMatching(/took the WebGL context away/);
  expect(await page.evaluate(() => window.harness.sufferMishaps())).toEqual({
    aborted: ['newer', true],
    unread: 'The texels could not be read: gone',
    reread: true,
    noRoom: ["This GPU has no room for the texture's 8 MiB.", true],
    lost: [lost, lost],
    restored: true,
    statuses: ['ready', 'unable', 'ready'],
  });
});
