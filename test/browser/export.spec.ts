import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { buildScene } from '../../src/scene/build-scene.ts';
import { firstScene } from '../../src/scene/first-scene.ts';
import { decodeLink, linkTo } from '../../src/scene/link.ts';
import { texelscope } from '../support/command.ts';
import {
  button,
  choose,
  clipboardText,
  downloadFrom,
  expectAccessible,
  openScene,
  pickFromMenu,
  region,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function saved(page, act) {
  const download = await downloadFrom(page, act);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const savedFromMenu = (page, item) => saved(page, () => pickFromMenu(page, 'Export', item));

async function copied(page, act) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await act();
  const read = () => clipboardText(page);
  await expect.poll(read).not.toBe('');
  return read();
}

const openCode = (page) => page.getByRole('tab', { name: 'CUDA code' }).click();

test('the code tab marks what a control changes, and ports the scene', async ({ page }) => {
  await page.goto('./');
  await openCode(page);
  const code = region(page, 'Code');
  await expect(code).toContainText('cudaCreateTextureObject(&image');
  await expect(code.locator('mark')).toHaveCount(0);
  await choose(page, 'addressMode[1]', 'border');
  await expect(code.locator('mark')).toHaveText([
    'texDesc.addressMode[1] = cudaAddressModeBorder;',
  ]);
  await expect(code.locator('mark')).toBeInViewport();
  await expectAccessible(page, '.code-panel');

  await choose(page, 'Written with', 'High-level references');
  await expect(code).toContainText('cudaBindTextureToArray(image, array, channelDesc)');
  await expect(code.locator('mark')).toHaveCount(0);
  await expect(page.getByText(/^curve gives other results here/)).toBeVisible();
  const program = await saved(page, () => button(page, 'Save as a program').click());
  expect(String(program.bytes)).toContain('cudaBindTextureToArray(image');

  await choose(page, 'Written with', 'CuPy');
  expect(await copied(page, () => button(page, 'Copy code').click())).toMatch(/^import cupy as cp/);
});

test('the page exports what the command prints', async ({ page, baseURL }) => {
  const printed = (form) =>
    texelscope('export', linkTo(firstScene(), baseURL), '--as', form).stdout;
  await page.goto('./');
  expect(await copied(page, () => button(page, 'Copy as answer').click())).toBe(
    printed('markdown'),
  );
  expect(String((await savedFromMenu(page, 'Figure as SVG')).bytes)).toBe(printed('svg'));
  expect(String((await savedFromMenu(page, 'CUDA program')).bytes)).toBe(printed('cuda'));

  const png = await saved(page, () => button(page, 'Save PNG').click());
  const { width, data, channels } = decode(png.bytes);
  expect([png.name, width]).toEqual(['image.png', 1380]);
  const colours = new Set(
    Array.from({ length: width }, (_, x) => data[channels * (400 * width + x)]),
  );
  expect(colours.size).toBeGreaterThan(50);

  await pickFromMenu(page, 'Export', 'Copy the figure');
  await expect(page.getByText('The figure is on the clipboard.')).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    'image/png',
  ]);
});

test('names stay text in every export', async ({ page }) => {
  const names = ['<script>alert(1)</script>', '*/ #error', '=1+1', '```a`'];
  const sampler = { addressMode: ['wrap', 'wrap', null] };
  await openScene(
    page,
    buildScene(
      names.map((name) => ({ name, sampler })),
      { view: { selected: 2, beside: [0, 1, 3] } },
    ),
  );
  const svg = String((await savedFromMenu(page, 'Figure as SVG')).bytes);
  const parsed = await page.evaluate((text) => {
    const all = [...new DOMParser().parseFromString(text, 'image/svg+xml').querySelectorAll('*')];
    return { tags: all.map(({ localName }) => localName), text: all[0].textContent };
  }, svg);
  expect(parsed.tags.filter((tag) => /script|parsererror/.test(tag))).toEqual([]);
  for (const name of names) expect(parsed.text).toContain(name);

  const answer = await copied(page, () => button(page, 'Copy as answer').click());
  expect(answer).toContain('**&lt;script&gt;alert\\(1\\)&lt;\\/script&gt;: wrap acts as clamp**');
  expect(answer).toContain('**\\`\\`\\`a\\`: wrap');
  const csv = await savedFromMenu(page, 'Values as CSV');
  expect(csv.name).toBe('tex_1_1-values.csv');
  expect(String(csv.bytes)).toMatch(/^x,y,value\n[-\d.,e\n]+$/);
  expect((await savedFromMenu(page, 'Values as .npy')).name).toBe('tex_1_1-values.npy');
  expect((await savedFromMenu(page, 'Figure as PNG')).name).toBe('tex_1_1.png');
  const program = String((await savedFromMenu(page, 'CUDA program')).bytes);
  await openCode(page);
  await expect(region(page, 'Code')).toContainText('sample_script_alert_1_script');
  for (const text of [program, await region(page, 'Code').textContent()]) {
    for (const name of names) expect(text).not.toContain(name);
  }
});

test('a large upload comes in a zip, and its answer offers a cropped copy', async ({ page }) => {
  const pixels = Buffer.alloc(1200 * 1000, 9);
  await openScene(page, buildScene([{ name: 'scan' }]));
  await upload(page, {
    name: 'scan.pgm',
    mimeType: '',
    buffer: Buffer.concat([Buffer.from('P5 1200 1000 255\n'), pixels]),
  });
  await expect(region(page, 'Textures')).toContainText(/1,?200 ?× ?1,?000/);
  const zip = await savedFromMenu(page, 'CUDA program');
  expect(pixels.equals(unzipSync(zip.bytes)['scan-0.bin'])).toBe(true);

  const answerWith = (choice) =>
    copied(page, async () => {
      await button(page, 'Copy as answer').click();
      await button(page, choice).click();
    });
  expect(await answerWith('Copy the answer without a link')).toContain('too large for a link');
  const [, link] = /\]\((\S+)\)\n$/.exec(await answerWith('Link to a cropped copy'));
  expect(decodeLink(link).textures[0].source.inline).not.toBeNull();
});

test("kernel mode shows its kernel, and exports the kernel's output", async ({ page, baseURL }) => {
  const kernel = { source: 'return tex2D(tex, x + 0.5f, y + 0.5f) + 100;', width: 2, height: 2 };
  const scene = buildScene([{ pattern: 'index' }], { kernel, view: { mode: 'kernel' } });
  await openScene(page, scene);
  await openCode(page);
  await expect(region(page, 'Code')).toContainText(
    'return tex2D<float>(tex, x + 0.5f, y + 0.5f) + 100;',
  );
  const csv = await savedFromMenu(page, 'Values as CSV');
  expect(String(csv.bytes)).toBe('x,y,value\n0,0,100\n1,0,101\n0,1,110\n1,1,111\n');
  const { stdout } = texelscope('export', linkTo(scene, baseURL), '--as', 'svg');
  expect(String((await savedFromMenu(page, 'Figure as SVG')).bytes)).toBe(stdout);
});
