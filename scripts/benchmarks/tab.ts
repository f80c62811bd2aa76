import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import type { WalkResult } from '../../web/entries/engine.ts';

declare global {
  /** What `installProbe` has seen. Times are since the page began to load. */
  var probe: { answers: number[]; firstShown?: number; releases: number[]; longTasks: number[]; frames: number };
}

function installProbe(): void {
  globalThis.probe = { answers: [], releases: [], longTasks: [], frames: 0 };
  addEventListener('result', () => probe.answers.push(performance.now()), true);
  const noteShown = () => {
    probe.firstShown = performance.now();
  };
  // A timer that is set in a frame runs once that frame is painted.
  addEventListener('result', () => requestAnimationFrame(() => setTimeout(noteShown)), { capture: true, once: true });
  addEventListener('pointerup', (event) => probe.releases.push(event.timeStamp), true);
  new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => {
    probe.frames++;
    return request(callback);
  };
}

export interface Tab {
  browser: Browser;
  page: Page;
}

/** Opens the page in a Chromium of its own, and waits for its first answer. */
export async function inTab<Value>(use: (tab: Tab) => Promise<Value>, folder = 'dist'): Promise<Value> {
  const { findChrome, chromeFlags } = await import(pathToFileURL('tests/support/programs.js').href);
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeFlags });
  const server = createServer(sirv(folder));
  try {
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(120_000);
    // The TypeScript loader wraps named functions in this helper, which the page lacks.
    await page.addInitScript('globalThis.__name = (value) => value');
    await page.addInitScript(installProbe);
    // A browser that is still starting would take half of the processor from the page.
    await page.waitForTimeout(1000);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.waitForFunction(() => probe.firstShown, null, { polling: 100 });
    return await use({ browser, page });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Counts the frames that the page asks for in a span of time. */
export async function framesIn({ page }: Tab, ms: number): Promise<number> {
  const before = await page.evaluate(() => probe.frames);
  await page.waitForTimeout(ms);
  return (await page.evaluate(() => probe.frames)) - before;
}

export async function settle(tab: Tab): Promise<void> {
  for (let tries = 0; tries < 40 && (await framesIn(tab, 500)); tries++);
}

/** The resident memory of the largest renderer, which holds the page, its worker and their share of the browser. */
export async function residentBytes({ browser }: Tab): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return 1024 * Math.max(...kibibytes.trim().split(/\s+/).map(Number));
}

interface TraceEvent {
  pid: number;
  tid: number;
  name: string;
  /** Processor time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** The most processor time that one task took on the main thread, which unlike the clock ignores other programs. */
export async function longestTaskMs({ browser, page }: Tab, work: () => Promise<unknown>): Promise<number> {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.tdur && mainThreads.has(threadOf(event)));
  assert(tasks.length, 'The trace has no task of the page');
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

/**
 * Follows a link to a walk and lets it go on to its end, calling `look` twice a second. `ms` is the time from the link
 * to the answer, by the page's clock.
 */
export async function walkToEnd(
  { page }: Tab,
  query: string,
  look?: () => Promise<void>,
): Promise<{ result: WalkResult; ms: number }> {
  const askedAt = await page.evaluate((hash) => {
    probe.answers = [];
    probe.longTasks = [];
    location.hash = hash;
    // Not through Playwright's locators, whose own work and delay would count as the page's.
    const watch = setInterval(() => {
      const goOn = [...document.querySelectorAll('button')].find((button) => button.textContent?.trim() === 'Go on');
      goOn?.click();
      if (goOn || probe.answers.length) clearInterval(watch);
    }, 10);
    return performance.now();
  }, `#walk?${query}`);
  for (const deadline = Date.now() + 3_600_000; Date.now() < deadline; ) {
    await page.waitForTimeout(500);
    await look?.();
    const { result, answeredAt } = await page.evaluate(() => ({
      result: (document.querySelector('knight-walk') as { result?: WalkResult } | null)?.result,
      answeredAt: probe.answers.at(-1),
    }));
    if (result && answeredAt) return { result, ms: answeredAt - askedAt };
  }
  throw new Error(`#walk?${query} had no answer within an hour.`);
}
