import { firstScene } from '../../src/scene/first-scene.ts';
import {
  button,
  choose,
  expectViewsToAgree,
  field,
  paste,
  pickFromMenu,
  probeResult,
  region,
  sceneOf,
  selectTexture,
  typeInto,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const namesIn = async (page) => (await sceneOf(page)).textures.map(({ name }) => name);

test('textures are added, renamed, moved, shared and deleted, and all of it undoes', async ({
  page,
}) => {
  await page.goto('./');
  await pickFromMenu(page, 'Add a texture', '3D texture');
  await pickFromMenu(page, 'Actions for cube', 'Duplicate');
  await pickFromMenu(page, 'Actions for cube2', 'Rename');
  await typeInto(field(page, 'Name'), '<script>');
  await pickFromMenu(page, 'Actions for <script>', 'Move up');
  await pickFromMenu(page, 'Actions for curve', 'Delete');
  await button(page, /^<script>/).dragTo(button(page, /^image/));
  await expect.poll(() => namesIn(page)).toEqual(['<script>', 'image', 'volume', 'cube']);

  await button(page, 'Share with…').click();
  await page.getByRole('checkbox', { name: 'cube' }).check();
  await page.keyboard.press('Escape');
  await choose(page, 'filterMode', 'point');
  await selectTexture(page, 'cube');
  await expect(page.getByRole('radio', { name: 'point' })).toBeChecked();
  await pickFromMenu(page, 'Pattern', 'Zone plate');
  await page.getByLabel('Texel', { exact: true }).selectOption('half2');
  await typeInto(field(page, 'width'), '9');
  await expect(region(page, 'Textures')).toContainText('half2 · 9×4×4');
  await expectViewsToAgree(page);

  const edited = await sceneOf(page);
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect.poll(() => sceneOf(page)).toEqual(firstScene());
  while (await button(page, 'Redo').isEnabled()) await page.keyboard.press('Control+Shift+Z');
  await expect.poll(() => sceneOf(page)).toEqual(edited);
});

test('the value table takes typing and pastes, and refuses what a texel cannot hold', async ({
  page,
}) => {
  await page.goto('./');
  await pickFromMenu(page, 'Add a texture', '2D texture');
  await page.getByLabel('Texel', { exact: true }).selectOption('int');
  await expect(region(page, 'CPU reference')).toContainText('cudaErrorInvalidFilterSetting');
  await choose(page, 'filterMode', 'point');
  await button(page, 'Edit values').click();
  await typeInto(field(page, 'texel [2,2]'), '16777217');
  await expect(probeResult(page)).toHaveText('16777217');

  await field(page, 'texel [2,2]').focus();
  await paste(page, '7\t8\t9\r\n-1\t-2\t-3\r\n');
  await expect(probeResult(page)).toHaveText('7');
  await expect(field(page, 'texel [4,3]')).toHaveValue('-3');
  await typeInto(field(page, 'texel [2,2]'), '0.5');
  await expect(page.getByRole('alert')).toContainText('not 0.5');

  await button(page, 'Replace all…').click();
  await field(page, 'Values').fill('int a[2][2] = {{1, 2}, {3, 4}};');
  await button(page, 'Replace').click();
  await expect(region(page, 'Textures')).toContainText('int · 2×2');
  await page.reload();
  await expect(probeResult(page)).toHaveText('4');
  await expectViewsToAgree(page);
});

test('a size past the limit is refused, and an empty scene still works', async ({ page }) => {
  await page.goto('./');
  await typeInto(field(page, 'width'), '200000000');
  await expect(page.getByRole('alert')).toContainText('is too large');
  await expect(field(page, 'width')).toHaveValue('8');
  for (const name of ['image', 'curve', 'volume'])
    await pickFromMenu(page, `Actions for ${name}`, 'Delete');
  await pickFromMenu(page, 'Add a texture', '1D texture');
  await expectViewsToAgree(page);
});
