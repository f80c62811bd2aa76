// For session files.
import type { Job } from '../engine/protocol.ts';
import { type RuleModule, termValues } from '../engine/rule.ts';
import type { GameQuestion } from './schema.ts';
import type { GameProgress, TermChunk } from './status.ts';

type SquareChunk = Omit<TermChunk, 'values'>;

/** Plays a game of its own, only as far as it is read. */
export interface TermSource {
  next(): Job<SquareChunk, GameProgress>;
  delete(): void;
}

/** A source that has given `count` terms. */
interface Listing {
  source: TermSource;
  player: number;
  goal: number;
  count: number;
}

/** Its terms from `first` up to `end`. */
function part(chunk: SquareChunk, first: number, end: number): SquareChunk {
  const { numbers, squares, moves, progress } = chunk;
  if (end - first === numbers.length) return chunk;
  const cut = <Values extends Float64Array | Int32Array>(values: Values) => {
    const width = values.length / numbers.length;
    return values.slice(first * width, end * width) as Values;
  };
  return { numbers: cut(numbers), squares: cut(squares), moves: cut(moves), progress };
}

/** Lists players' terms, and keeps the last listing so that its next chunk need not play the game again. */
export class Listings {
  private last?: Listing;

  constructor(
    private readonly module: RuleModule,
    private readonly question: GameQuestion,
    private readonly open: (player: number, goal: number) => TermSource,
  ) {}

  close(): void {
    this.last?.source.delete();
  }

  /** Some of a player's terms after the first `skipped`, in the game taken to `goal`. */
  *terms(player: number, goal: number, skipped: number): Job<TermChunk, GameProgress> {
    let listing: Listing | undefined = this.take(player, goal, skipped);
    try {
      for (;;) {
        const chunk = yield* listing.source.next();
        const { numbers, progress } = chunk;
        const first = skipped - listing.count;
        listing.count += numbers.length;
        if (listing.count <= skipped && progress.state === 'running') {
          yield () => progress;
          continue;
        }
        [this.last, listing] = [listing, this.last];
        return yield* this.withValues(part(chunk, Math.max(0, first), chunk.numbers.length), skipped);
      }
    } finally {
      listing?.source.delete();
    }
  }

  /** It ends before a square for which `terms` has no value. The player's `firstMove`th move led to its first square. */
  private *withValues(chunk: SquareChunk, firstMove: number): Job<TermChunk> {
    const { module, question } = this;
    if (question.turn === 'place') return { ...chunk, values: chunk.numbers };
    const { values, fault } = yield* termValues(module, question, chunk.numbers, () => chunk.squares, firstMove);
    const progress: GameProgress = fault ? { ...chunk.progress, state: 'faulted', fault } : chunk.progress;
    return { ...part(chunk, 0, values.length), values, progress };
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
