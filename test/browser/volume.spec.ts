import { regionOf } from '../../src/draw/volume/cells.ts';
import { eyeOf, HOME_ORBIT } from '../../src/gpu/volume/orbit.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import {
  button,
  choose,
  drag,
  expectAccessible,
  expectViewsToAgree,
  field,
  openScene,
  pointIn,
  region,
  sceneOf,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const view = (page) => region(page, '3D view');
const surface = (page) => view(page).getByRole('application');
const canvas = (page) => view(page).locator('.gpu-canvas canvas');
const textureView = async (page) => (await sceneOf(page)).textures[0].view;

const phantom = (more) =>
  buildScene([
    {
      type: 'uint8',
      size: [32, 32, 32],
      pattern: 'phantom',
      sampler: {
        filterMode: 'linear',
        readMode: 'normalizedFloat',
        normalizedCoords: true,
        addressMode: ['border', 'border', 'border'],
      },
      view: { probe: [16.25, 16, 16.75] },
      ...more,
    },
  ]);

/** The sum of the finished picture's bytes, without their alpha. */
async function light(page) {
  await expect(view(page).locator('[aria-busy="false"] .gpu-canvas')).toBeVisible();
  return canvas(page).evaluate((shown) => {
    const context = new OffscreenCanvas(shown.width, shown.height).getContext('2d');
    context.fillRect(0, 0, shown.width, shown.height);
    context.drawImage(shown, 0, 0);
    const { data } = context.getImageData(0, 0, shown.width, shown.height);
    return data.reduce((sum, byte, at) => (at % 4 === 3 ? sum : sum + byte), 0);
  });
}

async function screenPoint(page, position) {
  const { x, y, ...size } = await surface(page).boundingBox();
  const point = eyeOf(HOME_ORBIT, regionOf([32, 32, 32]), null, size).project(position);
  return [x + point.x, y + point.y];
}

test('the 3D view orbits, shows the modes, and moves the slice and the probe', async ({ page }) => {
  await openScene(page, phantom());
  const first = await light(page);
  expect(first).toBeGreaterThan(100_000);
  await expect(view(page).getByRole('img')).toHaveAccessibleName(
    'Voxels with the weights 24, 72, 24, 72, 8, 24, 8, 24',
  );
  await expectAccessible(page);

  await drag(
    page,
    await pointIn(page, '3D view', 0.5, 0.5),
    await pointIn(page, '3D view', 0.9, 0.6),
  );
  await expect.poll(() => light(page)).not.toBe(first);
  await page.keyboard.press('0');
  await expect.poll(() => light(page)).toBe(first);
  await page.keyboard.press('+');
  await expect.poll(() => light(page)).toBeGreaterThan(1.5 * first);
  await page.keyboard.press('0');

  await choose(page, 'addressMode[0]', 'wrap');
  await expect.poll(() => light(page)).toBeGreaterThan(1.05 * first);
  const wrapped = await light(page);
  await view(page).getByRole('slider', { name: 'Hide below' }).fill('0.99');
  await expect.poll(() => light(page)).toBeLessThan(0.7 * wrapped);
  await view(page).getByRole('slider', { name: 'Hide below' }).fill('0.1');
  await view(page).getByRole('combobox').selectOption('Voxels');
  await expect.poll(() => light(page)).not.toBe(wrapped);
  expect(await light(page)).toBeGreaterThan(first / 3);

  await drag(page, await screenPoint(page, [40, 40, 16.75]), await screenPoint(page, [40, 40, 4]));
  await expect.poll(async () => (await textureView(page)).probe[2]).toBeCloseTo(4, -0.5);
  const [, , slice] = (await textureView(page)).probe;
  await page.mouse.click(...(await screenPoint(page, [8, 24, slice])));
  await page.keyboard.press('PageDown');
  await expect
    .poll(async () => (await textureView(page)).probe)
    .toEqual([expect.closeTo(8, 0), expect.closeTo(24, 0), slice + 1]);

  await page.keyboard.down('Shift');
  await drag(
    page,
    await screenPoint(page, [4, 4, slice + 1]),
    await screenPoint(page, [28, 20, slice + 1]),
  );
  await page.keyboard.up('Shift');
  await expect
    .poll(async () =>
      (await textureView(page)).profile?.map((end) => end.map(Math.round).slice(0, 2)),
    )
    .toEqual([
      [4, 4],
      [28, 20],
    ]);
  await expectViewsToAgree(page);

  await button(page, 'Expand the 3D view').click();
  await expect(region(page, 'GPU view')).toBeHidden();
  await button(page, '3D view').click();
  await expect(view(page)).toBeHidden();
  await expect(region(page, 'GPU view')).toBeVisible();
});

test('the 3D view returns after a lost context', async ({ page }) => {
  await openScene(page, phantom({ binding: { storage: 'layered' } }));
  const first = await light(page);
  const control = await canvas(page).evaluateHandle((shown) =>
    shown.getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await control.evaluate((context) => context.loseContext());
  await expect(view(page)).toContainText('took the WebGL context away');
  await surface(page).press('PageDown');
  await expect(field(page, 'Slice coordinate')).toHaveValue('17');
  await surface(page).press('PageUp');
  await control.evaluate((context) => context.restoreContext());
  await expect.poll(() => light(page)).toBe(first);
});

test("a large file is drawn from a reduced copy, with the file's spacing", async ({ page }) => {
  await page.goto('./');
  const header =
    'NRRD0004\ntype: uint8\ndimension: 3\nsizes: 200 150 20\nspacings: 0.5 0.5 4\nencoding: raw\n\n';
  const voxels = Uint8Array.from({ length: 200 * 150 * 20 }, (_, index) => index % 200);
  const buffer = Buffer.concat([Buffer.from(header), voxels]);
  await upload(page, { name: 'scan.nrrd', mimeType: 'application/octet-stream', buffer });
  await expect(view(page)).toContainText('Drawn from a 96×96×20 copy');
  await expect(view(page)).toContainText('Spacing 0.5 × 0.5 × 4');
  expect(await light(page)).toBeGreaterThan(100_000);
});
