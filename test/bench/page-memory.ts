import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../browser/support/chromium.ts';
import { region, upload } from '../browser/support/playground.ts';
import serve from '../browser/support/serve.ts';

const SETTLING_MS = 2000;
const PATIENCE = { timeout: 180_000 };

/** Of the page and its workers; the GPU's copy is in another process. Linux only. */
async function residentBytes(devTools) {
  const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
  const statuses = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
  return statuses.reduce((sum, status) => sum + 1024 * status.match(/RssAnon:\s*(\d+)/)[1], 0);
}

/** The bytes that a large upload adds to a tiny one, and those left once the tiny one is back. */
export async function pageMemory(write, tinySize, largeSize) {
  const folder = mkdtempSync(join(tmpdir(), 'texelscope-bench-'));
  const stopServer = await serve();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const devTools = await browser.newBrowserCDPSession();
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(process.env.TEXELSCOPE_URL);
    async function afterLoading(size) {
      const path = join(folder, 'upload');
      writeFileSync(path, await write(size));
      await upload(page, path);
      await region(page, 'Textures').getByText(size.join('×')).first().waitFor(PATIENCE);
      await region(page, 'Difference').getByText('samples differ').waitFor(PATIENCE);
      await pause(SETTLING_MS);
      return residentBytes(devTools);
    }
    const before = await afterLoading(tinySize);
    return [(await afterLoading(largeSize)) - before, (await afterLoading(tinySize)) - before];
  } finally {
    await browser.close();
    stopServer();
    rmSync(folder, { recursive: true });
  }
}
