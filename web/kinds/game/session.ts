import type * as game from '#bindings/game';
import { coordinatesOf, wordFor } from '../../engine/embind.ts';
import { finish, untilDone } from '../../engine/jobs.ts';
import type { Job } from '../../engine/protocol.ts';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import {
  type CloseUp,
  type Explanation,
  type Extent,
  type GameProgress,
  type GameStatus,
  gameStates,
  type Positions,
  type TermChunk,
  type Trails,
} from './answers.ts';
import { fearLists } from './fears.ts';
import type { GameQuestion } from './schema.ts';

/** Only a session that keeps `everything` can be drawn, or be taken beyond the question's `rings`. */
export type Keeping = keyof game.MainModule['Keeping'];

/** A listing that has given `count` terms. */
interface Listing {
  job: game.TermJob;
  player: number;
  goal: number;
  count: number;
}

/** The module counts rings in 32 bits. */
const wholeRings = (rings: number): number => Math.min(rings, 1e9);
const rowsPerSlice = 16;

function requestOf(module: game.MainModule, { turn, players, fears, opening, base }: GameQuestion): game.GameRequest {
  const lists = turn === 'place' ? fearLists(fears, players.length) : [];
  return {
    turn: module.Turn[turn],
    leaps: coordinatesOf(players.flatMap(({ leaps }) => leaps)),
    leapCounts: Float64Array.from(players, ({ leaps }) => leaps.length),
    fears: Float64Array.from(lists, (feared) => feared.reduce((bits, player) => bits | (1 << (player - 1)), 0)),
    opening: module.Opening[opening],
    base,
  };
}

/**
 * One game. Players count from 1, and square numbers from the question's `base`. A query may be asked while `run` is
 * under way, and is then about what has been played so far. One that is for the other `turn` answers `null`.
 */
export class GameSession {
  private readonly request: game.GameRequest;
  private readonly placing?: game.PlacingJob;
  private readonly leaping?: game.LeapingJob;
  private readonly job: game.PlacingJob | game.LeapingJob;
  private goal = 0;
  /** Kept so that the next chunk of terms need not play the game again. */
  private listing?: Listing;

  constructor(
    private readonly module: game.MainModule,
    question: GameQuestion,
    keeping: Keeping,
  ) {
    this.request = requestOf(module, question);
    if (question.turn === 'place') {
      this.job = this.placing = module.makePlacing(this.request, module.Keeping[keeping], question.rings);
    } else {
      this.job = this.leaping = module.makeLeaping(this.request, module.Keeping[keeping]);
    }
  }

  close(): void {
    this.job.delete();
    this.listing?.job.delete();
  }

  /** Goes on to `goal` rings, or moves if the players leap. A goal that it has passed only stops it. */
  *run(goal: number): Job<GameStatus, GameStatus> {
    this.goal = goal;
    this.job.aimAt(this.placing ? wholeRings(goal) : goal);
    const status = () => this.totals(this.goal);
    yield* untilDone(() => this.job.advance(), status);
    return status();
  }

  /** The status within `rings`, which a leaping game ignores. It is `settled` if those rings are. */
  totals(rings: number): GameStatus {
    const within = wholeRings(rings);
    const { job } = this;
    const [status, milestones, statuses] =
      'extent' in job
        ? [job.status(within), job.milestones(within), job.players(within)]
        : [job.status(), job.milestones(), job.players()];
    const players = statuses.map(({ squares, last, trappedAt }) => ({
      squares,
      last: squares ? last : null,
      trappedAt: trappedAt < Infinity ? trappedAt : null,
    }));
    const edge = this.placing ? Math.max(status.rings, 0) : 0;
    const settled: Rect = { low: [0 - edge, 0 - edge], high: [edge, edge] };
    return {
      ...this.progressOf(status),
      ...(this.placing
        ? { rings: status.rings, empty: status.empty, bounds: settled }
        : { rings: null, empty: null, bounds: milestones.at(-1)?.bounds ?? settled }),
      players,
      milestones,
    };
  }

  /**
   * RGBA in rows from the top, a pixel to a cell: the exact average of its squares as they were after `move`, within
   * `rings` that are settled. Untaken squares are transparent, and alpha is straight. `colours` are 0xRRGGBB, and are
   * cycled. The grid's shift is at most 30.
   */
  pixels(grid: Grid, move: number, rings: number, colours: ArrayLike<number>): Job<Uint8ClampedArray> {
    const picture = this.job.picture({ grid, move, rings: wholeRings(rings), colours: Float64Array.from(colours) });
    return finish(picture, () => new Uint8ClampedArray(picture.pixels().buffer));
  }

