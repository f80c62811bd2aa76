// A tab is some settings, a form that edits them, and a view of what they ask for: a figure, or a table.

import { SettingError } from '../settings/errors.ts';
import { type Link, writeLink } from '../settings/link.ts';
import type { Schema } from '../settings/schema.ts';
import type { SettingTexts, Values } from '../settings/setting-texts.ts';
import type { Examples } from './examples.ts';

/** What the page knows of a tab besides its settings. */
export interface TabInfo {
  /** The tab's links begin `#NAME`. */
  name: string;
  title: string;
  /** What the tab shows until the reader asks something else. */
  example?: Link['values'];
  /** The entries of the tab's gallery. */
  examples?: Examples;
  /** The settings that the tab's links may hold. */
  schema: Schema<object>;
  /** The tab's settings start long work, so a field's text counts only once it is entered, and not as it is typed. */
  waitsForEnter?: boolean;
  /** Gives the half-made question that precedes this one, such as a start with no target. The two share one history entry. */
  firstStep?(values: Link['values']): Link['values'];
}

export interface TabListener {
  /** Something on show may have changed. */
  onUpdate(): void;
  /** The reader has changed a setting in the view. */
  onEdit(): void;
  /** The reader's gesture did nothing, because a setting is wrong. */
  onRefusal(): void;
}

/** How the reader comes to a tab: from the header, by a link, or by a link with no settings. */
export type Arrival = 'header' | 'link' | 'bare link';

/** A tab without its DOM: its settings, their link, and what the reader is doing in its form. */
export abstract class Tab<Settings = unknown> {
  /** The text of the field that is being edited, which the setting's clean form must not replace. */
  readonly drafts = new Map<string, string>();
  /** The drafts that have not been given to `edit`. */
  readonly unsent = new Set<string>();
  /** The menus that have been set to "Other", and the controls that are open. */
  readonly opened = new Set<string>();
  /** The formula that a named rule has replaced, to which the reader can turn back. */
  lastFormula?: string;
  /** The last message of a field that sets nothing, such as "Go to move". It is shown until the settings change. */
  report?: { settings: unknown; message: string };
  private written?: { settings: Settings; link: string };

  constructor(readonly info: TabInfo) {}

  abstract get texts(): SettingTexts<Settings>;

  /** Every wrong value, or else what stopped the engine. */
  abstract get errors(): Error[];

  /** The clean text of the settings that ask the question, without the reader's position in the answer. */
  abstract get values(): Link['values'];

  /** Changes settings for the reader. */
  abstract edit(values: Values): void;

  abstract listen(listener: TabListener): void;

  /** Called when the page turns to this tab. A tab asks the engine nothing until then. */
  abstract show(arrival: Arrival): void;

  /** Replaces every setting. `borrowed` are those that a button had set, and not the reader. */
  protected abstract setAll(values: Values, borrowed: readonly string[]): void;

  get name(): string {
    return this.info.name;
  }

  /** The settings as their texts stand: a wrong value reads as its default. */
  get settings(): Settings {
    return this.texts.settings;
  }

  get settingErrors(): SettingError[] {
    return this.errors.filter((error) => error instanceof SettingError);
  }

  /** The question as a fragment. It is kept, since it is wanted in every frame and may list 100,000 squares. */
  get link(): string {
    const { settings, name } = this;
    if (this.written?.settings !== settings)
      this.written = { settings, link: writeLink({ kind: name, values: this.values }) };
    return this.written.link;
  }

  /**
   * All that is on show, as a fragment. It is absent while the figure is about to change its own settings, or a film's
   * last move is unknown.
   */
  get fragment(): string | undefined {
    return this.link;
  }

  /** The fragment for the address, which is written only once it has stayed the same for a moment. */
  get addressFragment(): string | undefined {
    return this.fragment;
  }

  /** Whether the reader is changing a setting many times a second, so that writing its link must wait. */
  get isBrushing(): boolean {
    return false;
  }

  /** Replaces every setting, as opening a link does. */
  load(values: Values, borrowed: readonly string[] = []): void {
    this.drafts.clear();
    this.opened.clear();
    this.lastFormula = undefined;
    this.setAll(values, borrowed);
  }
}
