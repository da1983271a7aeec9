import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/playground.ts';
import { expect, test } from './support/test.ts';

const fixture = (path) => readFileSync(`test/fixtures/mistakes/${path}`, 'utf8');

async function openEditor(page) {
  await page.goto('/');
  await page.getByRole('button', { name: 'Paste CUDA' }).click();
  const editor = page.getByRole('textbox', { name: 'CUDA source' });
  await expect(editor).toBeFocused();
  return { editor, warnings: page.getByRole('region', { name: 'Warnings' }) };
}

const drop = (page, files) =>
  page.getByRole('textbox', { name: 'CUDA source' }).evaluate((target, texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts))
      dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }),
    );
  }, files);

test('pasted code is underlined, explained, opened as a scene and kept', async ({ page }) => {
  const { editor, warnings } = await openEditor(page);
  await page.keyboard.insertText(fixture('torus-shift/bad/torus.cu'));
  await expect(warnings.getByRole('listitem')).toContainText(['field: wrap acts as clamp']);
  await expect(page.locator('.cm-lintRange-warning').first()).toContainText('sampler');
  await expect(warnings).toContainText('field: object, texel type unknown, an array');
  await expectAccessible(page);

  await warnings.getByRole('button', { name: 'Open in playground' }).click();
  await expect(page.getByRole('region', { name: 'Textures' })).toContainText('field');
  await expect(warnings.getByRole('listitem')).toContainText(['field: wrap acts as clamp']);
  await page.getByRole('button', { name: 'Undo' }).click();

  await warnings.getByRole('button', { name: 'main.cu:21' }).click();
  await page.keyboard.type('sampler.addressMode[0] = cudaAddressModeClamp;');
  await expect(warnings.getByRole('button', { name: 'main.cu:22' })).toBeVisible();
  await page.reload();
  await expect(editor).toContainText('sampler.addressMode[0] = cudaAddressModeClamp;');
  await page.getByRole('button', { name: 'Back to the scene' }).click();
  await expect(page.getByRole('region', { name: 'Textures' })).toContainText('volume');
});

test('dropped files are one program, and can be renamed and closed', async ({ page }) => {
  const { editor, warnings } = await openEditor(page);
  const names = ['weigh.cu', 'setup.cu', 'shared.cuh'];
  await drop(
    page,
    Object.fromEntries(
      names.map((name) => [name, fixture(`two-units/bad/${name}`).replaceAll('\n', '\r\n')]),
    ),
  );
  await expect(page.getByRole('tab')).toContainText(names);
  await expect(warnings.getByRole('status')).toHaveText('1 error, 1 note.');
  await warnings.getByRole('listitem').getByRole('button', { name: 'setup.cu:8' }).click();
  await expect(editor).toContainText('prepareWeights(const float *host');

  await page.getByRole('combobox', { name: 'CUDA version' }).selectOption('12.0');
  await expect(warnings).toContainText('CUDA 12.0 has no texture references');
  await page.getByRole('combobox', { name: 'CUDA version' }).selectOption('11.8');
  const name = page.getByRole('textbox', { name: 'File name' });
  await name.fill('weigh.cu');
  await name.press('Enter');
  await expect(page.getByText("Two files can't both be called weigh.cu.")).toBeVisible();
  await name.fill('setup.cpp');
  await name.press('Enter');
  await expect(warnings).toContainText("the host compiler doesn't know texture<>");
  await page.getByRole('button', { name: 'Close file' }).click();
  await expect(page.getByRole('tab')).toHaveCount(2);
  await expect(warnings.getByRole('status')).toHaveText('✓ No mistake was found.');
});

test("what can't be read or followed is never shown as free of mistakes", async ({ page }) => {
  const { editor, warnings } = await openEditor(page);
  await page.keyboard.insertText('my texture always gives zero, please help');
  await expect(warnings.getByRole('status')).toContainText("main.cu can't be read");
  await expect(warnings.getByRole('button', { name: 'Open in playground' })).toBeDisabled();
  await editor.press('ControlOrMeta+a');
  await editor.press('Delete');
  await page.keyboard.insertText(
    '__global__ void k(cudaTextureObject_t t, float* o) { *o = tex2D<float>(t, 1, 1); }',
  );
  await expect(warnings.getByRole('status')).toContainText('1 texture call was not understood');
  await expect(warnings).toContainText("t couldn't be traced to a create call");
});
