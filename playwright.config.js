import { defineConfig } from '@playwright/test';
import { chromeFlags, findChrome } from './tests/support/programs.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  outputDir: 'build/test-results',
  reporter: 'list',
  retries: 0,
  // A test spends most of its time waiting, so two workers pay even on two cores.
  workers: 2,
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    // If no Chrome is installed, the path is undefined and Playwright uses the browser that it downloaded.
    launchOptions: { executablePath: findChrome(), args: chromeFlags },
  },
});
