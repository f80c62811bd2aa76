// Links: a figure's settings in a fragment such as `#walk?piece=zebra&move=100`.
import { SettingError, wrongValue } from './errors.ts';
import { maxFormulaLength } from './formula.ts';
import { isDefault, namesIn, readSettings, type Schema, writeSetting } from './schema.ts';

/** A figure as text, the way attributes hold it. */
export interface Link {
  kind: string;
  values: Record<string, string>;
}

export interface LinkReading extends Link {
  /** A sentence for each key that was skipped. */
  notices: string[];
}

/** The settings that a link may have, for each kind that it may name. */
export type LinkSchemas = Record<string, Schema<object>>;

const anyOf = (words: string[]): string => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);

/**
 * Whether a setting may hold a formula. In a table, `piece`, `start` and `board` may be formulas in its variable `k`.
 */
const isFormula = (kind: string, name: string): boolean =>
  ['choose', 'only', 'marked', 'highlight', 'terms', ...(kind === 'table' ? ['piece', 'start', 'board'] : [])].includes(
    name,
  );

/** Whether a setting's text may hold both spaces and pluses, so that a link must write its spaces as %20. */
const escapesSpaces = (kind: string, name: string): boolean =>
  ['marks', 'caption'].includes(name) || isFormula(kind, name);

