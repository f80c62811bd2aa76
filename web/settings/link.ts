import { SettingError, wrongValue } from './errors.ts';
import { isDefault, namesIn, type Schema, writeSetting } from './schema.ts';

/** A figure as text, the way attributes hold it. */
export interface Link {
  kind: string;
  values: Record<string, string>;
}

export interface LinkReading extends Link {
  /** What was skipped, in sentences. */
  notices: string[];
}

/** The keys that a link may have, for each kind that it may name. */
export type LinkKeys = Record<string, string[]>;

const anyOf = (words: string[]): string => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);

function decode(name: string, text: string): string {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    throw wrongValue(name, text, 'has a broken % code, so the link may have been cut short');
  }
}

/** Reads a fragment such as `#name?key=value`. Values are left to the parser; a link that is no link throws. */
export function readLink(fragment: string, keys: LinkKeys): LinkReading {
  // Some apps escape a link's punctuation, or append trackers with a second ? or an HTML ampersand.
  const whole = fragment.replace(/^#/, '');
  const [head = '', ...pairs] = (/^\w+%3f/i.test(whole) ? decode('link', whole) : whole).split(/&amp;|[?&]/);
  const kind = head.toLowerCase();
  if (!Object.hasOwn(keys, kind)) {
    const beginnings = anyOf(Object.keys(keys).map((name) => `#${name}`));
    throw wrongValue('link', `#${head}`, `names no puzzle. A link begins with ${beginnings}`);
  }
  const link: LinkReading = { kind, values: {}, notices: [] };
  for (const pair of pairs.filter(Boolean)) {
    const [key = '', ...rest] = pair.split('=');
    const name = decode('link', key).trim().toLowerCase();
    if (/^(utm_.*|fbclid|gclid)$/.test(name)) continue;
    if (!keys[kind]?.includes(name)) {
      link.notices.push(`The link’s “${name.slice(0, 40)}” is not a setting here, and was skipped.`);
      continue;
    }
    const value = decode(name, rest.join('='));
    if (name in link.values && link.values[name] !== value) {
      throw new SettingError(name, `${name} is given twice, with different values. Keep one of them.`);
    }
    link.values[name] = value;
  }
  return link;
}

/** Commas stay, and the + of a sum stays a +: the parser reads it, or the space that it turns into, alike. */
export function writeLink({ kind, values }: Link): string {
  const pairs = Object.entries(values).map(
    ([name, value]) =>
      `${name}=${encodeURIComponent(value)
        .replaceAll('%2C', ',')
        .replace(/%20|%2B/g, '+')}`,
  );
  return `#${kind}${pairs.length ? '?' : ''}${pairs.join('&')}`;
}

/** The clean text of every setting that is not at its default. */
export function valuesOf<Settings>(schema: Schema<Settings>, settings: Settings): Record<string, string> {
  const changed = namesIn(schema).filter((name) => !isDefault(schema, settings, name));
  return Object.fromEntries(changed.map((name) => [name, writeSetting(schema, settings, name) ?? '']));
}
