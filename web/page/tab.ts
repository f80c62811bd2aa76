import type { FigureHandle, Values } from '../figure/handle.ts';
import type { KindTypes } from '../figure/kind.ts';
import { bookmarkOf, settingsLink } from '../figure/links.ts';
import { SettingError } from '../settings/errors.ts';
import { withValues, writeLink } from '../settings/link.ts';
import type { PageKind } from './page-kind.ts';

/** One kind on the page: its figure, and what the reader is doing in its form. */
export class Tab<K extends KindTypes = KindTypes> {
  /** The text of the field that is being edited, which the setting's clean form must not replace. */
  readonly drafts = new Map<string, string>();
  /** The drafts that the figure has not been given. */
  readonly unsent = new Set<string>();
  /** The menus that have been set to "Other", and the controls that are open. */
  readonly opened = new Set<string>();
  /** The formula that a named rule has replaced, to which the reader can turn back. */
  lastFormula?: string;
  /** What a field that is no setting last said, which holds until the settings change. */
  report?: { settings: object; message: string };
  private written?: { settings: object; link: string };

  constructor(
    readonly kind: PageKind<K>,
    readonly figure: FigureHandle<K>,
  ) {}

  get name(): string {
    return this.kind.figure.name;
  }

  /** As the texts stand: a wrong value reads as its default. */
  get settings(): K['settings'] {
    return this.figure.texts.read().settings;
  }

  get settingErrors(): SettingError[] {
    return this.figure.errors.filter((error) => error instanceof SettingError);
  }

  /** The settings as a fragment. It is wanted in every frame, and may list 100,000 squares. */
  get link(): string {
    const { settings } = this;
    if (this.written?.settings !== settings) this.written = { settings, link: writeLink(settingsLink(this.figure)) };
    return this.written.link;
  }

  /** The link that plays the kind's film, if it has one. */
  get filmLink(): string | undefined {
    const { kind, name } = this;
    return kind.opensAsFilm ? writeLink({ kind: name, values: kind.example ?? {} }) : undefined;
  }

  /** All that is on show. With no `move`, a film's link plays it, so that stands for one under way, and never for its end. */
  get fragment(): string | undefined {
    const { kind, figure, link, filmLink } = this;
    const bookmark = bookmarkOf(figure);
    const { move, ...camera } = bookmark;
    if (!filmLink || withValues(link, camera) !== filmLink) return withValues(link, bookmark);
    const { playing, position } = figure.state.playhead;
    if (playing || position === kind.story?.waitsAt) return link;
    // Until the end is known, there is none.
    if (move === undefined && !figure.frame.result) return undefined;
    return withValues(link, { move: move ?? String(figure.position) });
  }

  load(values: Values): void {
    this.drafts.clear();
    this.opened.clear();
    this.lastFormula = undefined;
    this.figure.load(values);
  }
}
