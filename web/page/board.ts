import { shellOf } from '../elements/element.ts';
import type { Figure } from '../elements/figure.ts';
import type { PathFigure } from '../elements/path/figure.ts';
import type { Shell } from '../elements/shell.ts';
import type { WalkFigure } from '../elements/walk/figure.ts';
import type { PathSettings } from '../kinds/path/schema.ts';
import type { WalkSettings } from '../kinds/walk/schema.ts';
import { type Camera, writeCamera } from '../settings/display.ts';
import { SettingError } from '../settings/errors.ts';
import { type Link, type Puzzle, settingNames, valuesOf, writeLink } from '../settings/link.ts';
import type { Schema } from '../settings/schema.ts';

export type Values = Record<string, string | null>;

/** One of the page's elements, with what the reader is typing into its fields. */
export class Board<Settings extends { view: Camera | null }, F extends Figure<Settings>> {
  readonly shell: Shell<Settings, F>;
  /** The text of the field that is being edited, which the setting's clean form must not replace. */
  readonly drafts = new Map<string, string>();
  /** The menus that have been set to "Other". */
  readonly opened = new Set<string>();
  private written?: { settings: Settings; link: string };

  constructor(
    readonly puzzle: Puzzle,
    private readonly schema: Schema<Settings>,
    readonly element = document.querySelector(`knight-${puzzle}`) as HTMLElement,
  ) {
    this.shell = shellOf(element) as unknown as Shell<Settings, F>;
  }

  /** A new element of the same kind, as a post would have it. */
  twin(attributes: Link['values']): Board<Settings, F> {
    const element = document.createElement(`knight-${this.puzzle}`);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return new Board(this.puzzle, this.schema, element);
  }

  get figure(): F {
    return this.shell.figure;
  }

  /** As the attributes stand: a wrong value reads as its default. */
  get settings(): Settings {
    return this.shell.attributes.read().settings;
  }

  get isValid(): boolean {
    return !this.shell.errors.some((error) => error instanceof SettingError);
  }

  errorOf(name: string): string | undefined {
    return this.shell.errors.find((error) => error instanceof SettingError && error.setting === name)?.message;
  }

  /** The clean text of a setting, or what was typed if that is wrong. */
  text(name: string): string {
    return String(this.shell.attributes.get(name) ?? '');
  }

  /** Replaces every setting. */
  load(values: Values): void {
    this.drafts.clear();
    this.opened.clear();
    for (const name of settingNames[this.puzzle]) this.shell.attributes.set(name, values[name]);
  }

  /** The settings that are not at their defaults. */
  values(): Link['values'] {
    return valuesOf(this.schema, this.settings);
  }

  /** The question alone. */
  question(): Link {
    const { move: _move, view: _view, ...values } = this.values();
    return { puzzle: this.puzzle, values };
  }

  /** The question as a fragment. It is wanted in every frame, and may list 100,000 squares. */
  get link(): string {
    const { settings } = this;
    if (this.written?.settings !== settings) this.written = { settings, link: writeLink(this.question()) };
    return this.written.link;
  }

  /** The question, with the move and the camera on show. */
  scene(): Link {
    const link = this.question();
    const { stage } = this.shell;
    const timeline = this.puzzle === 'walk' && this.figure.timeline();
    if (timeline && timeline.at < timeline.length) link.values.move = String(timeline.at);
    if (stage.camera) link.values.view = writeCamera(stage.goal());
    return link;
  }
}

export type PathBoard = Board<PathSettings, PathFigure>;
export type WalkBoard = Board<WalkSettings, WalkFigure>;
export type AnyBoard = PathBoard | WalkBoard;
