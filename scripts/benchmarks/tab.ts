// Drives a build's page in headless Chromium, and reads what its work costs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from '@playwright/test';
import { lookup } from 'mrmime';
import type { Build, Trial } from './measure.ts';

/** What the page has done so far. Its times are in milliseconds since the page began to load. */
interface Probe {
  /** Every `result` event, with the time at which the frame that shows it had been painted. */
  answers: { result: Record<string, unknown>; at: number; shownAt?: number }[];
  lastPointerUp: number;
  framesRequested: number;
}

declare global {
  var probe: Probe;
}

/** This runs in the page, before the page's own scripts. */
function installProbe(): void {
  globalThis.probe = { answers: [], lastPointerUp: NaN, framesRequested: 0 };
  const requestFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => {
    probe.framesRequested++;
    return requestFrame(callback);
  };
  const noteAnswer = ({ target }: Event) => {
    const { result } = target as unknown as { result: Record<string, unknown> | null };
    if (!result) return;
    const answer: Probe['answers'][number] = { result, at: performance.now() };
    probe.answers.push(answer);
    // A timer that is set during a frame runs once that frame has been painted.
    requestFrame(() => setTimeout(() => Object.assign(answer, { shownAt: performance.now() })));
  };
  addEventListener('result', noteAnswer, true);
  addEventListener('pointerup', ({ timeStamp }) => Object.assign(probe, { lastPointerUp: timeStamp }), true);
}

export interface Tab {
  browser: Browser;
  page: Page;
}

/** Serves a folder gzipped, as a static host does. The files are compressed beforehand, so that no request waits for that. */
function staticHost(folder: string): RequestListener {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => lookup(path));
  const files = new Map(paths.map((path) => [path, gzipSync(readFileSync(`${folder}/${path}`))]));
  return ({ url = '/' }, response) => {
    const path = url.slice(1).replace(/\?.*/, '') || 'index.html';
    if (!files.has(path)) return void response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': lookup(path), 'Content-Encoding': 'gzip' }).end(files.get(path));
  };
}

export interface Device {
  options: BrowserContextOptions;
  /** How many cores the page is told that it has. */
  cores?: number;
  /** Slows a page that has not loaded yet. */
  throttle?(session: CDPSession): Promise<void>;
}

export const laptop: Device = { options: { viewport: { width: 1280, height: 800 } } };

