import { median, releasedFolder } from './measure.ts';
import { inTab } from './tab.ts';
import { milliseconds, table, target, times } from './table.ts';

const rounds = 15;

/** From the start of the navigation, in a browser with nothing cached. */
const timesOf = (folder: string) =>
  inTab(
    ({ page }) => page.evaluate(() => ({ answered: probe.answers[0] as number, shown: probe.firstShown as number })),
    folder,
  );

export async function load(): Promise<void> {
  const print = table('Loading the page', `Median of ${rounds}`, 'Now', 'The released build', 'Ratio', 'Target', 'Aim');
  const pairs = [];
  for (let round = 0; round < rounds; round++) {
    pairs.push({ ours: await timesOf('dist'), released: await timesOf(releasedFolder) });
  }
  for (const [name, moment] of [
    ['Load to first answer', 'answered'],
    ['Load to the frame that shows it', 'shown'],
  ] as const) {
    const ours = median(pairs.map((pair) => pair.ours[moment]));
    const released = median(pairs.map((pair) => pair.released[moment]));
    const ratio = ours / released;
    const verdicts = [target('1×', ratio <= 1), target('0.5×', ratio <= 0.5)];
    print(name, milliseconds(ours), milliseconds(released), times(ratio), ...verdicts);
  }
}
