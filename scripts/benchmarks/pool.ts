// The page's rows for tables and walls, which run on the pool of workers.
import assert from 'node:assert/strict';
import { megabytes, type Row } from './report.ts';
import { inNewTab, laptop, longestTaskMs, residentBytes, type Tab } from './tab.ts';

const onCores = (cores: number, measure: (tab: Tab) => Promise<number>) => inNewTab(measure, { ...laptop, cores });

/** The ratio is the time on two workers over the time on one, so 0.5 is the best possible. */
const onTwoAndOne = (name: string, measure: (tab: Tab) => Promise<number>): Row => ({
  name: `${name}, on two workers`,
  trial: onCores(2, measure),
  baseline: { name: 'One worker', trial: onCores(1, measure) },
});

async function tableTime({ page }: Tab): Promise<number> {
  const { ms, words } = await page.evaluate(async () => {
    const askedAt = performance.now();
    location.hash = '#table?each=1..10000&start=k';
    const caption = document.getElementById('caption') as HTMLElement;
    while (!document.querySelector('[aria-rowcount="10001"]')) await new Promise((wake) => setTimeout(wake, 5));
    return { ms: performance.now() - askedAt, words: caption.textContent };
  });
  assert.match(words ?? '', /10,000 starts, all trapped/);
  return ms;
}

/** Opens the wall, and scrolls until its first `count` tiles have all been drawn. Gives the time. */
const drawTiles = ({ page }: Tab, count: number): Promise<number> =>
  page.evaluate(async (last) => {
    const askedAt = performance.now();
    location.hash = '#wall';
    const tileAt = (place: number) => document.querySelector<HTMLElement>(`.wall [aria-posinset="${place}"]`);
    for (let place = 1; place <= last; place++) {
      while (!tileAt(place)?.querySelector('canvas.drawn')) await new Promise((wake) => setTimeout(wake, 5));
      // The first screen is left as it is. After that the awaited row stays at the top, so the workers are never idle.
      if (place > 24) tileAt(place)?.scrollIntoView();
    }
    return performance.now() - askedAt;
  }, count);

export const poolRows: Row[] = [
  onTwoAndOne('A table of 10,000 starts', tableTime),
  onTwoAndOne('A wall’s first 200 tiles', (tab) => drawTiles(tab, 200)),
  { name: 'A wall’s first 24 tiles', trial: onCores(2, (tab) => drawTiles(tab, 24)) },
  {
    name: 'The longest task of a wall’s first 24 tiles',
    trial: onCores(2, (tab) => longestTaskMs(tab, () => drawTiles(tab, 24))),
  },
];

const memoryAfter = (count: number) =>
  onCores(2, async (tab) => {
    await drawTiles(tab, count);
    return residentBytes(tab);
  });

export const longWallRow: Row = {
  name: 'The tab’s memory after a wall’s 10,000 tiles',
  format: megabytes,
  trial: memoryAfter(10_000),
  baseline: { name: '1,000 tiles', trial: memoryAfter(1000) },
};
