import type { SettingError } from './errors.ts';
import { isDefault, type NameIn, type Reading, readSettings, type Schema, writeSetting } from './schema.ts';

/** Settings as text. `null` restores a default. */
export type Values = Record<string, string | null>;

export type PropertyValue = string | number | boolean | null;

/** Some settings as text, the way attributes and fields hold them: wrong values included. It never changes. */
export class SettingTexts<Settings> {
  private cachedReading?: Reading<Settings>;
  /** The clean texts are kept, since a list of squares is slow to write. */
  private readonly cleanTexts = new Map<string, string | null>();

  constructor(
    readonly schema: Schema<Settings>,
    private readonly texts: Values = {},
    /** The borrowed settings: those that a button has set for its own purpose, and that the reader did not choose. */
    readonly borrowed: readonly string[] = [],
  ) {}

  /** A wrong value reads as its default. */
  get settings(): Settings {
    return this.reading.settings;
  }

  get errors(): SettingError[] {
    return this.reading.errors;
  }

  /** Gives the same object if nothing differs. A setting stays borrowed until it is given another text. */
  with(values: Values): SettingTexts<Settings> {
    const changed = Object.keys(values).filter((name) => values[name] !== this.given(name));
    if (!changed.length) return this;
    const borrowed = this.borrowed.filter((name) => !changed.includes(name));
    return new SettingTexts(this.schema, { ...this.texts, ...values }, borrowed);
  }

  /** The same texts, of which just the named ones are borrowed. They are not read again. */
  borrowing(names: readonly string[]): SettingTexts<Settings> {
    return Object.assign(new SettingTexts(this.schema, this.texts, names), { cachedReading: this.reading });
  }

  /**
   * Whether `text`, given along with `others`, would be valid for the setting and make no other setting newly wrong.
   */
  accepts(name: string, text: string | null, others: Values = {}): boolean {
    return this.with({ ...others, [name]: text }).errors.every(
      ({ setting }) => setting !== name && this.isWrong(setting),
    );
  }

  given(name: string): string | null {
    return this.texts[name] ?? null;
  }

  isWrong(name: string): boolean {
    return this.errors.some((error) => error.setting === name);
  }

  isDefault(name: string): boolean {
    return !this.errors.length && isDefault(this.schema, this.settings, name as NameIn<Settings>);
  }

  /** The clean text of a setting, or what was given if that is wrong. A plain number or a switch stays one. */
  clean(name: string): PropertyValue {
    const { settings, unread } = this.reading;
    if (this.isWrong(name) || unread.includes(name)) return this.given(name);
    const key = name as NameIn<Settings>;
    const value = settings[key];
    if (typeof value === 'boolean' || (typeof value === 'number' && !this.schema[key].write)) return value;
    if (!this.cleanTexts.has(name)) this.cleanTexts.set(name, writeSetting(this.schema, settings, key));
    return this.cleanTexts.get(name) ?? null;
  }

  /** An empty text means the default, since frameworks write one to clear a property. But it turns a switch on. */
  private get reading(): Reading<Settings> {
    const isSwitch = (name: string) => this.schema[name as NameIn<Settings>].isSwitch;
    const textOf = (name: string) => (this.given(name)?.trim() || isSwitch(name) ? this.given(name) : null);
    this.cachedReading ??= readSettings(this.schema, textOf);
    return this.cachedReading;
  }
}
