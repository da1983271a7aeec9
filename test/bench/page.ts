// Times the built page in Chromium: bench:page [part of a scene's name]
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { median } from 'd3-array';
import { buildScene } from '../../src/scene/build-scene.ts';
import { chromiumOptions } from '../browser/support/chromium.ts';
import {
  choose,
  expectViewsToAgree,
  firstScreenKilobytes,
  openScene,
  pointIn,
  radio,
  region,
  upload,
} from '../browser/support/playground.ts';
import serve from '../browser/support/serve.ts';

const ROUNDS = 30;
/** 50 ms on average. A fixed pause would meet the screen's refresh at the same point each time. */
const pauseMs = (round) => 42 + ((round * 7) % 17);

/** Notes each input, each new CPU picture and probe text, and each long task. */
function watchPage() {
  const log = { inputs: [], pictures: [], probes: [], longTasks: [] };
  window.benchLog = log;
  for (const type of ['pointermove', 'wheel', 'keydown', 'click']) {
    addEventListener(type, () => log.inputs.push(performance.now()), {
      capture: true,
      passive: true,
    });
  }
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    putImageData.apply(this, args);
    if (this.canvas.closest('[aria-label="CPU reference"]')) log.pictures.push(performance.now());
  };
  new MutationObserver((changes) => {
    const inTable = ({ target }) => target.parentElement?.closest('[aria-label="Probe"] table');
    if (changes.some(inTable)) log.probes.push(performance.now());
  }).observe(document, { subtree: true, characterData: true });
  new PerformanceObserver((list) =>
    log.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

const folder = mkdtempSync(join(tmpdir(), 'texelscope-bench-'));

/** On disk: Playwright would unpack a buffer in the page, whose garbage then makes a long task. */
function file(name, header, length) {
  writeFileSync(join(folder, name), Buffer.concat([Buffer.from(header), randomBytes(length)]));
  return join(folder, name);
}

const loading = (makeFile, shows) => async (page) => {
  await upload(page, makeFile());
  await region(page, 'Textures').getByText(shows).first().waitFor({ timeout: 120_000 });
  await choose(page, 'filterMode', 'linear');
};

const MOVES = ['probe', 'pan', 'zoom'];

const SCENES = {
  '8² uchar4': { load: async () => {}, actions: [...MOVES, 'mode', 'view'] },
  '4096² uchar4': {
    load: loading(() => file('noise.ppm', 'P6 4096 4096 255\n', 3 * 4096 ** 2), '4096×4096'),
    actions: [...MOVES, 'mode', 'view'],
  },
  '256³ ushort': {
    load: loading(() => file('noise_256x256x256_uint16.raw', '', 2 * 256 ** 3), '256×256×256'),
    actions: [...MOVES, 'slice', 'mode', 'view'],
  },
  '2048² kernel output': { load: (page) => openKernel(page, 2048), actions: MOVES },
};

const ACTIONS = {
  async pan(page, [x, y], round) {
    if (round === 0) await page.mouse.down();
    await page.mouse.move(x + 6 + 2 * round, y);
    if (round === ROUNDS - 1) await page.mouse.up();
  },
  zoom: (page, _, round) => page.mouse.wheel(0, round < ROUNDS / 2 ? -20 : 20),
  probe: (page, [x, y], round) => page.mouse.move(x + 3 * round, y - 2 * round),
  slice: (page, _, round) => page.keyboard.press(round < ROUNDS / 2 ? 'PageDown' : 'PageUp'),
  async mode(page, _, round) {
    if (round === 0) await radio(page, 'linear').focus();
    await page.keyboard.press('ArrowRight');
  },
  async view(page, _, round) {
    if (round === 0) await radio(page, 'Explore').focus();
    await page.keyboard.press(round % 2 ? 'ArrowLeft' : 'ArrowRight');
  },
};

async function timeAction(page, name) {
  const start = await pointIn(page, 'CPU reference', 0.4, 0.75);
  await page.mouse.move(...start);
  await expectViewsToAgree(page);
  await page.evaluate(() => Object.values(window.benchLog).map((entries) => entries.splice(0)));
  for (let round = 0; round < ROUNDS; round++) {
    await ACTIONS[name](page, start, round);
    // Nobody changes modes at the pace of a drag.
    if (name === 'mode' || name === 'view')
      await page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
    await new Promise((resolve) => setTimeout(resolve, pauseMs(round)));
  }
  await expectViewsToAgree(page);
  const { inputs, pictures, probes, longTasks } = await page.evaluate(() => window.benchLog);
  const answers = name === 'probe' ? probes : pictures;
  const waits = inputs
    .map((time) => answers.find((answer) => answer > time) - time)
    .filter((wait) => wait >= 0);
  return {
    'median ms': Number(median(waits).toFixed(1)),
    'tasks over 50 ms': longTasks.length,
    'longest ms': Math.max(0, ...longTasks),
  };
}

/** Four linear fetches a pixel. */
async function openKernel(page, side) {
  const sampler = { filterMode: 'linear', normalizedCoords: true, readMode: 'normalizedFloat' };
  const texture = { type: 'uint8', channels: 4, size: [512, 512], pattern: 'noise', sampler };
  const fetches = [0, 1, 2, 3].map(
    (tap) => `tex2D<float4>(tex, u + ${tap}.f * t, v - ${tap}.f * t)`,
  );
  const source = `float u = (x + 0.5f) / width, v = (y + 0.5f) / height;
    ${fetches.map((fetch, tap) => `float4 t${tap} = ${fetch};`).join('\n')}
    return make_float4(${[...'xyzw'].map((c) => `(t0.${c} + t1.${c} + t2.${c} + t3.${c}) / 4`)});`;
  const kernel = {
    source,
    width: side,
    height: side,
    sliders: [{ name: 't', max: 0.1, value: 0.01 }],
  };
  await openScene(page, buildScene([texture], { kernel, view: { mode: 'kernel' } }));
  await region(page, 'Difference').getByText('samples differ').waitFor({ timeout: 120_000 });
}

/** From a slider's key to the new CPU picture. */
async function kernelMilliseconds(page) {
  await openKernel(page, 512);
  const waits = [];
  for (let round = 0; round < 9; round++) {
    await expectViewsToAgree(page);
    await page.getByRole('slider').first().press('ArrowRight');
    const wait = await page.waitForFunction(() => {
      const { inputs, pictures } = window.benchLog;
      return pictures.find((time) => time > inputs.at(-1)) - inputs.at(-1) || false;
    });
    waits.push(await wait.jsonValue());
  }
  return Math.round(median(waits));
}

const stopServer = await serve();
const browser = await chromium.launch(chromiumOptions());

async function withPage(use) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({
    baseURL: process.env.TEXELSCOPE_URL,
    viewport,
    serviceWorkers: 'block',
  });
  await context.addInitScript(watchPage);
  const result = await use(await context.newPage());
  await context.close();
  return result;
}

try {
  const rows = {};
  const [wanted = ''] = process.argv.slice(2);
  for (const [scene, { load, actions }] of Object.entries(SCENES).filter(([name]) =>
    name.includes(wanted),
  )) {
    await withPage(async (page) => {
      await page.goto('./');
      await load(page);
      for (const action of actions) rows[`${scene}: ${action}`] = await timeAction(page, action);
    });
  }
  console.table(rows);
  console.log(`First screen: ${await withPage(firstScreenKilobytes)} kB gzipped`);
  console.log(`512² kernel, 4 fetches a pixel: ${await withPage(kernelMilliseconds)} ms`);
} finally {
  await browser.close();
  stopServer();
  rmSync(folder, { recursive: true });
}
