import type { MainModule, Totals, WalkJob } from '#module';
import type { Grid, Rect, Square } from '../../settings/square.ts';
import type { Job } from '../protocol.ts';
import { finish, untilDone } from './jobs.ts';
import { NumberingSession } from './numbering-session.ts';

/** In the order of `WalkState` in cpp/walk/walk.hpp. */
const walkStates = ['running', 'trapped', 'moves', 'memory', 'edge'] as const;

/** Square numbers count from 1, here and in every answer. */
export interface WalkRequest {
  leaps: Float64Array;
  numbering: number;
  choice: number;
  stepsBack: boolean;
  /** 0 for the infinite board. */
  side: number;
  start: number;
  blocked: Float64Array;
  /** Keeps what it takes to draw the walk. */
  recorded: boolean;
}

export interface Standing extends Omit<Totals, 'state'> {
  state: (typeof walkStates)[number];
  /** The earliest move that is still recorded. */
  firstKept: number;
  /** How the figure grew, five numbers each: a move, and the corners of the walk up to it. Empty if not recorded. */
  milestones: Float64Array;
}

export interface Layout {
  board: Rect;
  /** x, y, x, y, ... */
  blocked: Int32Array;
}

export interface Scene {
  /** Triples of move, x and y. Two in a row are joined if their moves are consecutive. */
  points: Float64Array;
  /** The points are complete up to this move. */
  linesUntil: number;
  /** The earliest move in each cell of `rasterGrid`. Empty where the points show everything. */
  raster: Float32Array;
  rasterGrid: Grid;
  /** Triples of move, x and y. */
  deadEnds: Float64Array;
}

export class WalkSession extends NumberingSession {
  /** The engine gives `null` for a start that is off the board. */
  private readonly walk: WalkJob;

  constructor(
    module: MainModule,
    private readonly request: WalkRequest,
  ) {
    super(module, request.numbering);
    const { leaps, numbering, choice, stepsBack, side, start, blocked, recorded } = request;
    this.walk = module.makeWalk(leaps, numbering, choice, stepsBack, side, start, blocked, recorded);
  }

  close(): void {
    this.walk?.delete();
  }

  /** `null` if the start is off the board, in which case nothing else may be asked. */
  layout(): Layout | null {
    return this.walk && { board: this.walk.board(), blocked: this.walk.blocked() };
  }

  private standing(): Standing {
    const { walk } = this;
    const { recorded } = this.request;
    const totals = walk.totals();
    return {
      ...totals,
      state: walkStates[totals.state] as Standing['state'],
      firstKept: recorded ? walk.firstKept() : 0,
      milestones: recorded ? walk.milestones() : new Float64Array(),
    };
  }

  /** Goes on to `limit` moves, or until the piece stands in dead end number `traps`. */
  *run(limit: number, traps: number): Job<Standing, Standing> {
    this.walk.allow(limit, traps);
    yield* untilDone(
      () => this.walk.advance(),
      () => this.standing(),
    );
    return this.standing();
  }

  /** The next numbers of a walk that is not recorded. */
  *terms(limit: number): Job<{ numbers: Float64Array; standing: Standing }> {
    this.walk.allow(limit, Number.MAX_SAFE_INTEGER);
    const numbers = new Float64Array(65536);
    const largestBatch = 1024;
    let count = 0;
    for (let batches = 0; batches < numbers.length / largestBatch; batches++) {
      const batch = this.walk.nextNumbers();
      if (!batch.length) break;
      numbers.set(batch, count);
      count += batch.length;
      yield;
    }
    return { numbers: numbers.slice(0, count), standing: this.standing() };
  }

  /** Where the piece stood after up to `count` moves from `first` on, as x, y, x, y, ... */
  track(first: number, count: number): Int32Array {
    return this.walk.track(first, count);
  }

  scene(grid: Grid, mostLines: number): Job<Scene> {
    return finish(this.walk.scene(grid, mostLines), (scene) => ({
      points: scene.points(),
      linesUntil: scene.linesUntil(),
      raster: scene.raster(),
      rasterGrid: scene.rasterGrid(),
      deadEnds: scene.deadEnds(),
    }));
  }

  /** Rows for `findingsIn`: the centre, then the squares in reach if asked for, best first. */
  survey(centre: Square, inReach: boolean): Job<Float64Array> {
    return finish(this.walk.survey(centre, inReach), (survey) => survey.findings());
  }
}
