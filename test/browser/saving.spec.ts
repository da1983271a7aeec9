import { randomBytes } from 'node:crypto';
import { buildScene } from '../../src/scene/build-scene.ts';
import { decodeLink, encodeFragment } from '../../src/scene/link.ts';
import {
  button,
  choose,
  clipboardText,
  downloadFrom,
  expectViewsToAgree,
  field,
  openScene,
  pickFiles,
  pickFromMenu,
  probeResult,
  region,
  sceneOf,
  typeInto,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const noiseVolume = () => ({
  name: 'noise_64x64x64_uint8.raw',
  mimeType: '',
  buffer: randomBytes(64 ** 3),
});

async function expectSavedWork(page, count) {
  await expect(async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Scene').click();
    await expect(button(page, /^Delete /)).toHaveCount(count, { timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Escape');
}

test('a reload, a copied link and a later visit all give the same scene', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await choose(page, 'addressMode[0]', 'border');
  const scene = await sceneOf(page);
  await button(page, 'Copy link').click();
  await expect(page.getByRole('status').first()).toContainText('works only on this computer');
  expect(decodeLink(await clipboardText(page))).toEqual(scene);
  await expectSavedWork(page, 1);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'border' }).first()).toBeChecked();

  const later = await context.newPage();
  await later.goto('./');
  await expect.poll(() => sceneOf(later).catch(() => null)).toEqual(scene);
});

test('a reload in the middle of a zoom loses nothing', async ({ page }) => {
  await page.goto('./');
  await expectViewsToAgree(page);
  await page
    .locator('.view-surface')
    .first()
    .evaluate((view) => {
      const { x, y } = view.getBoundingClientRect();
      view.dispatchEvent(
        new WheelEvent('wheel', { deltaY: -250, clientX: x + 99, clientY: y + 99 }),
      );
      location.reload();
    });
  await expect
    .poll(() => sceneOf(page).then(({ textures }) => textures[0].view.camera.zoom, String))
    .toBe(2);
});

test('neither a link nor a second tab overwrites saved work', async ({ page, context }) => {
  await page.goto('./');
  await choose(page, 'filterMode', 'point');
  await expectSavedWork(page, 1);
  const second = await context.newPage();
  await second.goto('./');
  await typeInto(field(second, 'width'), '5');
  await typeInto(field(page, 'width'), '6');
  await expectSavedWork(page, 2);

  await openScene(page, buildScene([{ name: 'linked' }]));
  await choose(page, 'filterMode', 'linear');
  await expectSavedWork(page, 3);
  await second.reload();
  await expect(field(second, 'width')).toHaveValue('5');
});

test('a large upload survives a reload, and leaves only in a scene file or cropped', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('./');
  await upload(page, noiseVolume());
  await expect(region(page, 'Probe')).toContainText('tex3D');
  const value = await probeResult(page).textContent();
  await page.reload();
  await expect(probeResult(page)).toHaveText(value);

  await button(page, 'Copy link').click();
  await button(page, 'Link to a cropped copy').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const cropped = await clipboardText(page);
  await button(page, 'Copy link').click();
  const download = await downloadFrom(page, () => button(page, 'Save a scene file').click());

  const stranger = await (await browser.newContext({ baseURL })).newPage();
  await stranger.goto(page.url());
  await expect(region(stranger, 'CPU reference')).toContainText('too large for a link');
  await pickFiles(
    stranger,
    () => pickFromMenu(stranger, 'Scene', 'Open a scene file'),
    await download.path(),
  );
  await expect(probeResult(stranger)).toHaveText(value);
  await stranger.goto(cropped);
  await expect(region(stranger, 'Textures')).toContainText('16×16×16');
  await expect(probeResult(stranger)).toHaveText(value);
  await stranger.context().close();
});

test('a link that is opened while the page starts is the one that shows', async ({ page }) => {
  await page.addInitScript(
    (fragment) => {
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function () {
        location.hash ||= fragment;
        return getAll.call(this);
      };
    },
    encodeFragment(buildScene([{ name: 'linked' }])),
  );
  await page.goto('./');
  await expect(region(page, 'Probe')).toContainText('(linked,');
});

test('a damaged or newer link gets a message, and the page works', async ({ page }) => {
  await page.goto('./#v1.abc');
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
  await expectViewsToAgree(page);
  await page.goto('./#v9.abc.00000000');
  await expect(page.getByRole('alert').last()).toContainText('newer Texelscope');
});

test('blocked storage is reported', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./');
  await choose(page, 'filterMode', 'point');
  await expect(page.getByRole('alert')).toContainText('storage is full or blocked');
  await expectViewsToAgree(page);
});
