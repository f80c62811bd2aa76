// Lists of square numbers as people paste them: plain, grouped in thousands, or copied from a b-file or a table.
import { refuse } from './errors.ts';
import { loneNumber, plainNumber, withBareExponents } from './numbers.ts';
import { unbracketed } from './text.ts';

/** A number, and the text that it was read from. */
export type Entry = [value: number, text: string];

const inThousands = /^[1-9]\d{0,2}( +\d{3})+$/;
const joined = (text: string): string => text.replaceAll(' ', '');

/** The lines that hold something. A b-file's comments begin with #. */
const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));

const cellsOf = (text: string): string[] => text.split(/[\n;+]|, /).map((cell) => cell.trim().replace(/,$/, ''));

/** The terms of a b-file, or of a walk's CSV: rows whose first column counts up, with the term in the second. */
function termsIn(lines: string[]): string[] | undefined {
  const hasHeader = lines[0]?.startsWith('move,number') ?? false;
  const body = lines.slice(hasHeader ? 1 : 0);
  const first = Number.parseInt(body[0] ?? '', 10);
  const terms: string[] = [];
  for (const line of body) {
    const [, index, term] = /^(\d+)(?: +|,)([1-9]\d*|0)(?:,-?\d+,-?\d+)?$/.exec(line) ?? [];
    if (!term || Number(index) !== first + terms.length) return undefined;
    terms.push(term);
  }
  if (hasHeader) return terms;
  const mayBeThousands = body.every((line) => inThousands.test(line));
  // A few rows from the middle of a b-file look like any list, and keep that meaning.
  if (terms.length < 2 || (first > 1 && (terms.length === 2 || mayBeThousands))) return undefined;
  const [line = ''] = body;
  if (mayBeThousands) {
    refuse(`has two readings. Write ${joined(line)} for one square, or only ${terms[0]} for a b-file’s term`, line);
  }
  return terms;
}

/** A group such as the 084 of 2 084 is no number of its own, unless the whole list is padded with zeros. */
const groupsThousands = (cells: string[]): boolean =>
  cells.some((cell) => /\d +0\d\d\b/.test(cell)) && !cells.some((cell) => /^0\d/.test(cell));

function* plainEntries(cell: string): Generator<Entry> {
  for (const [run] of cell.matchAll(/[^ ]+/g)) {
    const parts = run.split(',').filter(Boolean);
    if (parts.length > 1 && parts.every((part, index) => (index ? /^\d{3}$/ : /^\d{1,3}$/).test(part))) {
      refuse(`has two readings. Write ${parts.join('')} for one square, or put a space after each comma`, parts.join());
    }
    for (const part of parts) yield [plainNumber(part), part];
  }
}

/** Takes tidied text. What is not a whole number is given as NaN, for the caller to refuse. */
export function* numbersIn(text: string): Generator<Entry> {
  const list = unbracketed(withBareExponents(text));
  const [place] = /[([] *-?\d{1,10}[, ]+-?\d{1,10} *[)\]]/.exec(text) ?? [];
  if (place && (place !== text || place.includes('-'))) refuse('is a place. Give its square’s number', place);
  const lines = linesOf(list);
  const cells = termsIn(lines) ?? cellsOf(lines.join('\n'));
  const isGrouped = groupsThousands(cells);
  for (const cell of cells) {
    if (!isGrouped || !/ \d{3}\b/.test(cell)) yield* plainEntries(cell);
    else if (cell.length < 30 && inThousands.test(cell)) yield [loneNumber(cell), cell];
    else
      refuse('has two readings, as its spaces may group thousands or part numbers. Put a comma between numbers', cell);
  }
}

/** Refuses tidied text that `numbersIn` reads as several numbers, but that looks like a place, thousands or a b-file. */
export function doubtNumbers(text: string): void {
  const [, x, y] = /^\( *(\d+)[, ]+(\d+) *\)$/.exec(text) ?? [];
  if (x) {
    refuse(
      `has two readings. Write ${x}, ${y} for two squares’ numbers; for the place x=${x}, y=${y}, give its number`,
    );
  }
  const lines = linesOf(text);
  const cells = cellsOf(text).filter(Boolean);
  // On a single line, a space between numbers is how the field itself writes its list.
  if (cells.length < 2 || groupsThousands(cells) || termsIn(lines)) return;
  const spaced = cells.filter((cell) => cell.includes(' '));
  const [cell] = spaced;
  if (cell && spaced.every((one) => one.length < 30 && inThousands.test(one))) {
    refuse(
      `has two readings. Write ${joined(cell)} for one square, or ${cell.split(/ +/).join(', ')} for several`,
      cell,
    );
  }
  const rows = lines.map((line) => /^(\d+) +(\d+)$/.exec(line));
  const [row, next] = rows;
  if (row && next && rows.every(Boolean) && Number(next[1]) === Number(row[1]) + 1) {
    refuse(
      `has two readings. Write only ${row[2]} for a b-file’s term, or ${row[1]}, ${row[2]} for both squares`,
      row[0],
    );
  }
}
