import { RULES } from '../../src/rules/all-rules.ts';
import { findingsOf } from '../../src/rules/findings.ts';
import { outcomeOf } from '../../src/rules/outcome.ts';
import { exampleScene } from '../../src/rules/show-finding.ts';
import {
  button,
  expectAccessible,
  expectViewsToAgree,
  field,
  openScene,
  region,
  typeInto,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

const warnings = (page) => region(page, 'Warnings').getByRole('listitem');
const select = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });
const result = (page) => region(page, 'Probe').getByRole('table', { name: 'Result' });

test("the first screen's mistake is shown, compared, fixed and undone", async ({ page }) => {
  await page.goto('/');
  await expect(warnings(page)).toHaveText([
    /curve: every value comes back halved.*measured.*no error/,
  ]);
  await expect(button(page, /^curve/).getByRole('img', { name: '1 problem' })).toBeVisible();

  await button(page, 'Show me').click();
  await expect(
    page.getByRole('radiogroup', { name: 'addressMode[1]' }).getByLabel('border'),
  ).toBeFocused();
  await expect(result(page)).toContainText('0.2777778');

  const compare = page.getByRole('switch', { name: 'Compare' });
  await compare.check();
  await expect(result(page)).toContainText('0.5555556');
  await expect(warnings(page)).toHaveCount(1);
  await expectAccessible(page);

  await button(page, 'Fix: set addressMode[1] to clamp').click();
  await expect(warnings(page)).toHaveCount(0);
  await expect(page.getByText('Showing the fixed setup')).toBeHidden();
  await expect(result(page)).toContainText('0.5555556');

  await button(page, 'Undo').click();
  await expect(result(page)).toContainText('0.2777778');
  await expect(compare).not.toBeChecked();
});

test('the binding controls make each kind of mistake', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await button(page, /^Fix/).click();
  await button(page, 'Binding').click();
  await expect(button(page, /^volume/)).toBeInViewport({ ratio: 1 });

  await page.getByRole('checkbox', { name: 'bound' }).uncheck();
  await expect(warnings(page)).toHaveText([/image: .*every fetch is 0/]);
  await expect(result(page)).toContainText(/(0x00000000.*){4}/);
  await button(page, /^Fix/).click();

  await select(page, 'Storage', 'pitch2D');
  await typeInto(field(page, 'pitchInBytes'), '8');
  for (const view of ['GPU view', 'CPU reference', 'Probe']) {
    await expect(region(page, view)).toContainText(
      /cudaCreateTextureObject fails.*invalid argument/,
    );
  }
  await typeInto(field(page, 'pitchInBytes'), '32');
  await expect(region(page, 'CPU reference')).toContainText('The result is undefined');
  await button(page, /^Reset pitchInBytes/).click();
  await expect(warnings(page)).toHaveCount(0);

  await select(page, 'API', 'reference, low-level');
  await expect(region(page, 'CPU reference')).toContainText('texture is not a template');
  await select(page, 'CUDA version', '11.8');
  await select(page, 'Fetched in', 'kernel.cu');
  const diagram = page.getByRole('figure', { name: "Each file's copy" });
  await expect(diagram).toContainText(/main.cu.*✓ bound.*kernel.cu.*extern.*own copy.*not bound/);
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: '-rdc' }).check();
  await expect(diagram).not.toContainText('not bound');
  await expect(warnings(page)).toHaveCount(0);

  await button(page, /^volume/).click();
  await page.getByRole('radio', { name: '2D layered' }).check();
  await expect(region(page, 'Probe')).toContainText('tex2DLayered');
  await expect(warnings(page)).toHaveCount(0);
});

test('a symptom opens a scene that shows its cause, as an undo step', async ({ page }) => {
  await page.goto('/');
  const search = region(page, 'Warnings').getByRole('searchbox');
  await search.fill('lorem ipsum');
  await expect(region(page, 'Warnings')).toContainText('No known cause');
  await search.fill('main.cu(41): CUDA error 18: invalid texture reference');
  const causes = page.getByRole('group', { name: 'Likely causes' }).getByRole('button');
  await expect(causes.first()).toContainText('no code for this GPU');
  await expectAccessible(page);
  await causes.first().click();
  await expect(region(page, 'CPU reference')).toContainText('invalid texture reference');
  await button(page, 'Undo').click();
  await expect(warnings(page)).toHaveText([/curve/]);

  await search.fill('invalid pitch argument');
  await causes.first().click();
  await expect(page.getByRole('listitem')).toContainText([/pitch/]);
  await expect(page.getByText('copy-pitch-too-small.cu').first()).toBeVisible();
});

test("every rule's example leads to a control, and its fix to a picture", async ({ page }) => {
  for (const rule of RULES) {
    await test.step(rule.id, async () => {
      const scene = exampleScene(rule);
      await openScene(page, scene);
      await expect(warnings(page)).toContainText([findingsOf(scene)[0].headline]);
      await button(page, 'Show me').click();
      await expect(region(page, 'Textures').locator('[data-topic] :focus')).toBeInViewport();
      if (outcomeOf(scene, scene.textures[0]).kind === 'reads') {
        await expectViewsToAgree(page);
      }
      await button(page, /^Fix/).click();
      await expect(warnings(page)).toHaveCount(0);
      await expect(result(page)).toBeVisible();
    });
  }
});
