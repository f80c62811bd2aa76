import type * as space from '#bindings/space';
import { finish, untilDone } from '../../engine/jobs.ts';
import type { Job } from '../../engine/protocol.ts';
import { type Keeping, progressOf, requestOf, totalsOf } from '../../games/embind.ts';
import { Listings, type TermSource } from '../../games/listings.ts';
import type { GameProgress, TermChunk } from '../../games/status.ts';
import { cellIn, cellsIn, type Reach, type SpaceStatus, type Visit } from './answers.ts';
import type { SpaceQuestion } from './schema.ts';
import type { Cell } from './types.ts';
import { type Box, boxAround, plus } from './vectors.ts';

/** One game in a solid. Only one that keeps `everything` answers more than `run`, `terms` and `board`. */
export class SpaceSession {
  private readonly job: space.PlacingJob | space.LeapingJob;
  private readonly listings: Listings;

  constructor(
    private readonly module: space.MainModule,
    private readonly question: SpaceQuestion,
    keeping: Keeping,
  ) {
    this.job = this.makeJob(keeping);
    this.listings = new Listings(module, question, (player, goal) => this.sourceOf(player, goal));
  }

  close(): void {
    this.job.delete();
    this.listings.close();
  }

  /** Goes on to `goal` shells, or moves if the players leap. A goal that it has passed only stops it. */
  *run(goal: number): Job<SpaceStatus, SpaceStatus> {
    const { module, job } = this;
    const status = (): SpaceStatus => ({
      ...totalsOf(module, this.question, job.status(), job.players()),
      arrivals: job.arrivals(),
      faces: module.facesOf(module.Solid[this.question.solid]),
      starts: 'hops' in job ? cellsIn(job.starts()) : [],
      ends: 'hops' in job ? cellsIn(job.ends()) : [],
    });
    job.aimAt(goal);
    yield* untilDone(() => job.advance(), status);
    return status();
  }

  /** The stamps of a box of blocks, each 2^shift cells wide, by z, then y, then x. See cpp/space/volume.hpp. */
  stamps(blocks: Box, shift: number): Job<Uint32Array> {
    return finish(this.job.volume(blocks, shift, Infinity), (volume) => volume.stamps());
  }

  /** -1 past the last shell. */
  numbers(box: Box): Float64Array {
    return this.module.labelsIn(this.module.Solid[this.question.solid], this.question.base, box);
  }

  /** `null` past the last shell. */
  explain(cell: Cell): Job<Visit | null> {
    return finish(this.job.volume(boxAround(cell, 0), 0, Infinity), (volume) => this.job.visit(volume, cell) ?? null);
  }

  /** A leaping game leaves out the moves after `until`. */
  reach(cell: Cell, player: number, until: number): Job<Reach> {
    const moves = this.job.movesOf(player);
    return finish(this.job.volume(boxAround(cell, Math.max(...moves)), 0, until), (volume) => ({
      from: this.job.visit(volume, cell) as Visit,
      options: cellsIn(moves)
        .flatMap((move) => this.job.visit(volume, plus(cell, move)) ?? [])
        .sort((a, b) => a.number - b.number),
    }));
  }

  /** In a leaping game, the reach of the player about to move, after each move up to `last`. */
  *opening(last: number): Job<Reach[]> {
    const hops = this.hops(1, last + 1);
    const places = 'hops' in this.job ? cellsIn(this.job.starts()) : [];
    const reaches: Reach[] = [];
    for (let move = 0; move < hops.length / 4; move++) {
      const player = hops[4 * move + 3] as number;
      reaches.push(yield* this.reach(places[player - 1] as Cell, player, move + 1));
      places[player - 1] = cellIn(hops, move, 4);
    }
    return reaches;
  }

  /** Those of a leaping game's moves from `first` to `last` that have been made, as x, y, z, player, ... */
  hops(first: number, last: number): Int16Array {
    return 'hops' in this.job ? this.job.hops(first, last) : new Int16Array();
  }

  /** For a placing game: the owners of a cube round its settled shells, with 255 outside the solid. */
  *board(_shells: number): Job<Uint8Array | null> {
    return 'board' in this.job ? yield* finish(this.job.board(), (board) => board.owners()) : null;
  }

  /**
   * Some of a player's terms after the first `skipped`, in the game taken to `goal`, however far `run` has gone. Player
   * 0 is the empty cells of a placing game. It is quick if it goes on from the last chunk.
   */
  terms(player: number, goal: number, skipped: number): Job<TermChunk, GameProgress> {
    return this.listings.terms(player, goal, skipped);
  }

  private makeJob(keeping: Keeping): space.PlacingJob | space.LeapingJob {
    const { module, question } = this;
    const request = { ...requestOf(module, question), solid: module.Solid[question.solid], shells: question.rings };
    return module[question.turn === 'place' ? 'makePlacing' : 'makeLeaping'](request, module.Keeping[keeping]);
  }

  private sourceOf(player: number, goal: number): TermSource {
    const job = this.makeJob(this.question.turn === 'place' ? 'board' : 'totals');
    const progress = () => progressOf(this.module, this.question, job.status());
    job.aimAt(goal);
    return {
      *next() {
        for (;;) {
          const chunk = { ...job.list(player), progress: progress() };
          if (chunk.numbers.length || chunk.progress.state !== 'running') return chunk;
          yield progress;
        }
      },
      delete: () => job.delete(),
    };
  }
}

export default SpaceSession;
