import { readFileSync } from 'node:fs';
import { LESSONS } from '../../src/lessons/catalogue.ts';
import { colourF, fourTexels } from '../../src/lessons/scenes.ts';
import { linkTo } from '../../src/scene/link.ts';
import {
  button,
  choose,
  clipboardText,
  downloadFrom,
  expectAccessible,
  field,
  openScene,
  pickFiles,
  pickFromMenu,
  pointIn,
  probeResult,
  region,
  sceneOf,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const lessonBar = (page) => region(page, 'Lesson');
const radio = (page, name) => page.getByRole('radio', { name, exact: true });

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

test('a teacher writes a lesson, and a student takes it from its link', async ({
  page,
  context,
}) => {
  await openScene(page, fourTexels({ probe: [3] }));
  await pickFromMenu(page, 'Lessons', 'Write a lesson');
  await field(page, 'Title').fill('Week 3');
  await field(page, 'Caption').fill('<b>Blend</b> `this`');
  await page.getByRole('combobox', { name: 'Kind of question' }).selectOption('value');
  await field(page, 'Explanation').fill('Half of each.');
  await pickFromMenu(page, 'Add a step', 'A copy');
  await choose(page, 'filterMode', 'point');
  await field(page, 'Caption').fill('Point');
  await button(page, 'Move earlier').click();
  await pickFromMenu(page, 'Add a step', 'From a link');
  await field(page, 'Link').fill(linkTo(colourF(), 'https://example.org/'));
  await button(page, 'Add').click();
  await expect(region(page, 'Textures')).toContainText('uchar4');
  await expectAccessible(page);
  await button(page, 'Delete step').click();
  await button(page, 'Back').click();
  await expect(probeResult(page)).toHaveText('80');
  await button(page, 'Done').click();

  const student = await context.newPage();
  await openScene(student, await sceneOf(page));
  await expect(lessonBar(student)).toContainText('Step 1 of 2');
  await expect(probeResult(student)).toHaveText('80');
  await button(student, 'Next').click();
  await expect(lessonBar(student)).toContainText('<b>Blend</b> `this`');
  await button(student, '50').click();
  await expect(lessonBar(student)).toContainText('Right. It is 50.Half of each.');

  await student.goto('./');
  await expect(lessonBar(student)).toContainText('Week 3');
  await button(student, 'Scene').click();
  await expect(button(student, /^Lesson: Week 3/)).toHaveCount(1);
});

test("a large upload in another step is in the lesson's file, and cropped in its link", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openScene(page, fourTexels());
  await pickFromMenu(page, 'Lessons', 'Write a lesson');
  await pickFromMenu(page, 'Add a step', 'A copy');
  const buffer = Buffer.concat([Buffer.from('P5 1200 1000 255\n'), Buffer.alloc(1_200_000, 51)]);
  await upload(page, { name: 'scan.pgm', mimeType: 'image/x-portable-graymap', buffer });
  await expect(probeResult(page)).toHaveText('0.2');
  await button(page, 'Back').click();

  await button(page, 'Copy link').click();
  await button(page, 'Link to a cropped copy').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const link = await clipboardText(page);
  const file = await downloadFrom(page, () => pickFromMenu(page, 'Scene', 'Save a scene file'));

  const student = await (await browser.newContext()).newPage();
  await student.goto(link);
  await button(student, 'Next').click();
  await expect(region(student, 'Textures')).toContainText('64×64');
  await expect(probeResult(student)).toHaveText('0.2');
  await pickFiles(student, () => pickFromMenu(student, 'Scene', 'Open a scene file'), {
    name: 'lesson.texelscope',
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await file.path()),
  });
  await expect(lessonBar(student)).toContainText('Step 1 of 2');
  await button(student, 'Next').click();
  await expect(region(student, 'Textures')).toContainText('1200×1000');
  await expect(probeResult(student)).toHaveText('0.2');
  await student.context().close();
});
