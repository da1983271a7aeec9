import { buildScene } from '../../src/scene/build-scene.ts';
import {
  button,
  choose,
  drag,
  expectViewsToAgree,
  field,
  openScene,
  pointIn,
  probeResult,
  region,
  sceneOf,
  selectTexture,
  typeInto,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const viewOf = async (page) => (await sceneOf(page)).textures[0].view;

test('the first screen shows equal views, and explains a fetch', async ({ page }) => {
  await page.goto('./');
  await expectViewsToAgree(page);
  const probe = region(page, 'Probe');
  for (const text of [
    '8.24',
    '7.74',
    '189/256',
    '[7,2]',
    '0.31880674',
    '0x3ea33aa3',
    '0.31881127',
  ]) {
    await expect(probe).toContainText(text);
  }
  const [gpu, cpu] = ['GPU view', 'CPU reference'].map((name) =>
    region(page, name).getByRole('application'),
  );
  expect((await gpu.screenshot()).length).toBeGreaterThan(20_000);
  expect((await cpu.screenshot()).length).toBeGreaterThan(20_000);
  for (const name of ['curve', 'volume']) {
    await selectTexture(page, name);
    await expect(probe).toContainText(`(${name},`);
    await expectViewsToAgree(page);
  }
});

test('another model or sampler differs, and the worst sample can be probed', async ({ page }) => {
  await page.goto('./');
  const difference = region(page, 'Difference');
  await page.getByLabel('CPU model').selectOption('ideal');
  await expect(difference).toContainText(/[1-9][\d,]* of [\d,]+ samples differ/);
  await button(difference, 'Enlarge').click();
  await expect
    .poll(async () => (await button(difference, 'Heat map').boundingBox()).height)
    .toBeGreaterThan(200);
  await button(difference, 'Probe the worst sample').click();
  const largest = Number(await difference.locator('.difference-text code').textContent());
  const column = async (name, index) =>
    (
      await region(page, 'Probe')
        .getByRole('table', { name })
        .locator(`tbody td:nth-child(${index})`)
        .allTextContents()
    ).map(Number);
  await expect
    .poll(async () => {
      const [hardware, ideal] = [await column('Result', 2), await column('Other models', 3)];
      return (
        Math.max(...hardware.map((value, channel) => Math.abs(value - ideal[channel]))) / largest
      );
    })
    .toBeCloseTo(1, 1);

  await page.getByLabel('CPU model').selectOption('hardware');
  await page.getByLabel('GPU mode').selectOption('native');
  await expect(region(page, 'GPU view')).toContainText('SwiftShader');
  await expect(difference).toContainText(/[1-9][\d,]* of [\d,]+ samples differ/);
});

test('the probe follows the pointer, a click, a drag, keys and typing', async ({ page }) => {
  await openScene(
    page,
    buildScene([{ size: [4, 4], pattern: 'index', sampler: { filterMode: 'linear' } }]),
  );
  const x = field(region(page, 'Probe'), 'x');
  await typeInto(x, '1');
  await typeInto(field(region(page, 'Probe'), 'y'), '1');
  await expect(probeResult(page)).toHaveText('5.5');

  const spot = await pointIn(page, 'CPU reference', 0.65, 0.6);
  await page.mouse.move(...spot);
  await expect(x).not.toHaveValue('1');
  await page.mouse.move(0, 0);
  await expect(x).toHaveValue('1');

  await page.mouse.click(...spot);
  const pinned = Number(await x.inputValue());
  await page.keyboard.press('Alt+ArrowRight');
  await expect.poll(async () => (Number(await x.inputValue()) - pinned) * 256).toBeCloseTo(1, 2);
  await drag(page, spot, [spot[0] - 90, spot[1]]);
  await page.mouse.move(0, 0);
  expect(Number(await x.inputValue())).toBeLessThan(pinned - 1);
  expect((await viewOf(page)).camera).toEqual({ x: 0.5, y: 0.5, zoom: 1 });

  await typeInto(x, 'one');
  await expect(page.getByRole('alert')).toContainText(`"one" isn't one number`);
});

test('the views pan and zoom together, by mouse, keys and touch', async ({ page, context }) => {
  await page.goto('./');
  await expectViewsToAgree(page);
  const start = await pointIn(page, 'GPU view', 0.3, 0.8);
  await drag(page, start, [start[0] + 60, start[1]]);
  await expect.poll(async () => (await viewOf(page)).camera.x).toBeLessThan(0.3);
  await page.mouse.wheel(0, -2500);
  await expect.poll(async () => (await viewOf(page)).camera.zoom).toBe(1024);
  await expectViewsToAgree(page);
  await page.keyboard.press('0');
  await page.keyboard.press('+');
  await expect.poll(async () => (await viewOf(page)).camera.zoom).toBe(2);

  const touch = await context.newCDPSession(page);
  const [x, y] = await pointIn(page, 'CPU reference', 0.5, 0.5);
  const fingers = (gap) => [-1, 1].map((side) => ({ x: x + side * gap, y, id: side + 1 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(90) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await viewOf(page)).camera.zoom).toBeCloseTo(6, 1);
});

test('a click on the all-modes sheet applies its modes', async ({ page }) => {
  await page.goto('./');
  await choose(page, 'View', 'All modes');
  await expectViewsToAgree(page);
  await page.mouse.click(...(await pointIn(page, 'CPU reference', 0.2, 0.9)));
  expect((await sceneOf(page)).samplers[0]).toMatchObject({
    filterMode: 'point',
    addressMode: ['border', 'border', null],
  });
});

test('textures side by side share one probe', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Side by side').click();
  await page.getByRole('checkbox', { name: 'volume' }).check();
  await page.keyboard.press('Escape');
  await expect(region(page, 'Probe')).toContainText('tex3D<float>(volume, 1.03, 0.35,');
  await expectViewsToAgree(page);
});

test('a volume has slices on any axis, a contact sheet and a profile', async ({ page }) => {
  const sampler = { addressMode: ['border', 'border', 'border'], borderColor: [-1, 0, 0, 0] };
  await openScene(page, buildScene([{ size: [4, 4, 4], pattern: 'index', sampler }]));
  await choose(page, 'Slice axis', 'x');
  await typeInto(field(page, 'Slice coordinate'), '3.5');
  await expect(probeResult(page)).toHaveText('223');
  await typeInto(field(page, 'Slice coordinate'), '40');
  await expect(probeResult(page)).toHaveText('-1');

  await choose(page, 'View', 'All slices');
  await expectViewsToAgree(page);
  await page.mouse.click(...(await pointIn(page, 'CPU reference', 0.05, 0.03)));
  await expect(probeResult(page)).toHaveText('0');

  await choose(page, 'View', 'Explore');
  await expectViewsToAgree(page);
  await page.keyboard.down('Shift');
  await drag(
    page,
    await pointIn(page, 'GPU view', 0.3, 0.3),
    await pointIn(page, 'GPU view', 0.8, 0.7),
  );
  await page.keyboard.up('Shift');
  await expect(page.getByRole('img', { name: /along the line from A to B/ })).toBeVisible();
  const [from, to] = (await viewOf(page)).profile;
  expect([from[0], to[0], from[1] < to[1], from[2] < to[2]]).toEqual([0.5, 0.5, true, true]);
});

test('a mipmapped texture has a lod slider, and shows its levels', async ({ page }) => {
  const sampler = { normalizedCoords: true, mipmapFilterMode: 'linear' };
  await openScene(
    page,
    buildScene([{ size: [2, 2], pattern: 'index', sampler, binding: { storage: 'mipmapped' } }]),
  );
  await expect(probeResult(page)).toHaveText('11');
  await page.getByRole('slider', { name: 'lod' }).fill('0.5');
  await expect(probeResult(page)).toHaveText('8.25');
  await expect(region(page, 'Probe')).toContainText('Mip level 1, with a share of 128/256');
  await choose(page, 'View', 'Mip levels');
  await expectViewsToAgree(page);
});

test('a slice that was drawn ahead is the one that shows', async ({ page }) => {
  await openScene(page, buildScene([{ size: [4, 4, 8], pattern: 'noise' }]));
  const colours = () =>
    region(page, 'CPU reference')
      .locator('canvas.pixels')
      .evaluate((canvas) => canvas.toDataURL());
  const step = async (key) => {
    const before = await colours();
    await region(page, 'CPU reference').getByRole('application').press(key);
    await expect.poll(async () => (await colours()) === before).toBe(false);
    await expectViewsToAgree(page);
    return colours();
  };
  await expectViewsToAgree(page);
  const seen = [await step('PageUp'), await step('PageUp'), await step('PageUp')];
  expect(await step('PageDown')).toBe(seen[1]);
  await choose(page, 'filterMode', 'linear');
  await expectViewsToAgree(page);
  expect(seen).not.toContain(await step('PageUp'));
});
