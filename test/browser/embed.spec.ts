import { once } from 'node:events';
import { createServer } from 'node:http';
import { fourTexels } from '../../src/lessons/scenes.ts';
import { decodeLink } from '../../src/scene/link.ts';
import {
  button,
  choose,
  expectAccessible,
  field,
  openScene,
  pickFromMenu,
  probeResult,
  region,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

/** Shows the HTML in a long page of another origin. */
async function showInBlog(page, html) {
  const blog = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<link rel="icon" href="data:,"><body style="height: 3000px">${html}`);
  }).listen(0, '127.0.0.1');
  await once(blog, 'listening');
  await page.goto(`http://127.0.0.1:${blog.address().port}/`);
  blog.close();
  return page.frameLocator('iframe');
}

async function makeSnippet(page) {
  await openScene(page, fourTexels({ probe: [3] }));
  await pickFromMenu(page, 'Export', 'Embed');
  await page.getByRole('checkbox', { name: 'addressMode[1]' }).uncheck();
  return field(page, 'Snippet').inputValue();
}

test('the snippet works in a sandboxed frame, wide and narrow, and lets the page scroll', async ({
  page,
}) => {
  const snippet = await makeSnippet(page);
  const preview = page.frameLocator('iframe');
  await expect(probeResult(preview)).toHaveText('50');
  await expect(preview.getByRole('radiogroup')).toHaveCount(2);
  await expectAccessible(page);

  for (const width of [706, 406]) {
    await page.setViewportSize({ width, height: 700 });
    const frame = await showInBlog(page, snippet.replace(' ', ' sandbox="allow-scripts" '));
    await expect(probeResult(frame)).toHaveText('50');
    await choose(frame, 'filterMode', 'point');
    await expect(probeResult(frame)).toHaveText('80');
    const overflow = (main) => [
      main.scrollWidth - main.clientWidth,
      main.scrollHeight - main.clientHeight,
    ];
    expect(await frame.getByRole('main').evaluate(overflow)).toEqual([0, 0]);

    const linked = async () => decodeLink(await frame.getByRole('link').getAttribute('href'));
    await expect.poll(async () => (await linked()).samplers[0].filterMode).toBe('point');
    await region(frame, 'CPU reference').hover();
    await page.mouse.wheel(0, 60);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect((await linked()).textures[0].view.camera.zoom).toBe(1);
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -60);
    await page.keyboard.up('Control');
    await expect.poll(async () => (await linked()).textures[0].view.camera.zoom).toBeGreaterThan(1);
    await button(frame, 'Reset').click();
    await expect(probeResult(frame)).toHaveText('50');
  }
});

test('an embed never opens the store of saved work, and says when its address is damaged', async ({
  page,
}) => {
  const [, address] = /src="([^"]+)"/.exec(await makeSnippet(page));
  await page.addInitScript(() => {
    indexedDB.open = () => console.error('The embed opened a database.');
  });
  await page.goto(address);
  await choose(page, 'filterMode', 'point');
  await expect(probeResult(page)).toHaveText('80');
  await expectAccessible(page);
  expect(page.url()).toBe(address);

  await page.goto(address.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('This link is damaged');
});
