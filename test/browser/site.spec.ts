import { once } from 'node:events';
import { createServer, get } from 'node:http';
import sirv from 'sirv';
import {
  button,
  choose,
  expectViewsToAgree,
  firstScreenKilobytes,
  probeResult,
  region,
  upload,
} from './support/playground.ts';
import { expect, test } from './support/test.ts';

/** A plain static host, with the page under a sub-path. */
async function staticHost() {
  const files = sirv('dist/page');
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/some/where/')) return response.writeHead(404).end();
    request.url = request.url.slice('/some/where'.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/some/where/`, stop };
}

async function useLazyParts(page) {
  await upload(page, 'test/fixtures/samples/lossless_rgba.webp');
  await expect(region(page, 'Textures')).toContainText('13×7');
  await expectViewsToAgree(page);
  await choose(page, 'View', 'Kernel');
  await expect(region(page, 'Probe')).toContainText('tex2D');
  await expectViewsToAgree(page);
}

test('the site works from a sub-path, and asks no other origin for anything', async ({
  page,
  context,
}) => {
  const host = await staticHost();
  const requested = [];
  context.on('request', (request) => requested.push(request.url()));
  await page.goto(host.url);
  await useLazyParts(page);
  expect(requested.length).toBeGreaterThan(10);
  expect(requested.filter((url) => !url.startsWith(host.url))).toEqual([]);
  const policy = await page
    .locator('meta[http-equiv="Content-Security-Policy"]')
    .getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|\*|https?:/);
  host.stop();
});

test('the first screen is at most 350 kB', async ({ page }) => {
  expect(await firstScreenKilobytes(page)).toBeLessThanOrEqual(350);
});

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the site works offline after one visit', async ({ page }) => {
    const host = await staticHost();
    await page.goto(host.url);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
    host.stop();
    await page.reload();
    await useLazyParts(page);
  });
});

test('the server gives out the built page and nothing else', async ({ baseURL }) => {
  const statusOf = async (path) => {
    const [response] = await once(
      get({ host: '127.0.0.1', port: new URL(baseURL).port, path }),
      'response',
    );
    response.resume();
    return response.statusCode;
  };
  const others = [
    '/package.json',
    '/../cli/texelscope.js',
    '/%2e%2e/%2e%2e/package.json',
    '/assets/',
    '/%',
  ];
  expect(await statusOf('/index.html')).toBe(200);
  expect(await Promise.all(others.map(statusOf))).toEqual(others.map(() => 404));
});

test('without WebGL2 the rest of the page works, and says why', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto('./');
  await expect(region(page, 'GPU view')).toContainText('WebGL2');
  await expect(region(page, 'Difference')).toContainText('no GPU view to compare');
  await choose(page, 'filterMode', 'point');
  await expect(probeResult(page)).toHaveText('0.11764706');
});

test('the GPU view returns after a lost context', async ({ page }) => {
  await page.goto('./');
  await expectViewsToAgree(page);
  const loser = await page
    .locator('.gpu-canvas canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  await loser.evaluate((extension) => extension.loseContext());
  await expect(region(page, 'GPU view')).toContainText('No GPU view');
  await choose(page, 'filterMode', 'point');
  await expect(probeResult(page)).toHaveText('0.11764706');
  await loser.evaluate((extension) => extension.restoreContext());
  await expectViewsToAgree(page);
});

test('a failure in one pane leaves the others and the work intact', async ({ page }) => {
  await page.route('**/profile-plot-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export default () => { throw new Error("planted") }',
    }),
  );
  await page.addInitScript(() => {
    const { error } = console;
    console.error = (...parts) => String(parts).includes('planted') || error(...parts);
  });
  await page.goto('./');
  await page.getByRole('tab', { name: 'Profile' }).click();
  await expect(page.getByRole('alert')).toContainText('This tab stopped working');
  await choose(page, 'filterMode', 'point');
  await expectViewsToAgree(page);
  await page.getByRole('tab', { name: /^Warnings/ }).click();
  await expect(button(region(page, 'Warnings'), /^Fix/)).toBeVisible();
});

for (const deviceScaleFactor of [1.5, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('the views agree, and fill their panes', async ({ page }) => {
      await page.goto('./');
      await expectViewsToAgree(page);
      const [drawn, shown] = await page
        .locator('.gpu-canvas canvas')
        .evaluate((canvas) => [canvas.width, canvas.clientWidth]);
      expect(Math.abs(drawn - shown * deviceScaleFactor)).toBeLessThanOrEqual(1);
    });
  });
}
