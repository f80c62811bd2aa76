import { type Presentation, presentationSchema } from '../settings/fields.ts';
import { isDefault, type NameIn, type Reading, readSettings, type Schema, writeSetting } from '../settings/schema.ts';

export type PropertyValue = string | number | boolean | null;

export interface SettingChange {
  setting: string;
  value: PropertyValue;
}

/** A figure's settings as text, the way attributes and fields hold them: wrong values included. */
export class SettingTexts<Settings> {
  private readonly schema: Schema<Settings & Presentation>;
  private readonly texts = new Map<string, string>();
  /** As they were when last all valid. */
  private validTexts = new Map<string, string>();
  private reading?: Reading<Settings & Presentation>;
  /** Kept, since a list of squares is slow to write. */
  private readonly cleanTexts = new Map<string, string | null>();
  private touched?: Set<string> = new Set();

  constructor(schema: Schema<Settings>) {
    this.schema = { ...schema, ...presentationSchema } as Schema<Settings & Presentation>;
  }

  read(): Reading<Settings & Presentation> {
    this.reading ??= this.readWith((name) => this.given(name));
    return this.reading;
  }

  /** Whether a text, typed for a setting, would be free of any error that there is not already. */
  accepts(name: string, text: string | null): boolean {
    const { errors } = this.readWith((asked) => (asked === name ? text : this.given(asked)));
    return errors.every(({ setting }) => setting !== name && this.isWrong(setting));
  }

  /** What to put in place of a wrong text: the last valid one, or else the default. */
  fallbackFor(name: string): string | null {
    const valid = this.validTexts.get(name) ?? null;
    return valid === this.given(name) ? null : valid;
  }

  given(name: string): string | null {
    return this.texts.get(name) ?? null;
  }

  isWrong(name: string): boolean {
    return this.read().errors.some((error) => error.setting === name);
  }

  isDefault(name: string): boolean {
    const { settings, errors } = this.read();
    return !errors.length && isDefault(this.schema, settings, name as NameIn<Settings>);
  }

  /** The clean text of a setting, or what was given if that is wrong. A plain number or a switch stays one. */
  clean(name: string): PropertyValue {
    const { settings, unread } = this.read();
    if (this.isWrong(name) || unread.includes(name)) return this.given(name);
    const key = name as NameIn<Settings>;
    const value = settings[key];
    if (typeof value === 'boolean' || (typeof value === 'number' && !this.schema[key].write)) return value;
    if (!this.cleanTexts.has(name)) this.cleanTexts.set(name, writeSetting(this.schema, settings, key));
    return this.cleanTexts.get(name) ?? null;
  }

  set(name: string, text: string | null): void {
    if (text !== this.given(name)) {
      this.reading = undefined;
      this.cleanTexts.clear();
    }
    if (text === null) this.texts.delete(name);
    else this.texts.set(name, text);
    this.touched = (this.touched ?? new Set<string>()).add(name);
  }

  /** The names set since the last call, even to the same text. Nothing if there are none, or while a value is wrong. */
  takeTouched(): Set<string> | undefined {
    const { touched } = this;
    if (!touched || this.read().errors.length) return undefined;
    this.touched = undefined;
    this.validTexts = new Map(this.texts);
    return touched;
  }

  /** An empty text means the default, since frameworks write one to clear a property. But it turns a switch on. */
  private readWith(given: (name: string) => string | null): Reading<Settings & Presentation> {
    const isSwitch = (name: string) => this.schema[name as NameIn<Settings>].isSwitch;
    return readSettings(this.schema, (name) => (given(name)?.trim() || isSwitch(name) ? given(name) : null));
  }
}
