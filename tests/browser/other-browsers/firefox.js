import { launch } from 'puppeteer-core';
import { findFirefox } from '../../support/optional-programs.js';

/** `home` is an empty folder that the browser may write to. */
export async function startFirefox(home) {
  const env = { ...process.env, HOME: home };
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    env,
    timeout: 60_000,
    defaultViewport: { width: 1280, height: 800 },
    networkEnabled: false,
  });
  let page;
  return {
    // Puppeteer can lose track of a navigation, so each has a fresh tab and waits on no network event.
    async goto(url) {
      await page?.close();
      page = await browser.newPage();
      await page.goto(url);
    },
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
