import { readFileSync } from 'node:fs';
import { colourF, fourTexels } from '../../src/lessons/scenes.ts';
import { linkTo } from '../../src/scene/link.ts';
import {
  button,
  choose,
  clipboardText,
  downloadFrom,
  expectAccessible,
  field,
  lessonBar,
  openScene,
  pickFiles,
  pickFromMenu,
  probeResult,
  region,
  sceneOf,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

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
