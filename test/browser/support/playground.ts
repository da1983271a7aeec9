import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { decodeLink, encodeFragment } from '../../../src/scene/link.ts';

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });

export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const lessonBar = (page) => region(page, 'Lesson');

export const choose = (page, group, option) =>
  page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByRole('radio', { name: option, exact: true })
    .click();

export const selectTexture = (page, name) =>
  button(region(page, 'Textures'), new RegExp(`^${name}`)).click();

export async function pickFromMenu(page, menu, item) {
  await button(page, menu).click();
  await button(page.locator(':popover-open'), new RegExp(`^${item}`)).click();
}

export async function typeInto(input, text) {
  await input.fill(text);
  await input.press('Enter');
}

export const openScene = (page, scene) => page.goto(`./#${encodeFragment(scene)}`);

/** The scene, as the page's address holds it. */
export const sceneOf = async (page) => decodeLink(await page.evaluate(() => location.href));

/** Both views have finished, and every sample has the same bits in both. */
export async function expectViewsToAgree(page) {
  await expect(region(page, 'Difference')).toContainText(
    /(?<![\d,])0 of [1-9][\d,]* samples differ/,
  );
}

/** The probe's first returned value. */
export const probeResult = (page) =>
  region(page, 'Probe').getByRole('table', { name: 'Result' }).locator('tbody td').first();

/** A point of a view, in parts of its width and height. */
export async function pointIn(page, name, across, down) {
  const { x, y, width, height } = await region(page, name).getByRole('application').boundingBox();
  return [x + across * width, y + down * height];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Pastes text into the focused element. */
export async function paste(page, text) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function pickFiles(page, open, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles(files);
}

export const upload = (page, files) => pickFiles(page, () => button(page, 'Upload').click(), files);

/** All that a first visit fetches until both views are drawn, gzipped. */
export async function firstScreenKilobytes(page) {
  const bodies = [];
  const note = (response) => bodies.push(response.body());
  page.context().on('response', note);
  await page.goto('./');
  await expectViewsToAgree(page);
  page.context().off('response', note);
  const total = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return Math.round(total / 1000);
}

export async function downloadFrom(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return download;
}

export const clipboardText = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Axe finds nothing on the page, or in the part that a selector names. */
export async function expectAccessible(page, selector?) {
  const axe = new AxeBuilder({ page });
  expect((await (selector ? axe.include(selector) : axe).analyze()).violations).toEqual([]);
}
