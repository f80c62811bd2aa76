import { SettingError, wrongValue } from './errors.ts';
import { isDefault, namesIn, readSettings, type Schema, writeSetting } from './schema.ts';

/** A figure as text, the way attributes hold it. */
export interface Link {
  kind: string;
  values: Record<string, string>;
}

export interface LinkReading extends Link {
  /** What was skipped, in sentences. */
  notices: string[];
}

/** The settings that a link may have, for each kind that it may name. */
export type LinkSchemas = Record<string, Schema<object>>;

const anyOf = (words: string[]): string => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);

/** A table may have a formula wherever it may have `k`. */
const isFormula = (kind: string, name: string): boolean =>
  ['choose', 'only', 'terms', ...(kind === 'table' ? ['piece', 'start', 'board'] : [])].includes(name);

/** Whether a plus is a plus there, and not a space. */
const isVerbatim = (kind: string, name: string): boolean => name === 'marks' || isFormula(kind, name);

/** The codes of spaces, of the signs in formulas and of characters beyond ASCII. Any other % is a remainder: `n%10`. */
const codeInFormula = /%(0[9ad]|2[015689a-f]|3[a-e]|5[bde]|7c|[c-f][\da-f](%[89ab][\da-f])+)/gi;

function decode(name: string, text: string, kind = ''): string {
  try {
    if (!isFormula(kind, name)) return decodeURIComponent(isVerbatim(kind, name) ? text : text.replaceAll('+', ' '));
    // No formula begins with a remainder, so a %22 there is a quotation mark.
    return text.startsWith('%22') ? decodeURIComponent(text) : text.replace(codeInFormula, decodeURIComponent);
  } catch {
    throw wrongValue(name, text, 'has a broken % code, so the link may have been cut short');
  }
}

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
    const value = decode(name, rest.join('='), kind);
    if (name in link.values && link.values[name] !== value) {
      throw new SettingError(name, `${name} is given twice, with different values. Keep one of them.`);
    }
    link.values[name] = value;
  }
  return link;
}

/** How much is wrong or doubtful in a link. */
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

/** What a sentence may leave on the end of a link. */
const punctuation = /[.,;:!?)\]]{1,4}$/;

/**
 * Reads a fragment such as `#name?key=value`. Values are left to the parser; a link that is no link throws. Punctuation
 * at its end is dropped only if that is what spoils it.
 */
export function readLink(fragment: string, schemas: LinkSchemas): LinkReading {
  const marks = punctuation.exec(fragment)?.[0].length ?? 0;
  let best = fragment;
  for (let dropped = 1; dropped <= marks; dropped++) {
    const shorter = fragment.slice(0, -dropped);
    if (faultsIn(shorter, schemas) < faultsIn(best, schemas)) best = shorter;
  }
  return readAsGiven(best, schemas);
}

/**
 * Commas and slashes stay. Unless it `isVerbatim`, so does the + of a sum: the parser reads it, or the space that it
 * turns into, alike.
 */
function encode(kind: string, name: string, value: string): string {
  const signs = isVerbatim(kind, name) ? /[^\w.~!*'(),/:;-]+/g : /[^\w.~!*'(),/+ -]+/g;
  const text = value.replace(signs, encodeURIComponent).split(' ').join('+');
  // A mail program would take the last of these for the end of a sentence, and Markdown a bracket for the end of the link.
  return text.replace(/[()]|[.,;:!'*]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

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
