import type * as game from '#bindings/game';
import { finish, untilDone } from '../../engine/jobs.ts';
import type { Job } from '../../engine/protocol.ts';
import { type Keeping, progressOf, requestOf, totalsOf } from '../../games/embind.ts';
import { Listings, type TermSource } from '../../games/listings.ts';
import type { GameQuestion } from '../../games/schema.ts';
import type { GameProgress, TermChunk } from '../../games/status.ts';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import type { CloseUp, Explanation, Extent, GameStatus, Positions, Trails } from './answers.ts';

/** The module counts rings in 32 bits. */
const wholeRings = (rings: number): number => Math.min(rings, 1e9);
const rowsPerSlice = 16;

function sourceOf(module: game.MainModule, question: GameQuestion, job: game.TermJob): TermSource {
  const progress = () => progressOf(module, question, job.status());
  return {
    *next() {
      job.beginNextChunk();
      yield* untilDone(() => job.advance(), progress);
      return { numbers: job.numbers(), squares: job.squares(), moves: job.moves(), progress: progress() };
    },
    delete: () => job.delete(),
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
  private readonly listings: Listings;

  constructor(
    private readonly module: game.MainModule,
    private readonly question: GameQuestion,
    keeping: Keeping,
  ) {
    this.request = requestOf(module, question);
    this.listings = new Listings(module, question, (player, goal) =>
      sourceOf(module, question, module.makeTerms(this.request, player, goal)),
    );
    if (question.turn === 'place') {
      this.job = this.placing = module.makePlacing(this.request, module.Keeping[keeping], question.rings);
    } else {
      this.job = this.leaping = module.makeLeaping(this.request, module.Keeping[keeping]);
    }
  }

  close(): void {
    this.job.delete();
    this.listings.close();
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
    const edge = this.placing ? Math.max(status.rings, 0) : 0;
    const settled: Rect = { low: [0 - edge, 0 - edge], high: [edge, edge] };
    return {
      ...totalsOf(this.module, this.question, status, statuses),
      bounds: (this.leaping && milestones.at(-1)?.bounds) ?? settled,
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

  locateAll(numbers: number[]): (Square | null)[] {
    return numbers.map((number) => this.locate(number));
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
  terms(player: number, goal: number, skipped: number): Job<TermChunk, GameProgress> {
    return this.listings.terms(player, goal, skipped);
  }
}

export default GameSession;
