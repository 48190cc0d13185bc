import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  globalSetup: './tests/browser/setup.js',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL: process.env.SITE,
    viewport: { width: 1440, height: 900 },
    // Keeping each page for offline use would slow every test; offline.spec.js turns it on.
    serviceWorkers: 'block',
    launchOptions,
  },
});
