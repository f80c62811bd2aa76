// What a visitor to the page waits for, in Chromium. Every trial has a browser of its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { loadEngine, median, timed } from './measure.ts';
import { longWallRow, poolRows } from './pool.ts';
import { besideEasierCase, megabytes, type Row, type Table } from './report.ts';
import {
  follow,
  frameCost,
  type Gesture,
  inNewTab,
  longestTaskMs,
  phone,
  residentBytes,
  settle,
  type Tab,
} from './tab.ts';

/** A link to a figure, and some of the result that it must give. */
type Figure = [link: string, expected: Record<string, unknown>];

function check(result: object, expected: Record<string, unknown>): void {
  assert.deepEqual(Object.fromEntries(Object.entries(result).filter(([key]) => key in expected)), expected);
}

/** Shows a figure, checks its result, and gives the time that it took. */
async function show(tab: Tab, [link, expected]: Figure, timeout?: number): Promise<number> {
  const { result, ms } = await follow(tab, link, timeout);
  check(result, expected);
  return ms;
}

const addedMemory = (figure: Figure, timeout?: number) =>
  inNewTab(async (tab) => {
    const before = await residentBytes(tab);
    await show(tab, figure, timeout);
    return (await residentBytes(tab)) - before;
  });

const classicWalk: Figure = ['#walk?preset=A316667', { last: 2084 }];
const longWalk: Figure = ['#walk?piece=gnu&limit=10000000', { moves: 1e7 }];
const smallGame: Figure = ['#game?rings=500', { outcome: 'settled' }];
const largeGame: Figure = ['#game?rings=4000', { outcome: 'settled' }];
const twoKnights = (numbering: string): Figure => [`#game?numbering=${numbering}&rings=2000`, { outcome: 'settled' }];
const cube = (shells: number): Figure => [`#space?rings=${shells}`, { outcome: 'settled' }];

const loadTime = ({ page }: Tab) => page.evaluate(() => probe.answers[0]?.shownAt as number);

const firstPaintTime = ({ page }: Tab) =>
  page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime as number);

/** The sum of every layout shift until the page is at rest. */
async function layoutShift(tab: Tab): Promise<number> {
  await settle(tab);
  return tab.page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + Reflect.get(shift, 'value'), 0);
  });
}

/** Clicks pairs of squares on the chessboard, and gives the median time from the second click to the answer. */
async function clickTime(tab: Tab): Promise<number> {
  const { page } = tab;
  const board = await page.locator('knight-path canvas').boundingBox();
  assert(board, 'The board is not on show');
  const waits: number[] = [];
  for (let pair = 0; pair < 5; pair++) {
    for (const square of [pair, 63 - pair]) {
      await settle(tab);
      await page.evaluate(() => probe.answers.splice(0));
      const [file, rank] = [(square % 8) + 0.5, (square >> 3) + 0.5];
      await page.mouse.click(board.x + (board.width * file) / 8, board.y + (board.height * rank) / 8);
    }
    await page.waitForFunction(() => probe.answers.length, null, { polling: 100 });
    waits.push(await page.evaluate(() => (probe.answers[0]?.at as number) - probe.lastPointerUp));
  }
  return median(waits);
}

const frameTime = (figure: Figure, gesture: Gesture) =>
  inNewTab(async (tab) => {
    await show(tab, figure);
    return (await frameCost(tab, gesture, 60)).processorMs;
  });

/** A solid's frame is mostly a wait for the graphics process, so it is timed by the clock. */
const turningTime = (figure: Figure) =>
  inNewTab(async (tab) => {
    await show(tab, figure);
    return (await frameCost(tab, 'drag', 30)).clockMs;
  });

/** The longest task while a path's target is edited, with `count` squares blocked on a board of 1000×1000. */
const editingTask = (count: number) =>
  inNewTab(async (tab) => {
    const { page } = tab;
    // The squares are scattered above the two lowest ranks, along which every move gains two files.
    const indices = Array.from({ length: count }, (_, i) => 2000 + ((i * 618_031) % 998_000));
    const blocked = indices.map((index) => `${index % 1000},${Math.floor(index / 1000)}`).join('+');
    await show(tab, [`#path?board=1000&from=a1&to=4,0&blocked=${blocked}`, { moves: 2 }]);
    // The form is behind a button, or in a commit to compare with it may be behind a summary.
    await page.locator('#open-change, details.rules:not([open]) > summary').evaluateAll((openers) => {
      for (const opener of openers) (opener as HTMLElement).click();
    });
    await page.focus('#to');
    await settle(tab);
    return longestTaskMs(tab, async () => {
      await page.fill('#to', '20,0');
      await page.keyboard.press('Enter');
      await page.waitForFunction(() => probe.answers.at(-1)?.result.moves === 10, null, { polling: 100 });
      await settle(tab);
    });
  });

const waveFilm: Figure = ['#wave?show=both&move=200', { moves: 200 }];
const longWave: Figure = ['#wave?limit=1000', { moves: 1000 }];

/** The longest wait, over jumps both ways in the wave's film, until the caption is that of the move that was asked for. */
const waveScrubTime = inNewTab(async (tab) => {
  await show(tab, waveFilm);
  await settle(tab);
  return tab.page.evaluate(async () => {
    const figure = document.querySelector('knight-wave') as HTMLElement & { move: number };
    let longest = 0;
    for (const move of [199, 20, 180, 100, 150, 149, 60, 200]) {
      const askedAt = performance.now();
      figure.move = move;
      while (!document.body.textContent?.includes(`After ${move} moves the`)) await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - askedAt);
    }
    return longest;
  });
});

