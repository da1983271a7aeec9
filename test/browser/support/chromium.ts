import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function findChromium() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  const downloaded = chromium.executablePath();
  return process.env.CHROME_PATH || onPath || (existsSync(downloaded) ? downloaded : undefined);
}

function installChromium() {
  const apt = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium';
  const download = 'npx playwright install chromium';
  const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
  execSync(canUseApt ? `(${apt}) || ${download}` : download, { stdio: ['ignore', 2, 2] });
  return findChromium();
}

export function chromiumOptions() {
  return {
    executablePath: findChromium() ?? installChromium(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
