// What a wall shows: a list of tiles that is found as far as it is wanted.

import { SettingError } from '../../../../settings/errors.ts';
import { keptLinks } from '../../plane/page/kept.ts';
import { type Game, readGameLink } from '../../plane/page/tiles.ts';

export interface Tile {
  link: string;
  /** A kept link that cannot be read has no game. */
  game?: Game;
  /** The words under the picture. */
  caption?: string;
}

export interface TileSource {
  /** How many tiles there are to scroll through so far. */
  readonly length: number;
  /** Whether more tiles may follow those. */
  readonly isOpenEnded: boolean;
  /** Finds the tiles from `first` up to `end`, at once or later, and drops the work for all others. */
  want(first: number, end: number): void;
  /** Gives nothing while the tile has not been found. */
  at(index: number): Tile | undefined;
}

export const tileOf = (game: Game, caption?: string): Tile => ({ link: game.link, game, caption });

/** The starred games. One that loses its star stays until the wall is opened again, so that a slip can be undone. */
export class KeptTiles implements TileSource {
  readonly isOpenEnded = false;
  private links: string[] = [];
  private lastKept?: string[];
  private tiles = new Map<string, Tile>();

  get length(): number {
    return this.links.length;
  }

  want(first: number, end: number): void {
    const kept = keptLinks();
    if (kept !== this.lastKept) {
      const known = new Set(this.links);
      this.links = [...new Set(kept.filter((link) => !known.has(link))), ...this.links];
      this.lastKept = kept;
    }
    this.tiles = new Map(this.links.slice(first, end).map((link) => [link, this.tileFor(link)]));
  }

  at(index: number): Tile | undefined {
    const link = this.links[index];
    return link === undefined ? undefined : this.tileFor(link);
  }

  private tileFor(link: string): Tile {
    const tile = this.tiles.get(link);
    if (tile) return tile;
    const game = readGameLink(link);
    return game instanceof SettingError ? { link } : { link, game };
  }
}
