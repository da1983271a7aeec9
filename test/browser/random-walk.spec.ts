import { readFileSync } from 'node:fs';
import { firstScene } from '../../src/scene/first-scene.ts';
import { encodeFragment } from '../../src/scene/link.ts';
import { dice } from '../capture/random-fetches.ts';
import { expectViewsToAgree, sceneOf } from './support/playground.ts';
import { expect, test } from './support/test.ts';
import { blankPanes, useAnyControl, watchPage } from './support/walker.ts';

const ACTIONS = 2000;
const CHECK_EVERY = 25;
/** A reload would hide growth, so the second half has none. */
const LAST_RELOAD = ACTIONS / 2;
/** The two contexts' own, with every colour map, come to about 42. */
const MOST_GPU_OBJECTS = 56;
const SEED = Number(process.env.WALK_SEED ?? 1);

const SAMPLES = 'test/fixtures/samples';
const CASES = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'));
const KEYS = [
  'ArrowLeft',
  'ArrowDown',
  'Shift+ArrowUp',
  'Alt+ArrowRight',
  '+',
  '-',
  '0',
  'PageUp',
  'Escape',
];

test.use({
  viewport: { width: 1024, height: 640 },
  permissions: ['clipboard-read', 'clipboard-write'],
});

function actionsFor(page, random) {
  const point = () => [290 + random.below(400), 130 + random.below(230)];
  const press = async (keys) => {
    const key = random.pick(keys);
    await page.keyboard.press(key);
    return key;
  };
  const control = () => page.evaluate(useAnyControl, [random.unit(), random.unit()]);
  const closeAll = async () => {
    for (let layer = 0; layer < 2; layer++) await page.keyboard.press('Escape');
  };
  const actions = {
    control,
    key: () => press(KEYS),
    undo: () => press(['Control+z', 'Control+z', 'Control+Shift+z']),
    click: () => page.mouse.click(...point()),
    wheel: () => page.mouse.wheel(0, random.below(1200) - 700),
    async drag() {
      await page.mouse.move(...point());
      await page.mouse.down();
      await page.mouse.move(...point());
      await page.mouse.up();
    },
    async upload() {
      await closeAll();
      const names = random.pick(CASES).files;
      const files = names.map((name) => [
        name.split('/').at(-1),
        readFileSync(`${SAMPLES}/${name}`, 'base64'),
      ]);
      await page.evaluate((dropped) => {
        const dataTransfer = new DataTransfer();
        for (const [name, base64] of dropped) {
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name),
          );
        }
        document.body.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
      }, files);
      return names[0];
    },
    async lesson() {
      await closeAll();
      const menu = page.getByRole('button', { name: 'Lessons', exact: true });
      if (!(await menu.isVisible())) return 'out of reach';
      await menu.dispatchEvent('click');
      await page.waitForFunction(() => !document.querySelector(':popover-open:empty'));
      return control();
    },
    async reload() {
      await page.reload();
      await page.locator('main').waitFor();
    },
  };
  const weights = {
    control: 130,
    key: 16,
    undo: 14,
    click: 14,
    wheel: 8,
    drag: 8,
    upload: 6,
    lesson: 3,
    reload: 1,
  };
  const deck = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));
  return { actions, deck, closeAll };
}

test(`${ACTIONS} random actions break nothing, and leak nothing`, async ({ page, context }) => {
  test.setTimeout(1_500_000);
  page.setDefaultTimeout(30_000);
  await page.addInitScript(watchPage);
  page.on('dialog', (dialog) => dialog.accept());
  page.on('filechooser', (chooser) => chooser.setFiles(`${SAMPLES}/comma.csv`).catch(() => {}));
  const { actions, deck, closeAll } = actionsFor(page, dice(SEED));
  const random = dice(SEED + 1);
  const devtools = await context.newCDPSession(page);

  async function usageAtHome() {
    await closeAll();
    await page.goto(`./#${encodeFragment(firstScene())}`);
    await expectViewsToAgree(page);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
    return {
      megabytes: (usedSize + backingStorageSize) / 1e6,
      objects: await page.evaluate(() => window.gpuObjects()),
    };
  }

  await page.goto('./');
  const [done, usage] = [[], []];
  for (let step = 1; step <= ACTIONS; step++) {
    const name = random.pick(deck.filter((card) => card !== 'reload' || step < LAST_RELOAD));
    done.push(`${step} ${name} ${(await actions[name]()) ?? ''}`);
    if (step % CHECK_EVERY > 0) continue;
    const trail = done.slice(-CHECK_EVERY).join('\n');
    await expect(page.locator('[aria-busy="true"]'), trail).toHaveCount(0, { timeout: 120_000 });
    await expect.poll(() => page.evaluate(blankPanes), { message: trail }).toEqual([]);
    expect((await sceneOf(page)).version, trail).toBe(1);
    if (step === 0.75 * ACTIONS || step === ACTIONS) usage.push(await usageAtHome());
  }
  const [before, after] = usage;
  expect(after.objects).toBeLessThanOrEqual(MOST_GPU_OBJECTS);
  expect(after.megabytes).toBeLessThan(before.megabytes + 12);
});
