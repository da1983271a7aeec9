import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './test/browser/support/chromium.ts';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  globalSetup: './test/browser/support/serve.ts',
  reporter: 'list',
  workers: 1,
  retries: process.env.CI ? 1 : 0,
  // WebGL runs in software here, and that is slow.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
    launchOptions: chromiumOptions(),
  },
});
