/** Thrown by a field, which knows what is wrong but not the name that it is read under. */
export class Refusal {
  constructor(
    readonly problem: string,
    /** The entry at fault, where the value is a list. */
    readonly entry?: string,
  ) {}
}

export function refuse(problem: string, entry?: string): never {
  throw new Refusal(problem, entry);
}

export const formatCount: (count: number | bigint) => string = new Intl.NumberFormat('en-US').format;

export const counted = (count: number | bigint, noun: string): string =>
  `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Undoes what keyboards and word processors do to text. A thin space only ever groups thousands.
 * Not NFKC, which would turn 10² into 102.
 */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\p{Cf}"“”‘’]/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/(\d)[\u2009\u202f](?=\d{3}\b)/g, '$1')
    .replace(/[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .toLowerCase()
    .trim();
}

/** Room for the longest list allowed, with as many repeats again. */
const mostEntries = 400_000;
/** Ends the text of a list that was too long to write out. */
export const cutShort = ', …]';

/** The text form of a natural value. Brackets keep the pairs of a list apart. */
export function textOf(value: unknown, depth = 0): string {
  // Writing out a number takes time that grows faster than its digits.
  if (typeof value === 'bigint' && BigInt.asIntN(2 ** 18, value) !== value) return '{…}';
  if (typeof value !== 'object' || !value) return String(value);
  // Nothing goes deeper than players, their leaps, and the parts of those.
  if (!(Symbol.iterator in value) || depth > 2) return '{…}';
  const entries: unknown[] = [];
  for (const entry of value as Iterable<unknown>) {
    if (entries.push(entry) > mostEntries) return `[${textOf(entries[0], depth + 1)}${cutShort}`;
  }
  return `[${entries.map((entry) => textOf(entry, depth + 1)).join(', ')}]`;
}

/** Takes off the brackets around a whole value. */
export const unbracketed = (text: string): string => text.replace(/^[([{]|[)\]}]$/g, '').trim();

/** A whole number with no separators: `12`, `-3`, `12.0`, `1e6`, `10^12`. NaN for anything else. */
export function plainNumber(text: string): number {
  const digits = text.replace(/^10\^/, '1e');
  // In much of the world 2.000 is two thousand.
  const isNumber = /^[+-]?\d+(\.0+|(\.\d+)?e\+?\d+)?$/.test(digits) && !/^[+-]?\d{1,3}\.000$/.test(digits);
  const value = isNumber ? Number(digits) : Number.NaN;
  // Adding 0 turns -0 into 0.
  return value === Math.floor(value) ? value + 0 : Number.NaN;
}

/** A whole number that stands alone, and so may be grouped in thousands. NaN for anything else. */
export function loneNumber(text: string): number {
  const grouped = /^[+-]?[1-9]\d{0,2}([,_']| +)\d{3}(\1\d{3})*$/.test(text);
  // A link turns the + of 1e+6 into a space.
  return plainNumber(grouped ? text.replace(/[,_' ]/g, '') : text.replace('e ', 'e'));
}

/** As `loneNumber`, or a number with a decimal point or comma: `0.5`, `.5`, `1,5`. */
export function loneDecimal(text: string): number {
  // 1,500 is in thousands, and 2.000 may be.
  const isDecimal = /^(\d*\.\d+|\d+,\d\d?|[\d.]+e-\d+)$/.test(text) && !/^[1-9]\d{0,2}\.000$/.test(text);
  return isDecimal ? Number(text.replace(',', '.')) : loneNumber(text);
}

export function wholeNumber(text: string, least: number, most: number): number {
  const value = loneNumber(text);
  return value >= least && value <= most
    ? value
    : refuse(`is not a whole number from ${least} to ${formatCount(most)}`);
}

/** Takes the plus out of 1e+6, so that every plus left parts two entries of a list. */
export const withBareExponents = (text: string): string => text.replace(/(\de)\+/g, '$1');

/**
 * The words and pairs of a list, in order. Two numbers make a pair unless a bracket, a semicolon or a line end comes
 * between them; a number left over is given as a word, for the caller to refuse.
 */
export function* entriesOf(text: string): Generator<string | [number, number]> {
  let first = '';
  for (const [token] of `${withBareExponents(text)};`.matchAll(/[()[\]{};\n]|[^()[\]{};\n ,+]+/g)) {
    // 000 is part of a number in thousands, which cannot be told from a pair here.
    const isNumber = !Number.isNaN(plainNumber(token)) && !/^0\d\d$/.test(token);
    if (first) yield isNumber ? [plainNumber(first), plainNumber(token)] : first;
    if (!isNumber && !'()[]{};\n'.includes(token)) yield token;
    first = isNumber && !first ? token : '';
  }
}

/** The two numbers of `3,4`, `(3, 4)`, `3 4` or `1,000; 2,000`, if that is all there is. */
export function lonePair(text: string): [number, number] | undefined {
  for (const separator of [';', ', ', /[\s,]+/]) {
    const [x = Number.NaN, y = Number.NaN, extra] = unbracketed(text)
      .split(separator, 3)
      .map((part) => (/^0\d\d$/.test(part) ? Number.NaN : loneNumber(part.trim())));
    if (extra === undefined && !Number.isNaN(x + y)) return [x, y];
  }
  return undefined;
}
