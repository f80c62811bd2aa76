// The one parser. A schema lists the fields of some settings, and attributes, properties, links, the page's fields and
// functions' options are all read through it.
import { Refusal, refuse, SettingError, wrongValue } from './errors.ts';
import { cutShort, formatCount, textOf, tidy } from './text.ts';

/** The most squares that may be blocked, and so the longest list that any setting holds. */
export const maxBlocked = 100_000;

/** How one setting is read from text and written back. */
export interface Field<Value, Settings> {
  /** The default. Here and in `read`, `settings` holds the fields that come before this one. */
  initial(settings: Settings): Value;
  /** Takes text that has been through `tidy`, and calls `refuse` on a wrong value. */
  read(text: string, settings: Settings): Value;
  /** Gives the value's clean text, which links and snippets hold. The default is `String`. It is never given `null`. */
  write?(value: Value, settings: Settings): string;
  /**
   * The fields that `read` consults. While one of them is wrong, this field is left unread, so that it is not blamed.
   */
  dependsOn?: string[];
  /** The most characters that the text may have, if not `defaultMaxLength`. */
  maxLength?: number;
  /** Whether `read` takes the text as it was given, because its case, tabs or quotation marks mean something. */
  isVerbatim?: boolean;
  /** Whether an empty text turns the setting on. In a figure, any other setting takes that as its default. */
  isSwitch?: boolean;
}

/** Fields are read in the order in which they are listed. */
export type Schema<Settings> = { [Name in keyof Settings]: Field<Settings[Name], Settings> };
export type NameIn<Settings> = keyof Settings & string;

/** What the parser makes of some settings' texts. */
export interface Reading<Settings> {
  /** A setting whose text is wrong holds its default here. */
  settings: Settings;
  errors: SettingError[];
  /** The fields that could not be read because another is wrong. */
  unread: string[];
}

export const namesIn = <Settings>(schema: Schema<Settings>): NameIn<Settings>[] =>
  Object.keys(schema) as NameIn<Settings>[];

const defaultMaxLength = 1000;

/** The text that a field's `read` takes. Text that is too long is refused before any time is spent on it. */
function textToRead(text: string, { maxLength = defaultMaxLength, isVerbatim }: Field<unknown, never>): string {
  if (text.includes(cutShort)) refuse(`is too long a list. Give up to ${formatCount(maxBlocked)} entries`);
  if (text.trim().length > maxLength) refuse(`is too long. Use up to ${formatCount(maxLength)} characters`);
  return isVerbatim ? text : tidy(text);
}

/** Reads every setting. `given` returns a setting's text, or a value such as `[3, 4]`, or nothing for its default. */
export function readSettings<Settings>(schema: Schema<Settings>, given: (name: string) => unknown): Reading<Settings> {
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
        (cachedList(field, settings, value) as Settings[typeof name]) ?? field.read(textToRead(text, field), settings);
      if (isLongList(read)) cacheEntryOf(field, settings, read).given = text;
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
  const texts: { clean?: string } = isLongList(value) ? cacheEntryOf(field, settings, value) : {};
  texts.clean ??= field.write?.(value, settings) ?? String(value);
  return texts.clean;
}

export function isDefault<Settings>(schema: Schema<Settings>, settings: Settings, name: NameIn<Settings>): boolean {
  const initial = { ...settings, [name]: schema[name].initial(settings) };
  return writeSetting(schema, settings, name) === writeSetting(schema, initial, name);
}

/**
 * What a setting is to its figure. The engine's work, what a change resets, the functions' options and what a link
 * holds all follow from this.
 *
 * - `question`: another value is another sequence or answer, so the engine starts afresh.
 * - `limit`: how far the same question is taken.
 * - `picture`: how the answer is shown.
 * - `bookmark`: where the reader is in the picture. The reader moves at will, so the attribute is only a start.
 */
export type Role = 'question' | 'limit' | 'picture' | 'bookmark';

/** A field of a figure, with what a change to it does. */
export interface Setting<Value, Settings> extends Field<Value, Settings> {
  role: Role;
  /** Gives equal keys for two values just when they mean the same. The default is the clean text. */
  key?(value: Value, settings: Settings): string;
  /** Whether changing this part of the question leaves the figure in place, so that the reader's camera still fits. */
  keepsCamera?(settings: Settings): boolean;
  /** Whether another value leaves the timeline as it was, so that the reader stays on the same move. */
  keepsMove?: boolean;
  /** The parts of the question whose change leaves this part of the bookmark as it is. Any other change clears it. */
  outlasts?: string[];
}

export type KindSchema<Settings> = { [Name in keyof Settings]: Setting<Settings[Name], Settings> };

export const namesWith = <Settings>(schema: KindSchema<Settings>, ...roles: Role[]): NameIn<Settings>[] =>
  namesIn(schema as Schema<Settings>).filter((name) => roles.includes(schema[name].role));

const keyOfSetting = <Settings>(schema: KindSchema<Settings>, settings: Settings, name: NameIn<Settings>) =>
  schema[name].key?.(settings[name], settings) ?? writeSetting(schema as Schema<Settings>, settings, name);

/** The settings of the given roles that mean something else in `after` than in `before`. */
export const differences = <Settings>(
  schema: KindSchema<Settings>,
  before: Settings,
  after: Settings,
  ...roles: Role[]
): NameIn<Settings>[] =>
  namesWith(schema, ...roles).filter((name) => {
    const [list, other] = [before[name], after[name]];
    // Long lists are slow to compare. They have no repeats, so two of different lengths cannot mean the same.
    if (isLongList(list) && (list === other || list.length !== (other as unknown[]).length)) return list !== other;
    return keyOfSetting(schema, before, name) !== keyOfSetting(schema, after, name);
  });

/** Whether two settings give the same answer, however far each takes it. */
export const isSameQuestion = <Settings>(schema: KindSchema<Settings>, a: Settings, b: Settings): boolean =>
  !differences(schema, a, b, 'question').length;

// A list of 100,000 squares is slow to read and to write, and every change of any setting asks for both. So a long list
// and its text are remembered together, for as long as something else holds the list.

interface ListField {
  dependsOn?: string[];
}

interface CacheEntry {
  list: unknown[];
  /** The values of the settings that the list's field depends on. */
  context: string;
  /** Some text that reads as the list. */
  given?: string;
  clean?: string;
}

const entryOfList = new WeakMap<object, CacheEntry>();
const latestOfField = new WeakMap<object, WeakRef<CacheEntry>>();

const isLongList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 2000;

const contextOf = ({ dependsOn = [] }: ListField, settings: unknown): string =>
  JSON.stringify(dependsOn.map((name) => (settings as Record<string, unknown>)[name]));

/** A list's entry in the cache, to which the caller adds a text. A new long list becomes its field's latest. */
export function cacheEntryOf(field: ListField, settings: unknown, list: unknown[]): CacheEntry {
  const context = contextOf(field, settings);
  let entry = entryOfList.get(list);
  if (entry?.context !== context) {
    entry = { list, context };
    entryOfList.set(list, entry);
    if (isLongList(list)) latestOfField.set(field, new WeakRef(entry));
  }
  return entry;
}

/** The field's latest long list, if that is what `text` reads as. */
function cachedList(field: ListField, settings: unknown, text: unknown): unknown {
  const entry = latestOfField.get(field)?.deref();
  const isSameText = entry && (text === entry.given || text === entry.clean);
  return isSameText && entry.context === contextOf(field, settings) ? entry.list : undefined;
}
