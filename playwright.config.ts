import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { findBrowser } from './src/setup/browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  workers: Math.max(2, availableParallelism() >> 1),
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    // Every new context would fetch the whole build. The test of working offline allows it.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser() },
  },
});
