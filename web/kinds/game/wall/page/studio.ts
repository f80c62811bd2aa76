// Plays and draws a wall's games on the pool, and holds the pictures of the tiles near the screen.

import type { Cancel } from '../../../../engine/connection.ts';
import { pooled } from '../../../../engine/pool.ts';
import type { Asker } from '../../../../engine/session.ts';
import { type Game, tileRequest, tileSessions } from '../../plane/page/tiles.ts';
import type { Audition, TileSession } from '../../plane/tile-session.ts';

export interface Picture {
  side: number;
  pixels: Uint8ClampedArray;
}

/** A game takes less time than a frame of the page may, so each worker has others in hand. */
export const lanesEach = 3;

/** A tile that is known to be wanted goes before a game that may yet be left out. */
const tilePool = pooled(tileSessions, (method) => (method === 'draw' ? 0 : 1), lanesEach);

/** This many pictures are kept besides those that are wanted, for a reader who scrolls back a little. */
const sparePictures = 48;

export class Studio {
  /** What stopped the engine. Nothing more is asked until the studio has rested. */
  failure?: Error;
  /** The pixels along a side of the pictures that are wanted. */
  side = 0;
  private pool?: Asker<TileSession>;
  /** The pictures by their games' links, from the one that was wanted longest ago. */
  private readonly pictures = new Map<string, Picture>();
  private readonly drawing = new Map<string, Cancel>();

  constructor(private readonly onChange: () => void) {}

  /** A picture of another size stands in until the right one is drawn. */
  pictureOf(link: string): Picture | undefined {
    return this.pictures.get(link);
  }

  /** Draws those of `games` that lack a picture, and drops the work for all others. */
  want(games: Game[]): void {
    const links = new Set(games.map(({ link }) => link));
    for (const [link, cancel] of this.drawing) {
      if (links.has(link)) continue;
      cancel();
      this.drawing.delete(link);
    }
    for (const game of games) {
      const picture = this.pictures.get(game.link);
      if (picture) this.keep(game, picture);
      if (picture?.side !== this.side && !this.drawing.has(game.link)) this.draw(game);
    }
    for (const link of this.pictures.keys()) {
      if (this.pictures.size <= links.size + sparePictures) break;
      this.pictures.delete(link);
    }
  }

  /** Scores a game. With `isDrawn`, one that is worth showing comes with its picture. */
  audition(game: Game, isDrawn: boolean, onAnswer: (audition: Audition, picture?: Picture) => void): Cancel {
    const side = isDrawn ? this.side : 0;
    return this.open().ask('audition', [tileRequest(game, side)], (audition) => {
      onAnswer(audition, audition.pixels && { side, pixels: audition.pixels });
      this.onChange();
    });
  }

  keep({ link }: Game, picture: Picture): void {
    this.pictures.delete(link);
    this.pictures.set(link, picture);
  }

  /** Drops all work, and lets the workers go. */
  rest(): void {
    this.pool?.close();
    this.pool = this.failure = undefined;
    this.drawing.clear();
  }

  private draw(game: Game): void {
    const { side } = this;
    const cancel = this.open().ask('draw', [tileRequest(game, side)], (pixels) => {
      this.drawing.delete(game.link);
      this.keep(game, { side, pixels });
      this.onChange();
    });
    this.drawing.set(game.link, cancel);
  }

  private open(): Asker<TileSession> {
    this.pool ??= tilePool.open(null, {
      onFailure: (error) => {
        this.failure = error;
        this.onChange();
      },
    });
    return this.pool;
  }
}