/** The most memory that the tab gains while it saves a square poster of a large game as a PNG, `width` pixels wide. */
const printMemory = (width: number) =>
  inNewTab(async (tab) => {
    const { page } = tab;
    await show(tab, largeGame);
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('radio', { name: 'Poster' }).check();
    await page.getByLabel('PNG width in pixels').fill(String(width));
    await settle(tab);
    const before = await residentBytes(tab);
    const download = page.waitForEvent('download', { timeout: anHour });
    await page.keyboard.press('Enter');
    let most = before;
    do most = Math.max(most, await residentBytes(tab));
    while (!(await Promise.race([download, page.waitForTimeout(250)])));
    const header = readFileSync(await (await download).path());
    assert.deepEqual([header.readUInt32BE(16), header.readUInt32BE(20)], [width, width]);
    return most - before;
  });

/** A published walk that ends in a trap. */
interface LongWalk {
  preset: string;
  squares: number;
  last: number;
}

// These endings are from the OEIS, except that of A399167, which is from the repository norpan/spiral-walks.
const knightDabbaba: LongWalk = { preset: 'A398965', squares: 253_925_076, last: 259_115_490 };
const knightFerzAlfil: LongWalk = { preset: 'A399167', squares: 256_730_882, last: 267_545_105 };
const gnu: LongWalk = { preset: 'A323763', squares: 12_899_744_968, last: 12_851_850_258 };

const endingOf = ({ squares, last }: LongWalk) => ({ outcome: 'trapped', squares, last });
const anHour = 3_600_000;
const toTrap = (walk: LongWalk): Figure => [`#walk?preset=${walk.preset}`, endingOf(walk)];

/** The page also records and draws a walk, so it is set beside `walk()`, which does neither. */
const timeToTrap = (walk: LongWalk): Row => ({
  name: `${walk.preset} to its trap, ${walk.squares.toLocaleString('en-US')} squares`,
  trial: inNewTab((tab) => show(tab, toTrap(walk), anHour)),
  baseline: {
    name: 'Node.js',
    trial: (build) => async () => {
      const engine = await loadEngine(build);
      const { ms, value } = await timed(() => engine.walk({ preset: walk.preset }));
      check(value, endingOf(walk));
      return ms;
    },
  },
});

export const page: Table = {
  title: 'The page',
  headings: ['Work', 'Chromium'],
  baselines: besideEasierCase,
  rounds: { count: 3 },
  rows: [
    { name: 'Loading, until the first answer is shown', trial: inNewTab(loadTime) },
    { name: 'On a phone, until the first paint', trial: inNewTab(firstPaintTime, phone) },
    { name: 'On a phone, until the first answer is shown', trial: inNewTab(loadTime, phone) },
    {
      name: 'On a phone, the layout shift of loading',
      trial: inNewTab(layoutShift, phone),
      format: (shift) => shift.toFixed(3),
    },
    { name: 'From a click to its answer on 8×8', trial: inNewTab(clickTime) },
    {
      name: 'A frame of zooming into 10 million moves',
      trial: frameTime(longWalk, 'zoom'),
      baseline: { name: 'The classic walk', trial: frameTime(classicWalk, 'zoom') },
    },
    {
      name: 'A frame of scrubbing red and black, 4,000 rings',
      trial: frameTime(largeGame, 'scrub'),
      baseline: { name: '500 rings', trial: frameTime(smallGame, 'scrub') },
    },
    {
      name: 'A frame of turning the cube of 100 shells',
      trial: turningTime(cube(100)),
      baseline: { name: '20 shells', trial: turningTime(cube(20)) },
    },
    {
      name: 'The longest task of an edit, with 99,000 squares blocked',
      trial: editingTask(99_000),
      baseline: { name: '100 blocked', trial: editingTask(100) },
    },
    {
      name: 'The memory that two knights on hexagons, 2,000 rings, add to the tab',
      format: megabytes,
      trial: addedMemory(twoKnights('hexagonal')),
    },
    {
      name: 'The memory that two knights on the snake, 2,000 rings, add to the tab',
      format: megabytes,
      trial: addedMemory(twoKnights('snake')),
    },
    ...poolRows,
    { name: 'The quantum film, until all of its moves are made', trial: inNewTab((tab) => show(tab, waveFilm)) },
    { name: 'The quantum film, the slowest of eight scrubs', trial: waveScrubTime },
    { name: 'The quantum knight, 1,000 moves', trial: inNewTab((tab) => show(tab, longWave)) },
    {
      name: 'The memory that the quantum knight’s 1,000 moves add to the tab',
      format: megabytes,
      trial: addedMemory(longWave),
    },
  ],
};

/** The rows of this table take over ten minutes together, so they run only when they are asked for. */
export const records: Table = {
  title: 'The longest work',
  headings: ['Work', 'Chromium'],
  baselines: besideEasierCase,
  rounds: { count: 1 },
  rows: [
    timeToTrap(knightDabbaba),
    {
      name: `The memory that ${knightDabbaba.preset} adds to the tab`,
      format: megabytes,
      trial: addedMemory(toTrap(knightDabbaba), anHour),
    },
    timeToTrap(knightFerzAlfil),
    timeToTrap(gnu),
    longWallRow,
    {
      name: 'The memory that a print of 32,768 pixels a side adds to the tab',
      format: megabytes,
      trial: printMemory(32_768),
      baseline: { name: '8,192 pixels', trial: printMemory(8192) },
    },
  ],
};
