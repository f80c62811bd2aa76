import { alternate, type Build, type Reading, type Rounds, type Trial, unlessUnsupported } from './measure.ts';

export const count = (value: number): string => Math.round(value).toLocaleString('en-US');
export const megabytes = (bytes: number): string => `${count(bytes / 1e6)} MB`;
export const milliseconds = (ms: number): string => `${ms < 20 ? ms.toFixed(1) : count(ms)} ms`;
const percent = (share: number): string => `${count(100 * share)}%`;
const times = (ratio: number): string => `${ratio < 20 ? ratio.toFixed(ratio < 2 ? 2 : 1) : count(ratio)}×`;

/** One line of a table. Its trials are made afresh for each build. */
export interface Row {
  name: string;
  trial(build: Build): Trial;
  /** What the row is measured against in the same run. It needs a name unless the table's heading describes it. */
  baseline?: { name?: string; trial(build: Build): Trial };
  /** How the row's figures are written, if they are not milliseconds. */
  format?(value: number): string;
}

export interface Table {
  title: string;
  /** The headings of the rows' names and of their figures. */
  headings: [name: string, figure: string];
  /** The headings of the baselines and of the ratios, and how a ratio is found. A table with no baselines has none. */
  baselines?: { headings: [baseline: string, ratio: string]; ratio(figure: number, baseline: number): number };
  rounds: Rounds;
  rows: Row[];
}

/** The columns for rows that are set beside an easier case of the same work. */
export const besideEasierCase: Table['baselines'] = {
  headings: ['Beside', 'Ratio'],
  ratio: (figure, baseline) => figure / baseline,
};

const printLine = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`.replaceAll('  ', ' '));

async function cellsOf({ baselines, rounds }: Table, row: Row, build: Build, against?: Build): Promise<string[]> {
  const { name, format = milliseconds } = row;
  // The baseline runs first, since a native one gives the answer that the others are checked against.
  const trials = {
    baseline: row.baseline?.trial(build),
    own: row.trial(build),
    other: against && unlessUnsupported(row.trial(against), `${against.name} cannot run “${name}”`),
  };
  const { baseline, other, ...readings } = await alternate(trials, rounds);
  const own = readings.own as Reading;

  const withNoise = ({ least, noise }: Reading) => `${format(least)} (+${percent(noise)})`;
  const write = (reading: Reading) => (against && rounds.count > 1 ? withNoise(reading) : format(reading.least));
  const cells = [name, write(own)];
  if (other)
    cells.push(
      ...(Number.isNaN(other.least) ? ['n/a', ''] : [write(other), other.least ? times(own.least / other.least) : '']),
    );
  if (baselines && baseline) {
    const label = row.baseline?.name ? `${row.baseline.name}: ` : '';
    cells.push(label + format(baseline.least), times(baselines.ratio(own.least, baseline.least)));
  } else if (baselines) {
    cells.push('', '');
  }
  return cells;
}

/** Measures a table and prints it as Markdown, a row at a time. `against` adds two columns for another build. */
export async function printTable(table: Table, build: Build, against?: Build): Promise<void> {
  const comparison = against ? [against.name, `÷ ${against.name}`] : [];
  const headings = [...table.headings, ...comparison, ...(table.baselines?.headings ?? [])];
  console.log(`\n### ${table.title}\n`);
  printLine(headings);
  console.log(`${'|---'.repeat(headings.length)}|`);
  for (const row of table.rows) {
    try {
      printLine(await cellsOf(table, row, build, against));
    } catch (cause) {
      throw new Error(`The row “${row.name}” failed.`, { cause });
    }
  }
}