/** This is Lighthouse's slow phone: a quarter of the processor's speed, and 1.6 Mbit/s with 150 ms of latency. */
export const phone: Device = {
  options: { viewport: { width: 390, height: 664 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  async throttle(session) {
    const network = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', network);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  },
};

/** Opens a build's page in a new Chromium, with nothing cached, and waits until its first answer is shown. */
async function inTab<Value>({ folder }: Build, use: (tab: Tab) => Promise<Value>, device = laptop): Promise<Value> {
  const { findChrome, chromeFlags } = await import(pathToFileURL('tests/support/programs.js').href);
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeFlags });
  const server = createServer(staticHost(folder));
  try {
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const page = await browser.newPage(device.options);
    // The TypeScript loader wraps named functions in this helper, which the page lacks.
    await page.addInitScript('globalThis.__name = (value) => value');
    await page.addInitScript(installProbe);
    if (device.cores)
      await page.addInitScript(`Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${device.cores} })`);
    // A browser that is still starting would take half of the processor from the page.
    await page.waitForTimeout(1000);
    await device.throttle?.(await page.context().newCDPSession(page));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await page.waitForFunction(() => probe.answers[0]?.shownAt, null, { polling: 100 });
    return await use({ browser, page });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Makes a row's trial of a measurement, which gets a browser of its own each time. */
export const inNewTab =
  (measure: (tab: Tab) => Promise<number>, device?: Device) =>
  (build: Build): Trial =>
  () =>
    inTab(build, measure, device);

/** Waits until the page has stopped drawing. */
export async function settle({ page }: Tab): Promise<void> {
  const frames = () => page.evaluate(() => probe.framesRequested);
  for (let tries = 0; tries < 100; tries++) {
    const before = await frames();
    await page.waitForTimeout(250);
    if ((await frames()) === before) return;
  }
  throw new Error('The page never stopped drawing.');
}

/**
 * Follows a link within the page, presses Go on if a long run pauses, and waits until the answer is shown. `ms` is the
 * time that this took by the page's clock.
 */
export async function follow({ page }: Tab, link: string, timeout = 120_000) {
  const askedAt = await page.evaluate((hash) => {
    probe.answers = [];
    location.hash = hash;
    // Playwright's locators are not used here, since their own work and delay would count as the page's.
    const watch = setInterval(() => {
      const goOn = [...document.querySelectorAll('button')].find((button) => button.textContent?.trim() === 'Go on');
      goOn?.click();
      if (goOn || probe.answers.length) clearInterval(watch);
    }, 20);
    return performance.now();
  }, link);
  await page.waitForFunction(() => probe.answers.at(-1)?.shownAt, null, { polling: 100, timeout });
  const { result, shownAt } = await page.evaluate(() => probe.answers.at(-1) as Required<Probe['answers'][number]>);
  return { result, ms: shownAt - askedAt };
}

export type Gesture = 'drag' | 'zoom' | 'scrub';

/** This runs in the page. It sends one event a frame, there and back: a drag, a zoom to 20 squares, or a whole scrub. */
async function perform([gesture, frames]: readonly [Gesture, number]): Promise<void> {
  const element = document.querySelector('.figure:not([hidden])') as HTMLElement & { view: string };
  const canvas = element.shadowRoot?.querySelector('canvas') as HTMLCanvasElement;
  const scrubber = element.shadowRoot?.querySelector('input[type=range]') as HTMLInputElement;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const pointerAt = (share: number) => ({
    clientX: x + width * (0.4 + share / 3),
    clientY: y + height * 0.4,
    isPrimary: true,
  });
  const span = () => Number(element.view.split(',')[2]);
  const widest = span();
  const steps: Record<Gesture, (share: number) => void> = {
    drag: (share) => canvas.dispatchEvent(new PointerEvent('pointermove', pointerAt(share))),
    zoom(share) {
      const deltaY = Math.log((widest * (20 / widest) ** share) / span()) / 0.012;
      canvas.dispatchEvent(new WheelEvent('wheel', { ...pointerAt(0), ctrlKey: true, deltaY }));
    },
    scrub(share) {
      scrubber.valueAsNumber = Math.round(Number(scrubber.max) * (1 - share));
      scrubber.dispatchEvent(new Event('input'));
    },
  };
  if (gesture === 'drag') canvas.dispatchEvent(new PointerEvent('pointerdown', pointerAt(0)));
  for (let frame = 1; frame <= frames; frame++) {
    steps[gesture](1 - Math.abs((2 * frame) / frames - 1));
    await new Promise(requestAnimationFrame);
  }
  canvas.dispatchEvent(new PointerEvent('pointercancel'));
}

/**
 * Makes a gesture over the figure on show, and gives the mean cost of a frame: as the main thread's processor time, and
 * by the clock, which also counts waits for the graphics process.
 */
export async function frameCost(tab: Tab, gesture: Gesture, frames: number) {
  const { page } = tab;
  await settle(tab);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => (await session.send('Performance.getMetrics')).metrics;
  const before = await read();
  await page.evaluate(perform, [gesture, frames] as const);
  const after = await read();
  const spent = (metric: string) => {
    const [from = NaN, to = NaN] = [before, after].map((all) => all.find(({ name }) => name === metric)?.value);
    return (1000 * (to - from)) / frames;
  };
  return { processorMs: spent('TaskDuration'), clockMs: spent('Timestamp') };
}

interface TraceEvent {
  pid: number;
  tid: number;
  /** The event's processor time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** The most processor time that one task took on the page's main thread while `work` ran. */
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

/** The resident memory of the largest renderer process, which holds the page and its workers. */
export async function residentBytes({ browser }: Tab): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return 1024 * Math.max(...kibibytes.trim().split(/\s+/).map(Number));
}
