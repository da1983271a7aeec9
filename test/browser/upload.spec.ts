import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { inlineBlock } from '../../src/scene/inline-block.ts';
import { selectedTexture } from '../../src/scene/scene.ts';
import { casesIn, SAMPLE_REFUSALS } from '../files/cases.ts';
import {
  button,
  expectAccessible,
  paste,
  pickFiles,
  sceneOf,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const textureOf = async (page) => selectedTexture(await sceneOf(page));
const expectTexture = (page, fields) => expect.poll(() => textureOf(page)).toMatchObject(fields);
const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });

async function texelsOf(page) {
  const { source } = await textureOf(page);
  if (source.kind !== 'block') return null;
  const { size, channels, type, data } = inlineBlock(source);
  return {
    label: source.label,
    size,
    channels,
    type,
    sha256: createHash('sha256').update(data).digest('hex'),
  };
}

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(page).toHaveURL(/#v/);
});

test('every sample gives its texels or its refusal', async ({ page }) => {
  test.slow();
  const warnings = page.getByRole('region', { name: 'Warnings' }).getByRole('listitem');
  await expect(warnings).toHaveCount(1);
  for (const { files, paths, refuse, size, channels, type, sha256 } of casesIn('samples')) {
    const before = await sceneOf(page);
    await upload(page, paths);
    if (refuse) {
      await expect(page.getByRole('alert')).toContainText(SAMPLE_REFUSALS[files[0]]);
      expect(await sceneOf(page)).toEqual(before);
    } else {
      const label = files[0].replace('slices/', '');
      await expect
        .poll(() => texelsOf(page), { intervals: [50] })
        .toEqual({ label, size, channels, type, sha256 });
      await expect(warnings).toHaveCount(1);
    }
  }
});

test('raw files, conversions and the other reading of an array', async ({ page }) => {
  await upload(
    page,
    file(
      'ball.raw',
      Array.from({ length: 32 ** 3 }, (_, i) => i % 32),
    ),
  );
  await expect(page.getByRole('img', { name: 'Preview of slice 16' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Load').click();
  await expectTexture(page, { size: [32, 32, 32], type: 'uint8' });

  await upload(page, file('pair_2x1_uint16.raw', [9, 9, 9, 0, 1, 0, 2]));
  await button(page, 'Set the layout…').click();
  await expect(page.getByLabel('Header offset')).toHaveValue('3');
  await page.getByLabel('Byte order').selectOption('big-endian');
  await button(page, 'Load').click();
  await expectTexture(page, { size: [2, 1], type: 'uint16' });
  expect([...inlineBlock((await textureOf(page)).source).data]).toEqual([1, 2]);

  await upload(page, 'test/fixtures/samples/image_hw3_u8.npy');
  await expect(page.getByText(/Loaded .* RGB padded to uchar4/)).toBeVisible();
  await button(page, 'Read it as a volume instead').click();
  await expectTexture(page, { size: [3, 13, 7], channels: 1 });

  await upload(page, 'test/fixtures/writers/scaled.nii');
  await expect(page.getByText("File's scaling: value × 2 − 1024")).toBeVisible();
  await button(page, 'Apply').click();
  await expectTexture(page, {
    type: 'float32',
    source: { conversion: 'fileScaling', spacing: [0.5, 2, 3] },
  });
  await button(page, 'Convert…').click();
  await page.getByLabel('New texel type').selectOption('uchar');
  await page.getByRole('radio', { name: 'Stretch least..greatest to 0..255' }).check();
  await expectAccessible(page);
  await button(page, 'Convert').click();
  await expectTexture(page, { type: 'uint8', source: { conversion: 'dataRange' } });
});

test('a dropped folder and a paste add textures, and a cancelled load nothing', async ({
  page,
}) => {
  const devTools = await page.context().newCDPSession(page);
  const data = {
    items: [],
    files: [`${process.cwd()}/test/fixtures/writers/ct`],
    dragOperationsMask: 1,
  };
  const drag = (type) => devTools.send('Input.dispatchDragEvent', { type, x: 700, y: 300, data });
  // A real drag repeats these too, and the first may come before the page listens.
  await expect(async () => {
    await drag('dragEnter');
    await drag('dragOver');
    await expect(page.getByText('Drop to add a texture')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await drag('drop');
  await expectTexture(page, { size: [5, 4, 3], type: 'int16' });

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '1\t2\t3\r\n4\t5\t6\r\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expectTexture(page, { size: [3, 2], type: 'float32' });
  const before = await sceneOf(page);
  expect(before.textures).toHaveLength(5);

  // The decoder never arrives, so the load lasts until it is cancelled.
  await page.context().route(/decode-worker/, () => {});
  await upload(page, 'test/fixtures/samples/rgba.png');
  await expect(page.getByRole('progressbar', { name: 'Reading rgba.png' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await sceneOf(page)).toEqual(before);

  await paste(page, 'texture<float, 2> tex;');
  await expect
    .poll(async () => (await sceneOf(page)).code)
    .toMatchObject({ isShown: true, files: [{ name: 'pasted.cu' }] });
});

test('a list of 100,000 coordinates is compared, probed and kept', async ({ page }) => {
  await upload(page, file('ramp.csv', '0,1\n2,3'));
  await expectTexture(page, { size: [2, 2] });
  await page.getByRole('switch', { name: 'normalizedCoords' }).uncheck();
  await page.getByRole('tab', { name: 'Coordinate list' }).click();
  const rows = Array.from({ length: 100_000 }, (_, i) => [
    0.5 + (i % 257) / 256,
    0.5,
    (i % 257) / 256,
  ]);
  rows[70_000] = [1.5, 1.5, 3 + 2 ** -21];
  await pickFiles(
    page,
    () => button(page, 'Load a list…').click(),
    file('mine.csv', `x,y,value\n${rows.join('\n')}`),
  );
  await expect(page.getByText('1 of 100,000 rows differ')).toBeVisible();
  await button(page, 'Go to the worst: 2 ulps').click();
  await expect(
    page.getByRole('row', { name: '70001 1.5 1.5 2 3 3.0000005 4.77e-7' }),
  ).toBeInViewport();
  await expectTexture(page, { view: { probe: [1.5, 1.5, 0.5] } });
  await button(page, '70001').click();
  await page.keyboard.press('End');
  await expect(button(page, '100000')).toBeFocused();
  await expectTexture(page, { view: { probe: [rows[99_999][0], 0.5, 0.5] } });
  expect(
    await page.getByRole('table', { name: 'Listed fetches' }).getByRole('row').count(),
  ).toBeLessThan(40);
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('tab', { name: 'Coordinate list' }).click();
  await expect(page.getByText('1 of 100,000 rows differ')).toBeVisible();
});

test('a capture file shows what differs, and opens as a texture with its list', async ({
  page,
}) => {
  const lines = gunzipSync(readFileSync('test/fixtures/h100.jsonl.gz')).toString().split('\n', 3);
  const changed = { ...JSON.parse(lines[2]), name: '<b>mine</b>' };
  const words = Buffer.from(changed.expected, 'base64');
  words[0] ^= 1;
  lines[2] = JSON.stringify({ ...changed, expected: words.toString('base64') });
  await upload(page, file('gpu.jsonl', lines.join('\n')));
  await expect(page.getByText(/^1 of [\d,]+ fetches differ, in 3 captures/)).toBeVisible();
  await expectAccessible(page);
  await button(page, '<b>mine</b>').click();
  await expect(page.getByText(/^1 of \d+ rows differ/)).toBeVisible();
  await expectTexture(page, { name: '<b>mine</b>', size: changed.size });
});