/** Escapes a value for a link, but leaves commas and slashes, and the plus of a sum of leaps, easy to read. */
function encode(kind: string, name: string, value: string): string {
  const signs = escapesSpaces(kind, name) ? /[^\w.~!*'(),/:;-]+/g : /[^\w.~!*'(),/+ -]+/g;
  const text = value.replace(signs, encodeURIComponent).split(' ').join('+');
  // Markdown would take a bracket for the end of the link, and a mail program would drop a final full stop.
  return text.replace(/[()]|[.,;:!'*]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

/**
 * The percent escapes of spaces, of the signs in formulas and of characters beyond ASCII. Any other % is the remainder
 * operator, as in `n%10`.
 */
const codeInFormula = /%(0[9ad]|2[015689a-f]|3[a-e]|5[bde]|7c|[c-f][\da-f](%[89ab][\da-f])+)/gi;

function decode(name: string, text: string, kind = ''): string {
  try {
    // No formula begins with a remainder, so a %22 there is a quotation mark.
    if (isFormula(kind, name) && !text.startsWith('%22')) return text.replace(codeInFormula, decodeURIComponent);
    // In `players` a plus joins two leaps, which a space does not.
    const keepsPlus = name === 'players' || escapesSpaces(kind, name);
    return decodeURIComponent(keepsPlus ? text : text.replaceAll('+', ' '));
  } catch {
    throw wrongValue(name, text, 'has a broken % code, so the link may have been cut short');
  }
}

/**
 * Browsers leave these signs as they are typed, so their percent escapes show that a program escaped the whole formula.
 */
const codeFromProgram = /%(2[a-f]|3[abd]|5[bde]|7c)/i;

/** Refuses a formula, still escaped, in which a percent escape could also be a typed remainder, as in `n%21=0`. */
function refuseTypedRemainder(kind: string, name: string, text: string, schema: Schema<object>): void {
  if (codeFromProgram.test(text) || text.length > 3 * maxFormulaLength) return;
  const isLegal = (formula: string) =>
    !readSettings(schema, (asked) => (asked === name ? formula : null)).errors.length;
  const decoded = decode(name, text, kind).trim();
  const written = encode(kind, name, decoded);
  if (text === written && isLegal(decoded)) return;
  // A browser turns each typed space into %20, so those are tried one at a time, but for the pair around a sign.
  const loneSpaces = text.matchAll(/%20(?!(?:[^\w%]|%3[ce])+%20)/gi);
  const withRemainders = [
    text.replace(/%(?=09|2[15689])/g, ' mod '),
    ...Array.from(loneSpaces, ({ index }) => `${text.slice(0, index)} mod ${text.slice(index + 1)}`),
  ];
  const meant = withRemainders.find((one) => one !== text && isLegal(decode(name, one, kind)));
  if (!meant) return;
  // A space beside a sign would become another doubtful %20.
  const withMod = decode(name, meant, kind).replace(/ *([^\w ]) */g, '$1');
  const other = isLegal(decoded) ? `, or ${written} for “${decoded}”` : '';
  throw wrongValue(
    name,
    text,
    `has a % that may be a remainder or begin a code. Write ${withMod} for the remainder${other}`,
  );
}

/** Reads a fragment, with any punctuation that it ends in. */
function readAsGiven(fragment: string, schemas: LinkSchemas): LinkReading {
  // Some apps escape a link's punctuation, or append trackers with a second ? or an HTML ampersand.
  const whole = fragment.replace(/^#/, '');
  const [head = '', ...pairs] = (/^\w+%3f/i.test(whole) ? decode('link', whole) : whole).split(/&amp;|[?&]/);
  const kind = head.toLowerCase();
  if (!Object.hasOwn(schemas, kind)) {
    const beginnings = anyOf(Object.keys(schemas).map((name) => `#${name}`));
    throw wrongValue('link', `#${head}`, `names no puzzle. A link begins with ${beginnings}`);
  }
  const link: LinkReading = { kind, values: {}, notices: [] };
  for (const pair of pairs.filter(Boolean)) {
    const [key = '', ...rest] = pair.split('=');
    const name = decode('link', key).trim().toLowerCase();
    if (/^(utm_.*|fbclid|gclid)$/.test(name)) continue;
    if (!Object.hasOwn(schemas[kind] as object, name)) {
      link.notices.push(`The link’s “${name.slice(0, 40)}” is not a setting here, and was skipped.`);
      continue;
    }
    const text = rest.join('=');
    const value = decode(name, text, kind);
    if (isFormula(kind, name)) refuseTypedRemainder(kind, name, text, schemas[kind] as Schema<object>);
    if (name in link.values && link.values[name] !== value) {
      throw new SettingError(name, `${name} is given twice, with different values. Keep one of them.`);
    }
    link.values[name] = value;
  }
  return link;
}

/** Counts a link's wrong values and unknown keys. A link that cannot be read at all has infinitely many. */
function faultsIn(fragment: string, schemas: LinkSchemas): number {
  try {
    const { kind, values, notices } = readAsGiven(fragment, schemas);
    const { errors } = readSettings(schemas[kind] as Schema<object>, (name) => values[name]);
    return notices.length + errors.length;
  } catch (error) {
    if (error instanceof SettingError) return Infinity;
    throw error;
  }
}

/** The punctuation that a sentence may leave on the end of a link. */
const punctuation = /[.,;:!?)\]]{1,4}$/;

/** A closing bracket belongs to the link, and not to the sentence around it, if the link has the opening one. */
const leavesBracketOpen = (text: string): boolean => text.split(/[([]/).length > text.split(/[)\]]/).length;

/**
 * Reads a fragment such as `#name?key=value`. Values are left to the parser; a fragment that is no link throws.
 * Punctuation at its end is dropped only if that is what spoils it.
 */
export function readLink(fragment: string, schemas: LinkSchemas): LinkReading {
  const marks = punctuation.exec(fragment)?.[0].length ?? 0;
  let best = fragment;
  for (let dropped = 1; dropped <= marks; dropped++) {
    const shorter = fragment.slice(0, -dropped);
    if (leavesBracketOpen(shorter)) break;
    if (faultsIn(shorter, schemas) < faultsIn(best, schemas)) best = shorter;
  }
  return readAsGiven(best, schemas);
}

/** Adds settings to the end of a fragment. */
export function withValues(fragment: string, values: Link['values']): string {
  const [, kind = ''] = /#(\w+)/.exec(fragment) ?? [];
  const pairs = Object.entries(values).map(([name, value]) => `${name}=${encode(kind, name, value)}`);
  return pairs.length ? `${fragment}${fragment.includes('?') ? '&' : '?'}${pairs.join('&')}` : fragment;
}

export const writeLink = ({ kind, values }: Link): string => withValues(`#${kind}`, values);

/** The clean text of every setting that is not at its default. */
export function valuesOf<Settings>(schema: Schema<Settings>, settings: Settings): Record<string, string> {
  const changed = namesIn(schema).filter((name) => !isDefault(schema, settings, name));
  return Object.fromEntries(changed.map((name) => [name, writeSetting(schema, settings, name) ?? '']));
}

/** The word that a link begins with, even one that is damaged. */
export const nameInLink = (fragment: string): string | undefined => /^#(\w+)/.exec(fragment)?.[1]?.toLowerCase();
