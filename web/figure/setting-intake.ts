import { isOnShow } from '../settings/bookmark.ts';
import { type KindSchema, namesWith } from '../settings/schema.ts';
import { textOf } from '../settings/text.ts';
import type { EditOptions, FigureListener, Values } from './handle.ts';
import type { KindTypes } from './kind.ts';
import { type Consequences, consequencesOf } from './resets.ts';
import { SettingTexts } from './setting-texts.ts';

/** New settings, all valid, and what they undo. */
export interface Uptake<Settings> extends Consequences {
  settings: Settings;
  /** No earlier settings were valid. */
  isFirst: boolean;
  byReader: boolean;
  /** The names that were set, even to the same text. */
  touched: Set<string>;
  /** Whether a part of the reader's bookmark goes back to what its setting says. */
  resets(name: string): boolean;
}

export interface IntakeListener<Settings> extends Required<Pick<FigureListener, 'onText' | 'onEdit'>> {
  onUptake(uptake: Uptake<Settings>): void;
}

/** Takes a figure's settings from its author and its reader, and passes them on together once all are valid. */
export class SettingIntake<Settings extends KindTypes['settings']> {
  readonly texts: SettingTexts<Settings>;
  /** The last that were all valid. Until there are any, a wrong one holds its default. */
  settings: Settings;
  hasValidSettings = false;
  /** The texts that the author gave, whatever the reader has done since. */
  private readonly authored = new Map<string, string | null>();

  constructor(
    private readonly schema: KindSchema<Settings>,
    private readonly listener: IntakeListener<Settings>,
  ) {
    this.texts = new SettingTexts(schema);
    this.settings = this.texts.read().settings;
  }

  /** Whether the reader has asked something other than the author did. */
  get isEdited(): boolean {
    const names = namesWith(this.schema, 'question', 'limit');
    return names.some((name) => this.texts.given(name) !== (this.authored.get(name) ?? null));
  }

  /** For the author. Text is kept as it was given, and a natural value is written in its clean form. */
  set(name: string, value: unknown): void {
    let text = value === null || value === undefined ? null : textOf(value);
    if (text !== null && typeof value === 'object') {
      this.texts.set(name, text);
      text = String(this.texts.clean(name) ?? '');
    }
    this.authored.set(name, text);
    this.write(name, text);
  }

  /** For the reader. */
  edit(values: Values, options: EditOptions): void {
    this.reportingEdits(Object.keys(values), () => {
      for (const [name, text] of Object.entries(values)) this.write(name, text);
      for (const name of Object.keys(values).filter((one) => this.texts.isDefault(one))) this.write(name, null);
      this.settle(options);
    });
  }

  /** Brings back the author's texts. */
  restore(): void {
    for (const name of Object.keys(this.schema)) this.write(name, this.authored.get(name) ?? null);
  }

  /** Tells the listener which of the named settings `edit` has changed. Playing and panning are no edits. */
  reportingEdits(names: string[], edit: () => void): void {
    this.settle();
    const reported = [...new Set([...names, ...namesWith(this.schema, 'bookmark')])]
      .filter((name) => !isOnShow(name))
      .map((setting) => ({ setting, before: this.texts.clean(setting) }));
    edit();
    const changes = reported.flatMap(({ setting, before }) => {
      const value = this.texts.clean(setting);
      return value === before ? [] : [{ setting, value }];
    });
    for (const change of changes) this.listener.onEdit(change);
  }

  /** Passes on what has been set, if it is all valid. `edit` is given if the reader set it. */
  settle(edit?: EditOptions): void {
    const { texts } = this;
    const isFirst = !this.hasValidSettings;
    const touched = texts.takeTouched();
    if (!touched) {
      if (isFirst) this.settings = texts.read().settings;
      return;
    }
    const consequences = consequencesOf(this.schema, this.settings, texts.read().settings, edit?.keepsCamera);
    const { outdated } = consequences;
    if (edit) {
      // These texts say where the figure opened, which the reader has since left.
      for (const name of outdated.filter((one) => !touched.has(one) && texts.given(one) !== null)) {
        this.write(name, null);
      }
      texts.takeTouched();
    }
    const resets = (name: string) => isFirst || touched.has(name) || outdated.includes(name);
    this.hasValidSettings = true;
    this.settings = texts.read().settings;
    this.listener.onUptake({ ...consequences, settings: this.settings, isFirst, byReader: !!edit, touched, resets });
  }

  private write(name: string, text: string | null): void {
    this.texts.set(name, text);
    this.listener.onText(name, text);
  }
}
