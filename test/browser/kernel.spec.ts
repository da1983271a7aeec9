import { KERNEL_EXAMPLES } from '../../src/cuda/kernel/examples/all-examples.ts';
import { buildScene } from '../../src/scene/build-scene.ts';
import {
  button,
  choose,
  expectAccessible,
  expectViewsToAgree,
  field,
  openScene,
  pickFromMenu,
  pointIn,
  probeResult,
  region,
  typeInto,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const editor = (page) => field(page, 'Kernel source');
const pixelValue = (page) =>
  page.getByRole('table', { name: 'Pixel value' }).locator('tbody td').first();
const kernelWarnings = (page) =>
  region(page, 'Warnings').getByRole('listitem').filter({ hasText: 'kernel:' });
const picture = (page) =>
  region(page, 'CPU reference')
    .locator('canvas.pixels')
    .evaluate((canvas) => canvas.toDataURL());

/** Texel (x, y) holds x + 10 y. */
const indexScene = (source, texture = {}) =>
  buildScene([{ pattern: 'index', sampler: { filterMode: 'linear' }, ...texture }], {
    view: { mode: 'kernel' },
    kernel: { source, width: 8, height: 8, probe: [3, 2] },
  });

test('each example gives the same bits in both views, and undo takes it back', async ({ page }) => {
  await page.goto('/');
  await choose(page, 'View', 'Kernel');
  await expect(editor(page)).toContainText('tex2D<float4>(image, u, v)');
  await expect(page.getByText('-fmad=false')).toBeVisible();
  await expectViewsToAgree(page);
  await pickFromMenu(page, 'Examples', 'Resize');
  await expect(button(region(page, 'Textures'), /^tile/)).toBeVisible();
  await button(page, 'Undo').click();
  await expect(editor(page)).toContainText('(image, u, v)');
  await expect(button(region(page, 'Textures'), /^tile/)).toHaveCount(0);

  for (const { title, source, width = 256, height = 256 } of KERNEL_EXAMPLES) {
    await pickFromMenu(page, 'Examples', title);
    await expect(editor(page)).toContainText(source.split('\n')[0]);
    const total = (width * height).toLocaleString('en');
    await expect(
      region(page, 'Difference').getByText(`0 of ${total} samples differ`, { exact: true }),
    ).toBeVisible();
  }

  // The GPU view's fetches really are the GPU's: its own sampler gives other bits.
  await page.getByRole('combobox', { name: 'GPU mode' }).selectOption('native');
  await expect(region(page, 'Difference')).toContainText(/[1-9][\d,]* of 90,000 samples differ/);
  await button(page, 'Probe the worst sample').click();
  await expect(field(page, 'Pixel x')).not.toHaveValue('150');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});

test('an error is underlined while the last good picture stays, and a runaway loop is stopped', async ({
  page,
}) => {
  await openScene(page, indexScene('return x + 100 * y;'));
  await expect(pixelValue(page)).toHaveText('203');
  await expectViewsToAgree(page);
  const before = await picture(page);

  await editor(page).fill('int a = 1;\nreturn a + missing;');
  await expect(page.getByRole('alert')).toContainText(/Line 2 missing is not declared/);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('missing');
  expect(await picture(page)).toBe(before);

  await editor(page).fill('float s = 0;\nwhile (s >= 0) s += tex2D<float>(tex, x, y);\nreturn s;');
  await expect(page.getByRole('alert')).toContainText('Stopped after 20,000 rounds');
  expect(await picture(page)).toBe(before);

  await editor(page).fill(`return 1; //${'x'.repeat(20_000)}`);
  await expect(page.getByText('at most 20,000 characters')).toBeVisible();
  await expect(editor(page)).toContainText('while (s >= 0)');

  // Hours of work give way to the next edit.
  await editor(page).fill(
    'float s = x * y;\nfor (int i = 0; i < 19000; i++) s = sinf(s);\nreturn s;',
  );
  await typeInto(field(page, 'Output width'), '2048');
  await typeInto(field(page, 'Output height'), '2048');
  await expect(region(page, 'CPU reference').getByText('Working…')).toBeVisible();
  await editor(page).fill('return width - x;');
  await expect(pixelValue(page)).toHaveText('2045');
  await page.keyboard.press('Tab');
  await expect(field(page, 'Output width')).toBeFocused();
});

test("the probe explains each of a pixel's fetches, and warnings are fixed in the text", async ({
  page,
}) => {
  await openScene(
    page,
    indexScene('return tex2D<float>(tex, x, y)\n  + tex2D(tex, 0.5f, y + 0.5f) + x / width;'),
  );
  const probe = region(page, 'Probe');
  await expect(pixelValue(page)).toHaveText('37.5');
  await expect(button(probe, /tex2D/)).toHaveText([
    '1 tex2D<float>(tex, 3, 2) = 17.5',
    '2 tex2D<float>(tex, 0.5, 2.5) = 20',
  ]);
  await expect(probe.getByRole('table', { name: 'Steps' })).toContainText('128/256');
  await expect(probe.getByRole('img', { name: 'Where the fetches landed in tex' })).toHaveCount(2);
  await button(probe, /^2 /).click();
  await expect(probe).toContainText('Fetch 2, on line 2');
  await expect(probeResult(page)).toHaveText('20');

  await expect(kernelWarnings(page)).toHaveText([/on texel edges/, /x \/ width is always 0/]);
  await button(kernelWarnings(page).first(), 'Show me').click();
  await expect(editor(page)).toBeFocused();
  await button(page, 'Fix: add half a texel').click();
  await expect(pixelValue(page)).toHaveText('43');
  await button(page, 'Fix: divide as floats').click();
  await expect(pixelValue(page)).toHaveText('43.375');
  await expect(kernelWarnings(page)).toHaveCount(0);

  await page.mouse.click(...(await pointIn(page, 'GPU view', 0.58, 0.99)));
  await expect(field(page, 'Pixel y')).toHaveValue('7');
  await page.keyboard.press('ArrowUp');
  await typeInto(field(page, 'Pixel x'), '0');
  await expect(pixelValue(page)).toHaveText('120');
});

test('a slider is declared, renamed, played and kept in the address', async ({ page }) => {
  await openScene(page, indexScene('return gain * x;'));
  await expect(region(page, 'CPU reference')).toContainText('No picture yet');
  await button(page, 'Add slider').click();
  await button(page, 't').click();
  await typeInto(field(page, 'Name'), 'tex');
  await expect(page.getByText('The name "tex" is taken')).toBeVisible();
  await typeInto(field(page, 'Name'), 'gain');
  await typeInto(field(page, 'Slider to'), '10');
  await page.keyboard.press('Escape');
  await page.getByRole('slider', { name: 'gain' }).fill('4');
  await expect(pixelValue(page)).toHaveText('12');

  await button(page, 'Play gain').click();
  await expect.poll(async () => Number(await pixelValue(page).innerText())).toBeGreaterThan(16);
  await button(page, 'Pause gain').click();
  const value = await field(page, 'Value of gain').inputValue();
  await expectViewsToAgree(page);
  await page.reload();
  await expect(field(page, 'Value of gain')).toHaveValue(value);
});

test('a setup that fails shows its error in place of the picture', async ({ page }) => {
  await openScene(
    page,
    indexScene('return tex2D(tex, x + 0.5f, y + 0.5f);', { type: 'uint8', sampler: {} }),
  );
  await expect(pixelValue(page)).toHaveText('23');
  await choose(page, 'filterMode', 'linear');
  for (const view of ['GPU view', 'CPU reference']) {
    await expect(region(page, view)).toContainText('cudaErrorInvalidFilterSetting');
  }
});

test('a large output is compared whole, and its range is fitted to the part in view', async ({
  page,
}) => {
  const kernel = { source: 'return x;', width: 1500, height: 1100 };
  await openScene(page, buildScene([{}], { view: { mode: 'kernel' }, kernel }));
  const expectWhole = () =>
    expect(
      region(page, 'Difference').getByText('0 of 1,650,000 samples differ', { exact: true }),
    ).toBeVisible();
  await expectWhole();
  await expect(button(page, /^Range/)).toContainText('0 – 1499');

  await region(page, 'CPU reference').getByRole('application').focus();
  for (let zoom = 0; zoom < 5; zoom++) await page.keyboard.press('+');
  await expect
    .poll(() =>
      region(page, 'CPU reference')
        .locator('canvas.pixels')
        .evaluate(({ width }) => width),
    )
    .toBeLessThan(100);
  await expectWhole();
  await button(page, /^Range/).click();
  await button(page, /^Fit to what is in view/).click();
  await expect(button(page, /^Range/)).toContainText(/7[0-4]\d – 7[5-9]\d/);
});
