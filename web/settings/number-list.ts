// Lists of whole numbers, as people paste them. A text's shape is decided first: a table with a heading, a table whose
// first column is an index, or a plain list. A text that fits two shapes is refused, with a way to write each.
import { refuse } from './errors.ts';
import { loneNumber, plainNumber, withBareExponents } from './numbers.ts';
import { tidy, unbracketed } from './text.ts';

/**
 * A b-file's comments begin with #, but so do a spreadsheet's errors, such as #N/A and #REF!, which must not be lost.
 */
const commentLine = /^[ \t\ufeff]*#(?!n\/a|[\w/]+[!?]|[\w/]{1,4}$).*/gim;
const groupedByNoBreakSpaces = /(?<![\d\u00a0])[1-9]\d{0,2}(\u00a0\d{3}){1,6}(?!\u00a0?\d)/g;
/** The OEIS's own format puts `%S A323714` before a line of terms, whose commas never group thousands. */
const oeisLine = /(?:^|\n)(?:%[stu] )?a\d{6}:? (.*)/g;
const closingDots = /,\s{0,2}(\.{3}|…)(?=[)\]}]?$)/;

const notANumber = 'is not a whole number. Remove it, or write it in digits alone';

/** A cell in quotation marks is one number, whatever commas or spaces it holds. */
function unquoted(cell: string): string {
  if (!/\d[,\s]\d/.test(cell)) return cell;
  const value = loneNumber(tidy(cell));
  return Number.isNaN(value) ? refuse(notANumber, cell) : String(value);
}

/**
 * Tidies a pasted list for `cellsOf`, and drops its comments. It takes the text as it was given, because tabs,
 * quotation marks and no-break spaces show where a number ends, and `tidy` alone would lose them.
 */
export function tidyList(given: string): string {
  const text = given.replace(commentLine, '');
  const isAllQuoted = /^"[^"]*"$/.test(text.trim());
  const delimited = (isAllQuoted ? text : text.replace(/"([^"\n]*)"/g, (_, cell) => unquoted(cell)))
    .replace(groupedByNoBreakSpaces, (number) => number.replaceAll('\u00a0', ''))
    .replaceAll('\t', ';');
  return withBareExponents(tidy(delimited))
    .replaceAll('+', ' ')
    .replace(closingDots, '')
    .replace(oeisLine, (_, terms: string) => `, ${terms.replaceAll(',', ', ')}`);
}

const hasCells = (line: string): boolean => /[^,; ]/.test(line);

const delimiterOf = (line: string): string => [';', ','].find((mark) => line.includes(mark)) ?? ' ';

/**
 * The cells of a line that hold something. Where semicolons split cells, a comma between digits is part of a number.
 */
const cellsOfLine = (line: string): string[] =>
  line.split(line.includes(';') ? /[; ]|,(?!\d)|(?<!\d),/ : /[, ]/).filter(Boolean);

/**
 * The cells under the heading `number`, as in Knightwalk's CSV files, or `a(n)`; nothing if there is no such heading.
 */
function headedColumn([heading = '', ...body]: string[]): string[] | undefined {
  const delimiter = delimiterOf(heading);
  const split = (line: string) => line.split(delimiter === ' ' ? / +/ : delimiter).map((cell) => cell.trim());
  const names = split(heading);
  const column = names.findIndex((name) => name === 'number' || name === 'a(n)');
  if (column < 0) return undefined;
  const width = names.findLastIndex(Boolean) + 1;
  return body.map((line) => {
    const cells = split(line);
    const fits = cells[column] && cells.length >= width && !cells.slice(width).some(Boolean);
    return fits ? (cells[column] as string) : refuse(`does not fit the heading ${heading}. Mend or remove it`, line);
  });
}

/** Whether a row's first cell is one more than that of the row above, as an index is. */
const countsOn = (rows: string[][], at: number): boolean =>
  plainNumber(rows[at]?.[0] ?? '') === plainNumber(rows[at - 1]?.[0] ?? '') + 1;

const isIndexed = (rows: string[][]): boolean =>
  rows.length > 1 && rows.every((row, at) => !at || (row.length === rows[0]?.length && countsOn(rows, at)));

const tableAdvice = (line: string): string =>
  cellsOfLine(line).length === 2
    ? `For a table of terms, put the heading n${delimiterOf(line)}a(n) above it`
    : 'For a table, keep only the column that you mean';
const listAdvice = 'For a list, put every number on one line, with a comma and a space between them';

const isInThousands = (digits: string): boolean => digits.length < 30 && /^[1-9]\d{0,2}([, ]\d{3})+$/.test(digits);

