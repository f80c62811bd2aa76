// Plain text: how a setting's text is cleaned before it is read, and how counts are written in sentences.

export const formatCount: (count: number | bigint) => string = new Intl.NumberFormat('en-US').format;

export const counted = (count: number | bigint, noun: string): string =>
  `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Undoes what keyboards and word processors do to text. A thin space between digits only ever groups thousands, so it
 * is dropped. Unicode's NFKC would do much of this, but it would turn 10² into 102.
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

/** The most entries of an array that are written out: room for the longest list allowed, and for repeats in it. */
const mostEntries = 400_000;
/** The ending by which `textOf` tells the parser that a list had more entries than that. */
export const cutShort = ', and too many more]';

/** The text of a value that a script gave, such as `8` or `[3, 4]`. Brackets keep the pairs of a list apart. */
export function textOf(value: unknown, depth = 0): string {
  // A huge bigint would take seconds to write out, and no setting accepts one.
  if (typeof value === 'bigint' && BigInt.asIntN(2 ** 18, value) !== value) return '{…}';
  if (typeof value !== 'object' || !value) return String(value);
  // No setting nests deeper than `players`, whose pieces hold leaps, which hold numbers.
  if (!(Symbol.iterator in value) || depth > 2) return '{…}';
  const entries: unknown[] = [];
  for (const entry of value as Iterable<unknown>) {
    if (entries.push(entry) > mostEntries) return `[${textOf(entries[0], depth + 1)}${cutShort}`;
  }
  return `[${entries.map((entry) => textOf(entry, depth + 1)).join(', ')}]`;
}

/** Takes off the brackets around a whole value. */
export const unbracketed = (text: string): string => text.replace(/^[([{]|[)\]}]$/g, '').trim();
