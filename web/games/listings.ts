// For session files.
import type { Job } from '../engine/protocol.ts';
import type { GameProgress, TermChunk } from './status.ts';

/** Plays a game of its own, only as far as it is read. */
export interface TermSource {
  next(): Job<TermChunk, GameProgress>;
  delete(): void;
}

/** A source that has given `count` terms. */
interface Listing {
  source: TermSource;
  player: number;
  goal: number;
  count: number;
}

/** Lists players' terms, and keeps the last listing so that its next chunk need not play the game again. */
export class Listings {
  private last?: Listing;

  constructor(private readonly open: (player: number, goal: number) => TermSource) {}

  close(): void {
    this.last?.source.delete();
  }

  /** Some of a player's terms after the first `skipped`, in the game taken to `goal`. */
  *terms(player: number, goal: number, skipped: number): Job<TermChunk, GameProgress> {
    let listing: Listing | undefined = this.take(player, goal, skipped);
    try {
      for (;;) {
        const { numbers, squares, moves, progress } = yield* listing.source.next();
        const first = skipped - listing.count;
        listing.count += numbers.length;
        if (listing.count <= skipped && progress.state === 'running') {
          yield () => progress;
          continue;
        }
        const rest = <Values extends Float64Array | Int32Array>(values: Values) =>
          first > 0 ? (values.slice(first * (values.length / numbers.length)) as Values) : values;
        [this.last, listing] = [listing, this.last];
        return { numbers: rest(numbers), squares: rest(squares), moves: rest(moves), progress };
      }
    } finally {
      listing?.source.delete();
    }
  }

  /** The caller owns it, so that two queries at once never share one. */
  private take(player: number, goal: number, skipped: number): Listing {
    const { last } = this;
    this.last = undefined;
    if (last?.player === player && last.goal === goal && last.count <= skipped) return last;
    last?.source.delete();
    return { source: this.open(player, goal), player, goal, count: 0 };
  }
}