  /** Every move played is included, also where it lands outside the settled rings. */
  squares(area: Rect): Job<CloseUp> {
    const placed = this.placing?.closeUp(area);
    const closeUp = placed ?? this.job.closeUp(area);
    return finish(closeUp, () => {
      const numbers = this.module.labelsIn(this.request.base, area);
      const byPlayer = (all?: Float64Array) =>
        all ? Array.from(this.request.fears, (_, i) => all.slice(i * numbers.length, (i + 1) * numbers.length)) : [];
      return {
        numbers,
        owners: closeUp.owners(),
        moves: closeUp.moves(),
        keptOff: byPlayer(placed?.keptOff()),
        attacked: byPlayer(placed?.attacked()),
      };
    });
  }

  /** `null` past the coordinate limit. */
  *explain(square: Square): Job<Explanation | null> {
    const area = { low: square, high: square };
    const [number = -1] = square.every((value) => (value | 0) === value)
      ? this.module.labelsIn(this.request.base, area)
      : [];
    if (number < 0) return null;
    const { owners, moves } = yield* this.squares(area);
    const [player] = owners;
    return {
      square,
      number,
      taken: player ? { square, number, player, move: moves[0] as number } : null,
      keptOffBy: Array.from(this.request.fears, (_, i) => this.placing?.keepersOff(i + 1, square) ?? []),
    };
  }

  /** For a placing game, after `move`. */
  extent(move: number): Extent | null {
    const extent = this.placing?.extent(move);
    return extent ? { ...extent, latest: extent.latest ?? null } : null;
  }

  /** For a leaping game: the first moves that may cross the grid. */
  *trails(grid: Grid, mostLines: number): Job<Trails | null> {
    if (!this.leaping) return null;
    return yield* finish(this.leaping.lines(grid, mostLines), (lines) => ({ ...lines.all(), until: lines.until() }));
  }

  /** For a leaping game, after `move`. */
  positions(move: number): Positions | null {
    const positions = this.leaping?.positions(move);
    return positions ? { squares: positions.squares, nextMove: positions.next ?? null } : null;
  }

  locate(number: number): Square | null {
    return this.module.squareOf(this.request.base, number) ?? null;
  }

  /** For a placing game whose `rings` are settled: their owners, row by row from the bottom. */
  *board(rings: number): Job<Uint8Array | null> {
    if (this.placing?.status(rings).rings !== rings) return null;
    const side = 2 * rings + 1;
    const owners = new Uint8Array(side * side);
    for (let y = -rings; y <= rings; y += rowsPerSlice) {
      const rows: Rect = { low: [-rings, y], high: [rings, Math.min(y + rowsPerSlice - 1, rings)] };
      owners.set(this.placing.ownersIn(rows), (y + rings) * side);
      yield;
    }
    return owners;
  }

  /**
   * Some of a player's terms after the first `skipped`, in the game taken to `goal`, however far `run` has gone. Player
   * 0 is the empty squares of a placing game. It is quick if it goes on from the last chunk.
   */
  *terms(player: number, goal: number, skipped: number): Job<TermChunk, GameProgress> {
    let listing: Listing | undefined = this.takeListing(player, goal, skipped);
    try {
      const { job } = listing;
      const progress = () => this.progressOf(job.status());
      for (;;) {
        job.beginNextChunk();
        yield* untilDone(() => job.advance(), progress);
        const numbers = job.numbers();
        const first = skipped - listing.count;
        listing.count += numbers.length;
        if (listing.count <= skipped && progress().state === 'running') {
          yield progress;
          continue;
        }
        const from = <Values extends Float64Array | Int32Array>(values: Values, each = 1) =>
          first > 0 ? (values.slice(first * each) as Values) : values;
        const chunk = { numbers: from(numbers), squares: from(job.squares(), 2), moves: from(job.moves()) };
        [this.listing, listing] = [listing, this.listing];
        return { ...chunk, progress: progress() };
      }
    } finally {
      listing?.job.delete();
    }
  }

  /** The caller owns it, so that two queries at once never share one. */
  private takeListing(player: number, goal: number, skipped: number): Listing {
    const { listing } = this;
    this.listing = undefined;
    if (listing?.player === player && listing.goal === goal && listing.count <= skipped) return listing;
    listing?.job.delete();
    return { job: this.module.makeTerms(this.request, player, goal), player, goal, count: 0 };
  }

  private progressOf({ state, moves, squares }: game.GameStatus): GameProgress {
    return { state: wordFor(this.module.GameState, gameStates, state), moves, squares };
  }
}

export default GameSession;
