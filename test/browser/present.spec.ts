import { LESSONS } from '../../src/lessons/catalogue.ts';
import {
  button,
  choose,
  expectAccessible,
  lessonBar,
  pickFromMenu,
  pointIn,
  probeResult,
  radio,
  region,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

test('every step can be presented, with the thing that it points at in sight', async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('./');
  await button(page, 'Present').click();
  for (const { title, load } of LESSONS) {
    await pickFromMenu(page, 'Lessons', title);
    await expect(lessonBar(page).getByRole('heading')).toHaveText(title);
    const steps = (await load()).default;
    for (const [index, { asks, points }] of steps.entries()) {
      await expect(lessonBar(page)).toContainText(`Step ${index + 1} of ${steps.length}`);
      if (asks) {
        await expect(region(page, 'Question').getByRole('button').nth(3)).toBeInViewport();
        await expect(region(page, 'Probe')).toBeHidden();
        await page.keyboard.press('PageDown');
      }
      await expect(lessonBar(page).locator('.step-why')).toBeVisible();
      const target = page.locator(`[data-topic="${points[0]}"], [aria-label="${points[0]}"]`);
      await expect(target.and(page.locator('[data-pointed]'))).toBeInViewport();
      await page.keyboard.press('ArrowRight');
    }
  }
});

test('Present mode is large, shows the chosen controls, and minds the keys', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('./');
  await pickFromMenu(page, 'Lessons', 'Texel centres');
  await button(page, 'Present').click();
  await expect(probeResult(page)).toHaveText('5.5');
  const typeSize = await probeResult(page).evaluate((cell) => getComputedStyle(cell).fontSize);
  expect(Number.parseFloat(typeSize)).toBeGreaterThan(18);
  for (const name of ['Textures', 'GPU view', 'Warnings']) {
    await expect(region(page, name)).toBeHidden();
  }
  await expect(page.getByRole('radiogroup')).toHaveCount(0);

  await button(page, 'Controls').click();
  await page.getByRole('checkbox', { name: 'filterMode' }).check();
  await page.keyboard.press('Escape');
  await choose(page, 'filterMode', 'point');
  await expect(probeResult(page)).toHaveText('11');
  await expectAccessible(page);

  // The view is magnified, and a click just right of and below its middle still lands there.
  await page.mouse.click(...(await pointIn(page, 'CPU reference', 0.57, 0.6)));
  await expect(probeResult(page)).toHaveText('22');

  await page.keyboard.press('ArrowRight');
  await expect(lessonBar(page)).toContainText('Step 2 of 3');
  await expect(radio(page, 'linear')).toBeChecked();
  await page.keyboard.press('ArrowLeft');
  await expect(lessonBar(page)).toContainText('Step 1 of 3');

  await radio(page, 'linear').focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');
  await expect(radio(page, 'point')).toBeChecked();

  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeFocused();
  await expect(region(page, 'Textures')).toBeVisible();
});
