// Single numbers, pairs and other short groups of numbers, in the ways that people write them. All take tidied text.
import { refuse } from './errors.ts';
import { formatCount, unbracketed } from './text.ts';

/** Reads a whole number with no separators, such as `-3`, `12.0`, `1e6` or `10^12`. Anything else is NaN. */
export function plainNumber(text: string): number {
  const digits = text.replace(/^10\^/, '1e');
  // In much of the world 2.000 is two thousand, so it is not read as 2.
  const isNumber = /^[+-]?\d+(\.0+|(\.\d+)?e\+?\d+)?$/.test(digits) && !/^[+-]?\d{1,3}\.000$/.test(digits);
  const value = isNumber ? Number(digits) : Number.NaN;
  // Adding 0 turns -0 into 0.
  return value === Math.floor(value) ? value + 0 : Number.NaN;
}

/** Reads a whole number that stands alone, and so may be grouped in thousands. Anything else is NaN. */
export function loneNumber(text: string): number {
  const grouped = /^[+-]?[1-9]\d{0,2}([,_']| +)\d{3}(\1\d{3})*$/.test(text);
  // A link turns the + of 1e+6 into a space.
  return plainNumber(grouped ? text.replace(/[,_' ]/g, '') : text.replace('e ', 'e'));
}

/** Reads what `loneNumber` does, or a number with a decimal point or comma, such as `.5` or `1,5`. */
export function loneDecimal(text: string): number {
  // 1,500 is read as thousands. 2.000 may be thousands too, so it is left for `loneNumber` to turn down.
  const isDecimal = /^-?(\d*\.\d+|\d+,\d\d?|[\d.]+e-\d+)$/.test(text) && !/^-?[1-9]\d{0,2}\.000$/.test(text);
  return isDecimal ? Number(text.replace(',', '.')) : loneNumber(text);
}

/** Reads a whole number from `least` to `most`, and refuses anything else. */
export function wholeNumber(text: string, least: number, most: number): number {
  const value = loneNumber(text);
  return value >= least && value <= most
    ? value
    : refuse(`is not a whole number from ${least} to ${formatCount(most)}`);
}

/** Takes the plus out of 1e+6, so that any plus that is left stands between two entries of a list. */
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

/** The two numbers of `3,4`, `(3, 4)`, `3 4` or `1,000; 2,000`; nothing if the text holds anything else. */
export function lonePair(text: string): [number, number] | undefined {
  for (const separator of [';', ', ', /[\s,]+/]) {
    const [x = Number.NaN, y = Number.NaN, extra] = unbracketed(text)
      .split(separator, 3)
      .map((part) => (/^0\d\d$/.test(part) ? Number.NaN : loneNumber(part.trim())));
    if (extra === undefined && !Number.isNaN(x + y)) return [x, y];
  }
  return undefined;
}

/**
 * Reads a few decimals, such as a camera's. `build` gives nothing for numbers that are not legal. A comma or a space
 * may stand inside a number as well as between two, as in `0, 0, 1,000`, so text that is legal both ways is refused.
 */
export function readDecimals<Value>(text: string, build: (numbers: number[]) => Value | undefined): Value | undefined {
  const list = unbracketed(text);
  const apart = list
    .split(/[\s,;]+/)
    .map((part) => (/^[+-]?\d*\.?\d+(e[+-]?\d+)?$/.test(part) ? Number(part) : Number.NaN));
  const grouped = list.replace(/(?<=\d)[, ](?=0\d\d\b)/g, '');
  const separator = [/[;\n]/, /, /, / +/].find((sign) => sign.test(grouped)) ?? ',';
  const together = grouped.split(separator).map((part) => loneDecimal(part.trim()));
  const [first, second] = [apart, together].map((numbers) => (numbers.some(Number.isNaN) ? undefined : build(numbers)));
  if (first && second && apart.length !== together.length) {
    refuse(`has two readings. Write ${together} for ${together.length} numbers, or ${apart} for ${apart.length}`);
  }
  return first ?? second;
}
