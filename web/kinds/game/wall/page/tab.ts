// The wall's tab without its DOM: its settings, its tiles, and the reader's place among them.

import { range } from 'd3-array';
import { Tab, type TabListener } from '../../../../page/tab.ts';
import { oneOf, wholeField } from '../../../../settings/fields.ts';
import { type Link, valuesOf, withValues } from '../../../../settings/link.ts';
import type { Schema } from '../../../../settings/schema.ts';
import { SettingTexts, type Values } from '../../../../settings/setting-texts.ts';
import { type GameSettings, gameSchema } from '../../plane/schema.ts';
import { Neighbours } from './neighbours.ts';
import { KeptTiles, type TileSource } from './source.ts';
import { Studio } from './studio.ts';
import { mostTiles, Surprises } from './surprises.ts';

const shows = ['surprises', 'like', 'kept'] as const;
/** A first visitor sees this seed's wall, which has a fine first screen. */
const defaultSeed = 4;
export const mostSeed = 999_999_999;

export interface WallSettings extends GameSettings {
  show: (typeof shows)[number];
  seed: number;
  /** The first tile in sight, from 0. It is the reader's bookmark. */
  at: number;
}

/** A wall's link takes every key of a game's. They name the game whose neighbours `show=like` shows. */
const wallSchema = {
  show: oneOf(shows),
  seed: wholeField<number>(defaultSeed, mostSeed),
  ...gameSchema,
  at: wholeField<number>(0, mostTiles - 1),
} as Schema<WallSettings>;

export class WallTab extends Tab<WallSettings> {
  texts = new SettingTexts(wallSchema);
  readonly studio: Studio;
  /** The last surprises are kept while another view is on show, for the reader who comes back to them. */
  surprises: Surprises;
  source: TileSource;
  /** The first tile in sight. */
  top = 0;
  /** The link to the surprises, at the place where the reader last saw them. */
  surprisesFragment = '#wall';
  private sourceLink?: string;
  private listener?: TabListener;

  /** `onTiles` is called when a tile or its picture has been found. */
  constructor(onTiles: () => void) {
    super({ name: 'wall', title: 'A wall of games', schema: wallSchema as Schema<object> });
    this.studio = new Studio(onTiles);
    this.source = this.surprises = new Surprises(this.settings.seed, this.studio);
  }

  get errors(): Error[] {
    const { failure } = this.studio;
    return this.texts.errors.length || !failure ? this.texts.errors : [failure];
  }

  get values(): Link['values'] {
    const { at: _, ...values } = valuesOf(wallSchema, this.settings);
    return values;
  }

  override get fragment(): string {
    return this.top ? withValues(this.link, { at: String(this.top) }) : this.link;
  }

  edit(values: Values): void {
    this.texts = this.texts.with({ ...values, at: null });
    this.open();
  }

  listen(listener: TabListener): void {
    this.listener = listener;
  }

  /** A wall asks for nothing until its view says which tiles are in sight. */
  show(): void {}

  /** Finds and draws the tiles from `first` up to `end`, in `side` pixels, and drops the work for all others. */
  want(first: number, end: number, side: number): void {
    const { source, studio } = this;
    studio.side = side;
    source.want(first, end);
    studio.want(range(first, end).flatMap((index) => source.at(index)?.game ?? []));
  }

  /** Drops all work, as when the wall is out of sight. */
  rest(): void {
    this.surprises.want(0, 0);
    this.studio.rest();
  }

  scrollTo(top: number): void {
    if (top === this.top) return;
    this.top = top;
    this.notePlace();
    // The wall scrolls while the page renders it, too.
    queueMicrotask(() => this.listener?.onUpdate());
  }

  protected setAll(values: Values): void {
    this.texts = new SettingTexts(wallSchema, values);
    this.open();
  }

  private notePlace(): void {
    if (this.settings.show === 'surprises') this.surprisesFragment = this.fragment;
  }

  /** The wall that is already on show keeps its tiles, so that Back from a game finds them as they were. */
  private open(): void {
    const { settings, link } = this;
    const { show, seed, at } = settings;
    this.top = at;
    this.notePlace();
    if (link === this.sourceLink) return;
    this.sourceLink = link;
    this.surprises.want(0, 0);
    if (show === 'surprises' && seed !== this.surprises.seed) this.surprises = new Surprises(seed, this.studio);
    const sources = {
      surprises: () => this.surprises,
      like: () => new Neighbours(settings),
      kept: () => new KeptTiles(),
    };
    this.source = sources[show]();
  }
}
