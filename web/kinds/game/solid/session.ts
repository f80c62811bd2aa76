// The worker's half of a game in a solid. Players count from 1, and cell numbers from the question's `base`.

import type * as space from '#bindings/space';
import { finish, untilDone } from '../../../engine/bindings.ts';
import type { Job } from '../../../engine/protocol.ts';
import { RunSession } from '../../../run/session.ts';
import type { Keeping } from '../../../run/status.ts';
import { type GameTotals, requestOf, runOptionsOf, standingsOf, termsFormulaOf } from '../common/session.ts';
import type { SolidQuestion } from './schema.ts';
import type { Cell } from './types.ts';
import { type Box, boxAround, cellIn, cellsIn, plus } from './vectors.ts';

export interface SolidStatus extends GameTotals {
  /** For each shell reached, the first move that lands in it or beyond. */
  arrivals: Float64Array;
  /** The solid's faces as x, y, z, ...: normals, scaled so that shell s reaches to height s over each. */
  faces: Float64Array;
  /** `starts` and `ends` say where each player of a leaping game began, and where it stands. */
  starts: Cell[];
  ends: Cell[];
}

/** A `cell` with its `number`, and the `player` and `move` that took it: 0 and `Infinity` if none did. */
export type Visit = space.CellVisit;

export interface Explanation extends Visit {
  /**
   * For each player, the first piece that kept it off an empty cell of a placing game. A list is empty if that piece
   * lies outside the settled shells. Any other cell has no lists.
   */
  keptOffBy: Visit[][];
}

/** A player's cell, and those that it can reach or attack from there, from the lowest. */
export interface Reach {
  from: Visit;
  options: Visit[];
}

/** One game in a solid. A query that is only for the other `turn` must not be asked. */
export class SolidSession extends RunSession<space.MainModule, space.SolidRun, SolidStatus> {
  constructor(
    module: space.MainModule,
    private readonly question: SolidQuestion,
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

  /**
   * The stamps of a box of blocks, each 2^shift cells wide, by z, then y, then x. See cpp/game/solid/volume.hpp. Only
   * leaping players may be so many that they share owners, and among them `solo` is given its owner to itself.
   */
  stamps(blocks: Box, shift: number, solo?: number): Job<Uint32Array> {
    const volume = solo ? this.leaping.soloVolume(blocks, shift, solo) : this.handle.volume(blocks, shift, Infinity);
    return finish(volume, () => volume.stamps());
  }

  /** Gives the numbers of a box's cells, with -1 for those past the last shell. */
  numbers(box: Box): Job<Float64Array> {
    const { solid, base } = this.question;
    return finish(this.module.labelsIn(this.module.Solid[solid], base, box), (found) => found.labels());
  }

  /** Says who took a cell and when, or why nobody did. Gives `null` for a cell past the last shell. */
  *explain(cell: Cell): Job<Explanation | null> {
    const { turn, players } = this.question;
    const visit = yield* finish(this.handle.volume(boxAround(cell, 0), 0, Infinity), (volume) =>
      this.handle.visit(volume, cell),
    );
    if (!visit) return null;
    const keptOffBy: Visit[][] = [];
    for (let player = 1; turn === 'place' && !visit.player && player <= players.length; player++) {
      const piece = this.placing.firstAttackerOf(player, cell);
      keptOffBy.push(piece ? [piece] : []);
      yield;
    }
    return { ...visit, keptOffBy };
  }

  /** Gives a player's reach from a cell. A leaping game leaves out the moves after `until`. */
  *reach(cell: Cell, player: number, until: number): Job<Reach> {
    const moves = this.handle.movesOf(player);
    const volume = this.handle.volume(boxAround(cell, Math.max(...moves)), 0, until);
    try {
      yield* untilDone(() => volume.advance());
      const options: Visit[] = [];
      for (const move of cellsIn(moves)) {
        const option = this.handle.visit(volume, plus(cell, move));
        if (option) options.push(option);
        // Far from the centre, numbering a cell can take a millisecond.
        yield;
      }
      return { from: this.handle.visit(volume, cell) as Visit, options: options.sort((a, b) => a.number - b.number) };
    } finally {
      volume.delete();
    }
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

  /** Gives those of a leaping game's moves from `first` to `last` that have been made, as x, y, z, player, ... */
  hops(first: number, last: number): Int16Array {
    return this.leaping.hops(first, last);
  }

  /** Gives the owners of a cube round a placing game's settled shells, with 255 outside the solid. */
  board(): Job<Uint8Array> {
    return finish(this.placing.board(), (board) => board.owners());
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

  private get placing(): space.PlacingRun {
    return this.handle as space.PlacingRun;
  }

  private get leaping(): space.LeapingRun {
    return this.handle as space.LeapingRun;
  }
}

export default SolidSession;
