// A table's settings are a walk's, with k in some of them, and `each`: the values of k. People type those as `1..1000`,
// `1 to 1,000`, `2, 3, 5, 7` or `1..10, 20..30`, or paste a b-file.

import { refuse, SettingError, wrongValue } from '../../settings/errors.ts';
import { maxListLength } from '../../settings/fields.ts';
import { cellsOf, tidyList } from '../../settings/number-list.ts';
import { loneNumber } from '../../settings/numbers.ts';
import type { Field, Schema } from '../../settings/schema.ts';
import { formatCount } from '../../settings/text.ts';
import { type WalkQuestion, walkQuestionSchema } from '../walk/schema.ts';
import {
  boardTemplate,
  chooseTemplate,
  numberTemplate,
  onlyTemplate,
  pieceTemplate,
  Template,
  type TemplateReader,
} from './template.ts';

const maxRows = 100_000;
export const eachExample = 'a range such as 1..1000, or a list such as 2, 3, 5, 7';

type Range = [first: number, last: number];

/** Three dots, or two that stand apart from a number, may mean "and so on", as in `2, 4, ..., 20`. */
const ellipsis = /[,;\s]{0,3}(?:\.{3}|…)[,;\s]{0,3}|[, ]{1,2}\.\.[, ]{0,2}|\.\.[, ]{1,2}/g;
/** A dash makes a range only after a digit, and not where it looks like the sign of the next number. */
const dashOrColon = /(?<=\d)(?:[-:]| [-:] )(?=-?\d)/g;
/** The start of two entries such as `1: 5` and `2: 7`, which may be ranges or a table's rows. */
const twoLabelledRows = /(?<![\d-])(-?\d+)(?:: ?|-| [-:] )(-?\d+)[\n,; ]+(-?\d+)(?::|-| [-:] )/;

/** Writes every range with `..`, or with `...` where its dots may continue a pattern. */
function withPlainRanges(text: string): string {
  const [row, index, term, nextIndex] = twoLabelledRows.exec(text) ?? [];
  if (row && Number(nextIndex) === Number(index) + 1) {
    const asTable = `For a table of terms, write its rows as ${index} ${term}`;
    refuse(`has two readings. For ranges, write them as ${index}..${term}. ${asTable}`);
  }
  return (
    text
      // In Haskell `2,4..20` counts in twos.
      .replace(/^(\[?\d+,\d+)\.\.(?=\d+\]?$)/, '$1...')
      .replace(ellipsis, '...')
      .replace(dashOrColon, '..')
      .replace(/ {1,9}to {1,9}/g, '..')
  );
}

function readRange(cell: string): Range {
  const ends = cell.split(/\.{2,3}/, 3).map(loneNumber);
  if (ends.length > 2 || ends.some(Number.isNaN)) refuse(`is not a range or a whole number. Use ${eachExample}`, cell);
  if (!ends.every(Number.isSafeInteger)) refuse('is too large. Use numbers within ±2^53', cell);
  const [first = 0, last = first] = ends;
  if (last < first) refuse(`runs backwards. Write ${last}..${first}`, cell);
  return [first, last];
}

function readEach(given: string): number[] {
  const cells = cellsOf(withPlainRanges(tidyList(given).replace(/^(k *(=|in) *)?(from +)?/, '')));
  const values: number[] = [];
  for (const [at, cell] of cells.entries()) {
    const [first, last] = readRange(cell);
    if (cell.includes('...')) {
      // A number beside the dots shows the pattern's step, and only a step of one is read.
      const steps = [first - loneNumber(cells[at - 1] ?? ''), loneNumber(cells[at + 1] ?? '') - last];
      if (steps.some((step) => step !== 1 && !Number.isNaN(step))) {
        const inSteps = 'For other steps, put a formula such as 2*k where k stands';
        refuse(`has two readings. To count in ones, write ${first}..${last}. ${inSteps}`, cell);
      }
    }
    if (values.length + (last - first) >= maxRows) refuse(`is too many rows. Use up to ${formatCount(maxRows)}`);
    for (let k = first; k <= last; k++) values.push(k);
  }
  return values.length ? values : refuse(`has no numbers. Use ${eachExample}`);
}

/** Three or more consecutive values are written as a range. */
function writeEach(values: number[]): string {
  const runs: Range[] = [];
  for (const k of values) {
    const run = runs.at(-1);
    if (run?.[1] === k - 1) run[1] = k;
    else runs.push([k, k]);
  }
  return runs
    .map(([first, last]) => (last > first ? [first, last].join(last > first + 1 ? '..' : ', ') : first))
    .join(', ');
}

export const eachField: Field<number[], unknown> = {
  maxLength: maxListLength,
  isVerbatim: true,
  initial: () => [],
  read: readEach,
  write: writeEach,
};

const readers = {
  piece: pieceTemplate,
  choose: chooseTemplate,
  only: onlyTemplate,
  board: boardTemplate,
  start: numberTemplate,
} satisfies Partial<Record<keyof WalkQuestion, TemplateReader>>;

/** The settings in which k may stand. */
export type Varied = keyof typeof readers;

export type TableQuestion = { each: number[] } & Omit<WalkQuestion, Varied> & {
    [Name in Varied]: WalkQuestion[Name] | Template;
  };

function allowingK(name: Varied): Field<unknown, WalkQuestion> {
  const field: Field<unknown, WalkQuestion> = walkQuestionSchema[name];
  return {
    ...field,
    read: (text, settings) => readers[name](text) ?? field.read(text, settings),
    write: (value, settings) =>
      value instanceof Template ? value.text : (field.write?.(value, settings) ?? String(value)),
  };
}

const variedNames = Object.keys(readers) as Varied[];

export const tableSchema = {
  each: eachField,
  ...walkQuestionSchema,
  ...Object.fromEntries(variedNames.map((name) => [name, allowingK(name)])),
} as unknown as Schema<TableQuestion>;

/** The settings that have k in them. */
export const templatesOf = (table: TableQuestion): [name: Varied, template: Template][] =>
  variedNames.flatMap((name) => {
    const value = table[name];
    return value instanceof Template ? [[name, value]] : [];
  });

/** Gives the error of settings that are each valid, but do not make a table together. */
export function missingFrom(table: TableQuestion): SettingError | undefined {
  if (!table.each.length) return new SettingError('each', `each is missing. Give ${eachExample}.`);
  if (templatesOf(table).length) return undefined;
  return wrongValue(
    'each',
    eachField.write?.(table.each, table) ?? '',
    'gives values to k, but no setting uses k. Put k in start, piece, board, choose or only',
  );
}
