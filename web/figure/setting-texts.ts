import { type Presentation, presentationSchema } from '../settings/display.ts';
import { isDefault, type NameIn, type Reading, readSettings, type Schema, writeSetting } from '../settings/schema.ts';

export type PropertyValue = string | number | null;

export interface SettingChange {
  setting: string;
  value: PropertyValue;
}

/** A figure's settings as text, the way attributes and fields hold them: wrong values included. */
export class SettingTexts<Settings> {
  private readonly schema: Schema<Settings & Presentation>;
  private readonly texts = new Map<string, string>();
  private reading?: Reading<Settings & Presentation>;
  /** Kept, since a list of squares is slow to write. */
  private readonly cleanTexts = new Map<string, string | null>();
  private touched?: Set<string> = new Set();

  constructor(schema: Schema<Settings>) {
    this.schema = { ...schema, ...presentationSchema } as Schema<Settings & Presentation>;
  }

  read(): Reading<Settings & Presentation> {
    this.reading ??= readSettings(this.schema, (name) => this.texts.get(name));
    return this.reading;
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

  /** The clean text of a setting, or what was given if that is wrong. A plain number stays a number. */
  clean(name: string): PropertyValue {
    if (this.isWrong(name)) return this.given(name);
    const { settings } = this.read();
    const key = name as NameIn<Settings>;
    if (typeof settings[key] === 'number' && !this.schema[key].write) return settings[key];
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
    return touched;
  }
}
