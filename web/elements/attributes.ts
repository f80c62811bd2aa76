import { type Presentation, presentationSchema } from '../settings/display.ts';
import { isDefault, type NameIn, type Reading, readSettings, type Schema, writeSetting } from '../settings/schema.ts';
import { textOf } from '../settings/text.ts';

export type PropertyValue = string | number | null;

export interface SettingChange {
  setting: string;
  value: PropertyValue;
}

/** An element's settings. The attributes are the only record of them, wrong values included. */
export class Attributes<Settings> {
  private readonly schema: Schema<Settings & Presentation>;
  private reading?: Reading<Settings & Presentation>;
  /** Kept, since a list of squares is slow to write. */
  private readonly texts = new Map<string, string | null>();
  private touched?: Set<string> = new Set();

  constructor(
    private readonly element: Element,
    schema: Schema<Settings>,
  ) {
    this.schema = { ...schema, ...presentationSchema } as Schema<Settings & Presentation>;
  }

  read(): Reading<Settings & Presentation> {
    this.reading ??= readSettings(this.schema, (name) => this.element.getAttribute(name));
    return this.reading;
  }

  touch(name: string): void {
    this.reading = undefined;
    this.texts.clear();
    this.touched = (this.touched ?? new Set<string>()).add(name);
  }

  /** The names set since the last call; nothing if there are none, or while a value is wrong. */
  takeTouched(): Set<string> | undefined {
    const { touched } = this;
    if (!touched || this.read().errors.length) return undefined;
    this.touched = undefined;
    return touched;
  }

  isWrong(name: string): boolean {
    return this.read().errors.some((error) => error.setting === name);
  }

  /** The clean form of a setting, or what was typed if that is wrong. */
  get(name: string): PropertyValue {
    if (this.isWrong(name)) return this.element.getAttribute(name);
    const { settings } = this.read();
    const key = name as NameIn<Settings>;
    if (typeof settings[key] === 'number' && name !== 'board') return settings[key];
    if (!this.texts.has(name)) this.texts.set(name, writeSetting(this.schema, settings, key));
    return this.texts.get(name) ?? null;
  }

  /** Text is kept as it was given. A natural value is written in its clean form. */
  set(name: string, value: unknown): void {
    if (value === null || value === undefined) {
      // Removing an absent attribute tells nobody, but must still bring back the default move or view.
      if (!this.element.hasAttribute(name)) this.element.setAttribute(name, '');
      this.element.removeAttribute(name);
      return;
    }
    this.element.setAttribute(name, textOf(value));
    if (typeof value === 'object') this.element.setAttribute(name, String(this.get(name) ?? ''));
  }

  /** Writes what the reader set, leaving out defaults, and lists what changed. */
  write(values: Record<string, string | null>): SettingChange[] {
    const names = Object.keys(values).filter((name) => name !== 'move' && name !== 'view');
    const before = names.map((name) => this.get(name));
    for (const [name, value] of Object.entries(values)) this.set(name, value);
    const { settings, errors } = this.read();
    for (const name of errors.length ? [] : names) {
      if (isDefault(this.schema, settings, name as NameIn<Settings>)) this.element.removeAttribute(name);
    }
    return names
      .map((setting) => ({ setting, value: this.get(setting) }))
      .filter(({ value }, i) => value !== before[i]);
  }
}