/** The one whole number that digits with commas or spaces may be, in thousands or with a decimal comma; else NaN. */
const asOneNumber = (digits: string): number =>
  isInThousands(digits) ? loneNumber(digits) : plainNumber(digits.replace(',', '.'));

/** A list whose numbers are padded to one width, such as `007 084`, has zeros in front that do not show thousands. */
const isPadded = (text: string): boolean => /^-?0\d/m.test(text);

/** Decides whether `mark` stands inside the text's numbers or between them, and takes it out if it is inside. */
function withoutGrouping(text: string, mark: ',' | ' '): string {
  const digitsAndMarks = new RegExp(`(?<![\\de^]|\\d\\.)\\d[\\d${mark}]*\\d(e\\d+)?`, 'g');
  const marked = (text.match(digitsAndMarks) ?? []).filter((digits) => digits.includes(mark));
  // Nobody lists 084 as a number of its own, so one such group shows that the mark groups thousands throughout.
  if (!isPadded(text) && marked.some((digits) => /[, ]0\d\d\b/.test(digits))) {
    const marks = mark === ',' ? 'commas' : 'spaces';
    return text.replace(digitsAndMarks, (digits) => {
      if (isInThousands(digits) || !digits.includes(mark)) return digits.replaceAll(mark, '');
      return refuse(`has ${marks} both in and between its numbers. Write each number without any`, digits);
    });
  }
  // The page writes a list as one line with spaces, so `10 120` must stay two numbers.
  const [first] = marked;
  if (!first || /^[-\d ]+$/.test(text)) return text;
  if (!marked.every((digits) => Number.isSafeInteger(asOneNumber(digits)))) return text;
  const lines = text.split('\n');
  const several = isIndexed(lines.map(cellsOfLine)) ? tableAdvice(lines[0] as string) : listAdvice;
  return refuse(`has two readings. For one number, write ${asOneNumber(first)}. ${several}`, first);
}

/** The cells of a single line. One such as `1 2084, 2 2720` may be a table whose line ends were lost. */
function listOnLine(line: string): string[] {
  const groups = line.split(/;|, /).filter(hasCells);
  const width = cellsOfLine(groups[0] ?? '').length;
  if (groups.length > 1 && width > 1 && groups.every((group) => cellsOfLine(group).length === width)) {
    refuse(`has two readings. For a table, give each row a line of its own. ${listAdvice}`, groups[0]);
  }
  return cellsOfLine(line);
}

/** The terms of a table with an index, or else the cells of a list that takes several lines. */
function listOnLines(lines: string[]): string[] {
  const rows = lines.map(cellsOfLine);
  const [first = [], second = []] = rows;
  const widthAt = (at: number) => rows[at]?.length ?? 0;
  // A b-file has two columns and a walk's CSV four. Two rows may count up by chance, unless they begin the table.
  const isTable = [2, 4].includes(first.length) && isIndexed(rows) && (rows.length > 2 || Number(first[0]) <= 1);
  if (isTable) return rows.map((row) => row[1] as string);
  const indexAt = rows.findIndex((row, at) => countsOn(rows, at + 1) && Math.max(row.length, widthAt(at + 1)) > 1);
  const isWrapped = first.length > 2 && lines.every((line, at) => line.endsWith(',') === at < lines.length - 1);
  const hasColumns = first.length > 1 && first.length === second.length && !isWrapped;
  if (indexAt < 0 && !hasColumns) return rows.flat();
  const line = lines.find((_, at) => widthAt(at) > 1) as string;
  return refuse(`has two readings. ${tableAdvice(line)}. ${listAdvice}`, line);
}

/**
 * The texts of a list's numbers, in order. It takes what `tidyList` gives, and the caller reads and checks each text.
 */
export function cellsOf(list: string): string[] {
  const lines = unbracketed(list)
    .split('\n')
    .map((line) => line.trim())
    .filter(hasCells);
  const column = headedColumn(lines);
  if (column) return column;

  const text = lines.join('\n');
  const [word] = /(?<![^\n,; ])(?!-?\d)[^\n,; ]+/.exec(text) ?? [];
  if (word) refuse(notANumber, word);
  const plain = withoutGrouping(withoutGrouping(text, ','), ' ');
  const [strayZero] = /(?<!\d)\d+[, ]{1,2}0\d+/.exec(plain) ?? [];
  if (strayZero && !isPadded(plain)) {
    refuse('may be one number or two. Write whole numbers, with no zeros in front', strayZero);
  }
  return lines.length > 1 ? listOnLines(plain.split('\n')) : listOnLine(plain);
}
