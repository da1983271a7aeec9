import { fourTexels } from '../../src/lessons/scenes.ts';
import {
  button,
  choose,
  expectAccessible,
  lessonBar,
  openScene,
  pickFromMenu,
  probeResult,
  radio,
  region,
  sceneOf,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

test('two clicks show the half texel; then a student predicts, and goes back to work', async ({
  page,
}) => {
  await page.goto('./');
  await choose(page, 'filterMode', 'point');
  const work = await sceneOf(page);

  await pickFromMenu(page, 'Lessons', 'Texel centres');
  await expect(lessonBar(page)).toContainText('tex2D(t, 1, 1) is 5.5, the mean of 0, 1, 10, 11');
  await expect(probeResult(page)).toHaveText('5.5');
  await expectAccessible(page);

  await button(page, 'Next').click();
  await expect(region(page, 'Question')).toContainText('tex2D<float>(t, 2.5, 1.5)');
  expect((await sceneOf(page)).lesson).toEqual({
    kind: 'builtIn',
    id: 'half-texel',
    step: 'centre',
  });
  await page.reload();
  await button(page, '6.5').press('Enter');
  await expect(page.locator(':focus')).toContainText(
    'Not quite. It is 12. You get 6.5 without the half texel.',
  );
  await expect(probeResult(page)).toHaveText('12');

  await button(page, 'Next').click();
  await choose(page, 'filterMode', 'linear');
  await button(page, '5.5').click();
  await expect(lessonBar(page)).toContainText('Right.');
  await expect(lessonBar(page)).toContainText("The text is about the step's own settings.");
  await button(page, 'Reset step').click();
  await expect(radio(page, 'point')).toBeChecked();
  await expect(region(page, 'Question')).toBeVisible();

  await pickFromMenu(page, 'Leave', 'Back to my work');
  await expect(lessonBar(page)).toBeHidden();
  await expect.poll(() => sceneOf(page)).toEqual(work);
});

test('a question hides every result and warning, on a dark phone too', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./');
  await pickFromMenu(page, 'Lessons', 'Why every fetch is zero');
  await button(page, 'Next').click();
  await expect(button(page, /^[A-C]: /)).toHaveCount(3);
  const giveaways = [
    ...['GPU view', 'CPU reference', 'Probe', 'Warnings'].map((name) => region(page, name)),
    page.getByRole('img', { name: '1 problem' }),
    page.getByRole('figure', { name: "Each file's copy of the reference" }),
  ];
  for (const part of giveaways) await expect(part).toBeHidden();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button(page, /Zeros, no error/).click();
  for (const part of giveaways) await expect(part).toBeVisible();
  await expect(lessonBar(page)).toContainText('Right.');
  await expectAccessible(page);

  const lesson = { kind: 'builtIn', id: 'mipmaps', step: 'dropped' };
  await openScene(page, { ...fourTexels({ probe: [3] }), lesson });
  await expect(lessonBar(page)).toContainText('no longer part of “Mipmaps”');
  await expect(probeResult(page)).toHaveText('50');
});
