import AxeBuilder from '@axe-core/playwright';
import {
  button,
  choose,
  expectViewsToAgree,
  pickFromMenu,
  selectTexture,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Each goes on from the one before. Lessons, uploads, kernels and pasted code check their own. */
const SCREENS = {
  'the first screen': () => {},
  'binding and code': async (page) => {
    await button(page, /^Binding/).click();
    await openTab(page, 'CUDA code');
  },
  'all modes, with values': async (page) => {
    await choose(page, 'View', 'All modes');
    await openTab(page, 'Texel values');
  },
  'a volume, with its profile': async (page) => {
    await choose(page, 'View', 'Explore');
    await selectTexture(page, 'volume');
    await openTab(page, 'Profile');
  },
  'an enlarged difference': async (page) => {
    await page.getByLabel('GPU mode').selectOption('native');
    await button(page, 'Enlarge').click();
    await button(page, 'Keep this probe').click();
    await openTab(page, 'Coordinate list');
  },
  'a failing call': (page) => choose(page, 'readMode', 'elementType'),
  'the scene menu': (page) => button(page, 'Scene').click(),
  'the lessons menu': (page) => button(page, 'Lessons').press('Enter'),
  'the export menu': (page) => button(page, 'Export').press('Enter'),
  'the shortcut list': async (page) => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('Move the probe');
  },
  'a refusal': async (page) => {
    await page.keyboard.press('Escape');
    await pickFromMenu(page, 'Actions for volume', 'Rename');
    await page.getByRole('textbox', { name: 'width' }).fill('0');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeVisible();
  },
};

for (const [colorScheme, width] of [
  ['light', 390],
  ['dark', 1440],
]) {
  test.describe(`${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 } });

    test('axe finds nothing, and the page needs no sideways scrolling', async ({ page }) => {
      await page.goto('./');
      await expectViewsToAgree(page);
      for (const [screen, show] of Object.entries(SCREENS)) {
        await show(page);
        await expect(page.locator('[aria-busy="true"], [role="tabpanel"]:empty')).toHaveCount(0);
        const { violations } = await new AxeBuilder({ page }).analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, screen).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
          .toBe(width);
      }
    });
  });
}
