// The values of k, as people type them: `1..1000`, `1 to 1,000`, `2, 3, 5, 7`, `1..10, 20..30`, or a pasted b-file.

import { refuse } from '../../../settings/errors.ts';
import { maxListLength } from '../../../settings/fields.ts';
import { numbersIn } from '../../../settings/number-list.ts';
import { loneNumber, withBareExponents } from '../../../settings/numbers.ts';
import type { Field } from '../../../settings/schema.ts';
import { formatCount, unbracketed } from '../../../settings/text.ts';

const maxRows = 100_000;
export const eachExample = 'a range such as 1..1000, or a list such as 2, 3, 5, 7';

type Range = [first: number, last: number];

/** A dash makes a range only after a digit, and not where it looks like the sign of the next number. */
const rangeSign = /(?:, *)?(?:\.{2,3}|…)(?: *,)?| to |:|(?<=\d)-|(?<=\d) - /g;
const numberInThousands = /(?<![\d,])[1-9]\d{0,2}(,\d{3})+(?!,?\d)/g;

function whole(value: number, entry: string): number {
  if (Number.isNaN(value)) refuse(`is not a whole number. Use ${eachExample}`, entry);
  if (!Number.isSafeInteger(value)) refuse('is too large. Use numbers within ±2^53', entry);
  return value;
}

/** 1,000 is one number, since nobody lists 000. But 100,200 may be two. */
function ungrouped(number: string): string {
  const joined = number.replace(/(?<=\d)[, ]+/g, '');
  if (joined === number || /[, ]0/.test(number)) return joined;
  return refuse(`has two readings. Write ${joined} for one number, or put a comma and a space between two`, number);
}

function withoutThousands(text: string): string {
  const plain = text.replace(numberInThousands, ungrouped);
  if (/\d,0\d\d\b/.test(plain)) refuse('has commas both in and between its numbers. Write each number without any');
  return plain;
}

function rangeIn(entry: string): Range {
  const ends = entry.split('..').map((end) => loneNumber(end.trim()));
  if (ends.length > 2 || ends.some(Number.isNaN)) refuse(`is not a range or a whole number. Use ${eachExample}`, entry);
  const [first = 0, last = first] = ends.map((end) => whole(end, entry));
  if (last < first) refuse(`runs backwards. Write ${last}..${first}`, entry);
  return [first, last];
}

/** In 1, 3, ..., 99 the dots stand for a pattern, which is only known here if it counts in ones. */
function refuseSteps(text: string): void {
  const [pattern, before, last] = /(-?\d{1,16}), ?(-?\d{1,16}), ?(?:\.{2,3}|…)/.exec(text) ?? [];
  if (pattern && Number(last) - Number(before) !== 1) {
    refuse('does not count in ones. Use a range, and a formula such as 2*k+1 where k stands', pattern);
  }
}

function* rangesIn(given: string): Generator<Range> {
  const text = withBareExponents(unbracketed(given.replace(/^(k *(=|in) *)?(from +)?/, '')));
  // A b-file's comments may hold anything.
  const plain = text.replace(/ +/g, ' ').replace(/^ ?#.*/gm, '');
  const marked = plain.replace(rangeSign, '..').replace(/ ?\.\. ?/g, '..');
  if (!marked.includes('..')) {
    for (const [value, entry] of numbersIn(withoutThousands(plain))) yield [whole(value, entry), value];
    return;
  }
  refuseSteps(plain);
  for (const cell of marked.split(/[\n;]|, /).map((one) => one.trim())) {
    const ends = cell.split('..');
    const isOneRange = ends.length === 2 && !ends.map(loneNumber).some(Number.isNaN);
    yield* (isOneRange ? [ends.map(ungrouped).join('..')] : withoutThousands(cell).split(/[ ,]+/).filter(Boolean)).map(
      rangeIn,
    );
  }
}

function readEach(text: string): number[] {
  const values: number[] = [];
  for (const [first, last] of rangesIn(text)) {
    if (values.length + (last - first) >= maxRows) refuse(`is too many rows. Use up to ${formatCount(maxRows)}`);
    for (let k = first; k <= last; k++) values.push(k);
  }
  return values.length ? values : refuse(`has no numbers. Use ${eachExample}`);
}

/** Three or more in a row are written as a range. */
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
  initial: () => [],
  read: readEach,
  write: writeEach,
};
