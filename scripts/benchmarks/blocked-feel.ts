import assert from 'node:assert/strict';
import { inTab, longestTaskMs, type Tab } from './tab.ts';
import { milliseconds, table, target, times } from './table.ts';

type PathElement = HTMLElement & { blocked: string; result: { moves: number } | null };

const side = 1000;
/** Leaves room under the limit of 100,000 for what is painted. */
const manySquares = 99_000;

/** Scattered over the board, clear of the two lowest rows and so of both ends. */
const blockedSquares = (count: number): string =>
  Array.from({ length: count }, (_, index) => 2 * side + ((index * 618_031) % (side * (side - 2))))
    .map((place) => `${place % side},${Math.floor(place / side)}`)
    .join('+');

const answered = ({ page }: Tab, moves: number) =>
  page.waitForFunction(
    (expected) => (document.querySelector('knight-path') as PathElement).result?.moves === expected,
    moves,
    { polling: 100 },
  );

const blockedCount = ({ page }: Tab): Promise<number> =>
  page.evaluate(() => (document.querySelector('knight-path') as PathElement).blocked.split(' ').length);

async function changeTarget(tab: Tab): Promise<void> {
  // Along the two free rows, every move gains two files.
  for (const moves of [10, 20, 30]) {
    await tab.page.fill('#to', `${2 * moves},0`);
    await tab.page.keyboard.press('Enter');
    await answered(tab, moves);
  }
}

async function paint({ page }: Tab): Promise<void> {
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(340, 320, { steps: 8 });
  await page.mouse.up();
  await page.waitForTimeout(400);
}

/** The longest task of each, with the full form open. */
async function longestTasks(tab: Tab, count: number): Promise<number[]> {
  const { page } = tab;
  await page.evaluate(
    (hash) => {
      location.hash = hash;
    },
    `#path?board=${side}&from=a1&to=4,0&blocked=${blockedSquares(count)}`,
  );
  await answered(tab, 2);
  await page.evaluate(() => document.querySelector('details.rules')?.setAttribute('open', ''));
  await page.focus('#to');
  await page.waitForTimeout(500);
  const changing = await longestTaskMs(tab, () => changeTarget(tab));

  const toggleBrush = () => page.locator('#panel button', { hasText: 'Block squares' }).click();
  await toggleBrush();
  await page.waitForTimeout(500);
  const painting = await longestTaskMs(tab, () => paint(tab));
  assert.notEqual(await blockedCount(tab), count, 'The brush changed nothing');
  await toggleBrush();
  return [changing, painting];
}

export async function blockedFeel(): Promise<void> {
  const print = table('Blocked squares', 'Longest task', '99,000 blocked', '100 blocked', 'Ratio', 'Target');
  const [few = [], many = []] = await inTab(async (tab) => [
    await longestTasks(tab, 100),
    await longestTasks(tab, manySquares),
  ]);
  for (const [index, name] of ['Changing `to`', 'Painting'].entries()) {
    const [ms, baseline] = [many[index] as number, few[index] as number];
    print(name, milliseconds(ms), milliseconds(baseline), times(ms / baseline), target('50 ms', ms <= 50));
  }
}
