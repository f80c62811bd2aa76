import { pathSchema } from '../kinds/path/schema.ts';
import { walkSchema } from '../kinds/walk/schema.ts';
import { SettingError, wrongValue } from './errors.ts';
import { isDefault, namesIn, type Schema, writeSetting } from './schema.ts';

export type Puzzle = 'path' | 'walk';

/** A question as text, the way attributes hold it. */
export interface Link {
  puzzle: Puzzle;
  values: Record<string, string>;
}

export interface LinkReading extends Link {
  /** What was skipped, in sentences. */
  notices: string[];
}

export const settingNames: Record<Puzzle, string[]> = { path: namesIn(pathSchema), walk: namesIn(walkSchema) };

function decode(name: string, text: string): string {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    throw wrongValue(name, text, 'has a broken % code, so the link may have been cut short');
  }
}

/** Reads a fragment such as `#path?from=a1`. Values are left to the parser; a link that is no link throws. */
export function readLink(fragment: string, extraNames: string[] = []): LinkReading {
  // Some apps escape a link's punctuation, or append trackers with a second ? or an HTML ampersand.
  const whole = fragment.replace(/^#/, '');
  const [head = '', ...pairs] = (/^\w+%3f/i.test(whole) ? decode('link', whole) : whole).split(/&amp;|[?&]/);
  const puzzle = head.toLowerCase();
  if (puzzle !== 'path' && puzzle !== 'walk') {
    throw wrongValue('link', `#${head}`, 'names no puzzle. A link begins with #path or #walk');
  }
  const link: LinkReading = { puzzle, values: {}, notices: [] };
  for (const pair of pairs.filter(Boolean)) {
    const [key = '', ...rest] = pair.split('=');
    const name = decode('link', key).trim().toLowerCase();
    if (/^(utm_.*|fbclid|gclid)$/.test(name)) continue;
    if (!settingNames[puzzle].includes(name) && !extraNames.includes(name)) {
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
export function writeLink({ puzzle, values }: Link): string {
  const pairs = Object.entries(values).map(
    ([name, value]) =>
      `${name}=${encodeURIComponent(value)
        .replaceAll('%2C', ',')
        .replace(/%20|%2B/g, '+')}`,
  );
  return `#${puzzle}${pairs.length ? '?' : ''}${pairs.join('&')}`;
}

/** The clean text of every setting that is not at its default. */
export function valuesOf<Settings>(schema: Schema<Settings>, settings: Settings): Record<string, string> {
  const changed = namesIn(schema).filter((name) => !isDefault(schema, settings, name));
  return Object.fromEntries(changed.map((name) => [name, writeSetting(schema, settings, name) ?? '']));
}
