import type * as space from '#bindings/space';
import { finish } from '../../../engine/bindings.ts';
import type { Job } from '../../../engine/protocol.ts';
import { RunSession } from '../../../run/session.ts';
import type { Keeping } from '../../../run/status.ts';
import { requestOf, runOptionsOf, standingsOf, termsFormulaOf } from '../shared/session.ts';
import { cellIn, cellsIn, type Reach, type SpaceStatus, type Visit } from './answers.ts';
import type { SpaceQuestion } from './schema.ts';
import type { Cell } from './types.ts';
import { type Box, boxAround, plus } from './vectors.ts';

/** One game in a solid. A query that is only for the other `turn` must not be asked. */
export class SpaceSession extends RunSession<space.MainModule, space.SolidRun, SpaceStatus> {
  constructor(
    module: space.MainModule,
    private readonly question: SpaceQuestion,
    keeping: Keeping,
  ) {
    const make = question.turn === 'place' ? module.makePlacing : module.makeLeaping;
    const run = make(
      requestOf(module, question),
      module.Solid[question.solid],
      runOptionsOf(module, question, keeping),
    );
    super(module, run, question, termsFormulaOf(question));
  }

  /** The stamps of a box of blocks, each 2^shift cells wide, by z, then y, then x. See cpp/space/volume.hpp. */
  stamps(blocks: Box, shift: number): Job<Uint32Array> {
    return finish(this.handle.volume(blocks, shift, Infinity), (volume) => volume.stamps());
  }

  /** -1 past the last shell. */
  numbers(box: Box): Float64Array {
    return this.module.labelsIn(this.module.Solid[this.question.solid], this.question.base, box);
  }

  /** `null` past the last shell. */
  explain(cell: Cell): Job<Visit | null> {
    return finish(
      this.handle.volume(boxAround(cell, 0), 0, Infinity),
      (volume) => this.handle.visit(volume, cell) ?? null,
    );
  }

  /** A leaping game leaves out the moves after `until`. */
  reach(cell: Cell, player: number, until: number): Job<Reach> {
    const moves = this.handle.movesOf(player);
    return finish(this.handle.volume(boxAround(cell, Math.max(...moves)), 0, until), (volume) => ({
      from: this.handle.visit(volume, cell) as Visit,
      options: cellsIn(moves)
        .flatMap((move) => this.handle.visit(volume, plus(cell, move)) ?? [])
        .sort((a, b) => a.number - b.number),
    }));
  }

  /** In a leaping game, the reach of the player about to move, after each move up to `last`. */
  *opening(last: number): Job<Reach[]> {
    const hops = this.hops(1, last + 1);
    const places = cellsIn(this.leaping.starts());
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
    return this.leaping.hops(first, last);
  }

  /** For a placing game: the owners of a cube round its settled shells, with 255 outside the solid. */
  board(): Job<Uint8Array> {
    return finish((this.handle as space.PlacingRun).board(), (board) => board.owners());
  }

  protected details() {
    const { module, question, handle, leaping } = this;
    const leaps = question.turn === 'leap';
    return {
      ...standingsOf(handle, question),
      arrivals: handle.arrivals(),
      faces: module.facesOf(module.Solid[question.solid]),
      starts: leaps ? cellsIn(leaping.starts()) : [],
      ends: leaps ? cellsIn(leaping.ends()) : [],
    };
  }

  private get leaping(): space.LeapingRun {
    return this.handle as space.LeapingRun;
  }
}

export default SpaceSession;
