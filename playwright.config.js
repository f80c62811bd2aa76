import { defineConfig } from '@playwright/test';
import { chromeFlags, findChrome } from './tests/support/programs.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  outputDir: 'build/test-results',
  reporter: 'list',
  retries: 0,
  // Most of a test is waiting, so this pays even on two cores.
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    // With no path, Playwright uses the browser that it downloaded.
    launchOptions: { executablePath: findChrome(), args: chromeFlags },
  },
});
