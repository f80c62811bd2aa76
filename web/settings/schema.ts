import { SettingError, wrongValue } from './errors.ts';
import { isLongList, noteOn, recalledList } from './long-lists.ts';
import { cutShort, formatCount, Refusal, refuse, textOf, tidy, wholeNumber } from './text.ts';

export interface Field<Value, Settings> {
  /** `settings` holds the fields that come before this one. */
  initial(settings: Settings): Value;
  /** Takes tidied text, and calls `refuse` on a wrong value. */
  read(text: string, settings: Settings): Value;
  /** The clean text form; `String` if absent. Never given `null`, unless that is a value of its own. */
  write?(value: Value, settings: Settings): string;
  /**
   * Calls `refuse` on text that `read` takes one way, but that someone typing may mean another. Only a form asks: links
   * and options must keep their meaning. `typed` is not tidied.
   */
  doubt?(typed: string, settings: Settings): void;
  /** The fields that it is read against. While one is wrong, it is not blamed too. */
  dependsOn?: string[];
  /** In characters, where that is not `defaultMaxLength`. */
  maxLength?: number;
  /** It holds someone's own words, so `read` is given its text as it is. */
  isVerbatim?: boolean;
}

/** Fields are read in the order in which they are listed. */
export type Schema<Settings> = { [Name in keyof Settings]: Field<Settings[Name], Settings> };
export type NameIn<Settings> = keyof Settings & string;

export interface Reading<Settings> {
  /** A field at fault holds its default. */
  settings: Settings;
  errors: SettingError[];
  /** The fields that could not be read because another is wrong. */
  unread: string[];
}

export const namesIn = <Settings>(schema: Schema<Settings>): NameIn<Settings>[] =>
  Object.keys(schema) as NameIn<Settings>[];

const defaultMaxLength = 1000;

function tidied(text: string, { maxLength = defaultMaxLength, isVerbatim }: Field<unknown, never>): string {
  if (!isVerbatim && text.includes(cutShort))
    refuse(`is too long a list. Give up to ${formatCount(maxBlocked)} entries`);
  if (text.trim().length > maxLength) refuse(`is too long. Use up to ${formatCount(maxLength)} characters`);
  return isVerbatim ? text : tidy(text);
}

/**
 * The one parser. `given` returns a setting's text or natural value, or nothing for its default. `typed` names the
 * settings that come straight from a form.
 */
export function readSettings<Settings>(
  schema: Schema<Settings>,
  given: (name: string) => unknown,
  typed: ReadonlySet<string> = new Set(),
): Reading<Settings> {
  const reading: Reading<Settings> = { settings: {} as Settings, errors: [], unread: [] };
  const { settings, errors } = reading;
  for (const name of namesIn(schema)) {
    const field = schema[name];
    const value = given(name);
    settings[name] = field.initial(settings);
    if (value === null || value === undefined) continue;
    if (errors.some(({ setting }) => field.dependsOn?.includes(setting))) {
      reading.unread.push(name);
      continue;
    }
    const text = textOf(value);
    try {
      const read =
        (recalledList(field, settings, value) as Settings[typeof name]) ?? field.read(tidied(text, field), settings);
      if (isLongList(read)) noteOn(field, settings, read).given = text;
      if (typed.has(name)) field.doubt?.(text, settings);
      settings[name] = read;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push(wrongValue(name, error.entry ?? text.trim(), error.problem));
    }
  }
  return reading;
}

/** Refuses unknown keys, and things like a `Map` or a promise, which have no keys and would pass for "all defaults". */
export function knownOptions(options: unknown, known: string[]): Record<string, unknown> {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw wrongValue('options', textOf(options), `is not a plain object. Use one with the keys ${known.join(', ')}`);
  }
  const values = options as Record<string, unknown>;
  const unknown = Object.keys(values).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw wrongValue(unknown, textOf(values[unknown]), `is given for an unknown option. Use ${known.join(', ')}`);
  }
  return values;
}

/** Reads a function's options, and throws at the first that is wrong or unknown. */
export function readOptions<Settings>(schema: Schema<Settings>, options: unknown = {}): Settings {
  const values = knownOptions(options, namesIn(schema));
  const { settings, errors } = readSettings(schema, (name) => values[name]);
  if (errors[0]) throw errors[0];
  return settings;
}

export function required<Value>(name: string, value: Value | null, example: string): Value {
  if (value === null) throw new SettingError(name, `${name} is missing. Give ${example}.`);
  return value;
}

/** The clean text of a setting, or `null` where it has no value. */
export function writeSetting<Settings>(
  schema: Schema<Settings>,
  settings: Settings,
  name: NameIn<Settings>,
): string | null {
  const value = settings[name];
  if (value === null) return null;
  const field = schema[name];
  const note: { clean?: string } = isLongList(value) ? noteOn(field, settings, value) : {};
  note.clean ??= field.write?.(value, settings) ?? String(value);
  return note.clean;
}

export function isDefault<Settings>(schema: Schema<Settings>, settings: Settings, name: NameIn<Settings>): boolean {
  const initial = { ...settings, [name]: schema[name].initial(settings) };
  return writeSetting(schema, settings, name) === writeSetting(schema, initial, name);
}

export function oneOf<const Word extends string>(words: readonly Word[]): Field<Word, unknown> {
  return {
    initial: () => words[0] as Word,
    read: (text) =>
      words.find((word) => word === text.replace(/[ _]+/, '-')) ?? refuse(`is not one of ${words.join(', ')}`),
  };
}

/** A switch is on whenever it is given, as in HTML, except as the `false` that frameworks write. */
export const isSwitchedOn = (text: string): boolean => tidy(text) !== 'false';

export function wholeField<Initial extends number | null>(
  initial: Initial,
  most: number,
): Field<number | Initial, unknown> {
  return { initial: () => initial, read: (text) => wholeNumber(text, 0, most) };
}

export const maxBlocked = 100_000;
/** Room for that many of the longest squares, each on a line of a table. */
export const maxListLength = 5_000_000;

/** Drops repeats, and stops reading as soon as there are too many. */
export function blockedList<Entry>(entries: Iterable<Entry>): Entry[] {
  const distinct = new Map<string, Entry>();
  for (const entry of entries) {
    if (distinct.set(String(entry), entry).size > maxBlocked) refuse('is too long a list. Block up to 100,000 squares');
  }
  return [...distinct.values()];
}
