import { median, releasedFolder } from './measure.ts';
import { inTab } from './tab.ts';
import { milliseconds, table, target, times } from './table.ts';

const rounds = 11;

/** From the start of the navigation, in a browser with nothing cached. */
const firstAnswerMs = (folder: string): Promise<number> =>
  inTab(({ page }) => page.evaluate(() => probe.answers[0] as number), folder);

export async function load(): Promise<void> {
  const print = table('Loading the page', 'Work', 'Now', 'The released build', 'Ratio', 'Target', 'Aim');
  const [ours, released]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(await firstAnswerMs('dist'));
    released.push(await firstAnswerMs(releasedFolder));
  }
  const ratio = median(ours) / median(released);
  print(
    `Load to first answer, median of ${rounds}`,
    milliseconds(median(ours)),
    milliseconds(median(released)),
    times(ratio),
    target('1×', ratio <= 1),
    target('0.5×', ratio <= 0.5),
  );
}
