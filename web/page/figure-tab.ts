// A figure of any kind as a tab, and what each kind must supply to be shown on the page.

import { Figure } from '../figure/figure.ts';
import type { Caption, FigureKind, KindTypes } from '../figure/model.ts';
import { animate, positionOnShow, seek } from '../figure/playback.ts';
import { allValues, bookmarkOf, borrow, edit, settingsLink } from '../figure/settings.ts';
import { type Link, withValues, writeLink } from '../settings/link.ts';
import type { SettingTexts, Values } from '../settings/setting-texts.ts';
import type { Palette } from '../view/palette.ts';
import type { Examples } from './examples.ts';
import { type Arrival, Tab, type TabInfo, type TabListener } from './tab.ts';
import type { Options } from './widgets.ts';

/** A file that the Export dialog offers. */
export interface Download {
  label: string;
  fileName: string;
  write(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob>;
}

export interface Downloads {
  heading: string;
  /** A setting that chooses what the files hold. */
  menu?: { setting: string; label: string; options: Options };
  files: Download[];
  note: string;
}

/** What a kind adds to the Export dialog. */
export interface Exports<K extends KindTypes> {
  /** What to call the exported pictures, if the figure has a name of its own. */
  fileName?(figure: Figure<K>): string | undefined;
  /** This is shown with the buttons that export the picture. */
  pictureNote?: string;
  /** More ways to export the picture, with a note on any that is not on offer. */
  pictures?(figure: Figure<K>, palette: Palette): { files: Download[]; note?: string };
  /** The exports that are not pictures. The reader may have `cut` them to so many terms. */
  downloads?(figure: Figure<K>, cut?: number): Downloads | undefined;
}

/** A kind with a film plays its example from the start when first shown. Once that is over, the address gets its last `move`. */
export interface Film {
  /**
   * If this is set, a link with no settings always plays the film, so as not to give away its ending. Under reduced
   * motion the film instead waits at this position for a press.
   */
  waitsAt?: number;
}

/** What the page needs of a kind, apart from its form. The scripts for embedded figures do not include this. */
export interface PageKind<K extends KindTypes = KindTypes> extends Pick<TabInfo, 'title' | 'example' | 'firstStep'> {
  figure: FigureKind<K>;
  /** The file of `dist/` that defines the kind's element. */
  script: string;
  film?: Film;
  gallery?: {
    examples: Examples;
    /** The id of the example that has the figure's question, however it was arrived at. */
    onShow(figure: Figure<K>): string | undefined;
  };
  /** The figure in one sentence, for those who cannot see it. */
  describe(figure: Figure<K>): string;
  /** The frame's caption, with what only the page has room for. */
  caption?(figure: Figure<K>): Caption<K>;
  /** The sequence of the OEIS that is on show. */
  aNumber?(figure: Figure<K>): string | undefined;
  exports?: Exports<K>;
}

export class FigureTab<K extends KindTypes = KindTypes> extends Tab<K['settings']> {
  readonly figure: Figure<K>;
  /** The address of the film that is playing, and what the reader had chosen when it was made. */
  private playing?: { choices: unknown[]; fragment?: string };

  constructor(readonly kind: PageKind<K>) {
    const { title, example, firstStep, gallery, figure } = kind;
    super({ name: figure.name, schema: figure.schema, title, example, firstStep, examples: gallery?.examples });
    this.figure = new Figure(figure, { hasForm: true });
  }

  get texts(): SettingTexts<K['settings']> {
    return this.figure.state.texts;
  }

  get errors(): Error[] {
    return this.figure.errors;
  }

  get values(): Link['values'] {
    return settingsLink(this.figure).values;
  }

  /** A film's link with no `move` plays the film when opened, so a stopped film's fragment must include its move. */
  override get fragment(): string | undefined {
    const { kind, figure, link, filmLink } = this;
    if (figure.frame.work?.isProvisional) return undefined;
    const bookmark = bookmarkOf(figure);
    const { move, ...camera } = bookmark;
    if (!filmLink || withValues(link, camera) !== filmLink) return withValues(link, bookmark);
    const { playing, position } = figure.state.playhead;
    if (playing || position === kind.film?.waitsAt) return link;
    // The last move is not known yet, so no link to the film's end can be written.
    if (move === undefined && !figure.frame.result) return undefined;
    return withValues(link, { move: move ?? String(positionOnShow(figure)) });
  }

  /** A playing film's move changes constantly, so the address is updated only when the reader acts, as by zooming. */
  override get addressFragment(): string | undefined {
    const { playhead, camera, follow, texts } = this.figure.state;
    const choices = [camera, follow, texts, playhead.playing];
    const isSame = this.playing?.choices.every((choice, index) => choice === choices[index]);
    if (!playhead.playing || !isSame || !this.playing?.fragment) this.playing = { choices, fragment: this.fragment };
    return this.playing.fragment;
  }

  override get isBrushing(): boolean {
    return !!this.figure.frame.input.brush;
  }

  edit(values: Values): void {
    this.figure.update(edit, values);
  }

  listen(listener: TabListener): void {
    this.figure.listen(listener);
  }

  show(arrival: Arrival): void {
    const { figure, kind } = this;
    const waitsAt = kind.film?.waitsAt;
    const isUnseenFilm = !figure.isAwake && withValues(this.link, bookmarkOf(figure)) === this.filmLink;
    figure.wake();
    const plays = waitsAt !== undefined && arrival !== 'header' ? arrival === 'bare link' : isUnseenFilm;
    if (!plays) return;
    figure.update((state) => animate(seek(state, 0)));
    if (waitsAt !== undefined && !figure.state.playhead.playing) figure.update(seek, waitsAt);
  }

  protected setAll(values: Values, borrowed: readonly string[]): void {
    this.figure.set(allValues(this.figure.kind, values));
    this.figure.update(borrow, borrowed);
  }

  /** The link that plays the kind's film, if it has one. */
  private get filmLink(): string | undefined {
    return this.kind.film && writeLink({ kind: this.name, values: this.kind.example ?? {} });
  }
}
