import type * as bindings from '#bindings/path';
import { bigintOf, bytesOf, coordinatesOf, finish, nameOf, untilDone } from '../../engine/bindings.ts';
import type { Job } from '../../engine/protocol.ts';
import { type Grid, isSameSquare, type Square, squaresIn } from '../../settings/square.ts';
import { armiesOf } from './fen.ts';
import type { Algorithm, PathQuestion } from './schema.ts';

const verdicts = {
  searching: 'searching',
  found: 'found',
  tooLongToList: 'moves',
  budgetSpent: 'budget',
  outOfMemory: 'memory',
  wrongColour: 'colour',
  offLattice: 'lattice',
  targetBlocked: 'blocked',
  startEnclosed: 'start-enclosed',
  targetEnclosed: 'target-enclosed',
} as const;
export type Verdict = Exclude<(typeof verdicts)[keyof typeof verdicts], 'searching'>;

export interface Route {
  verdict: Verdict;
  /** The route's length, or -1 if that is not known. */
  moves: number;
  /** The squares, as x, y, x, y, ... */
  squares: Int32Array;
}

/** The moves that lie on some shortest route. */
export interface RouteWeb {
  /** Each move as x1, y1, x2, y2. The list is empty if the moves are too many to draw. */
  ends: Int32Array;
  /** The share of the routes that use each move. */
  shares: Float64Array;
  /** The largest share in each cell, or -1. It is given only if `ends` is empty. */
  cellShares?: Float32Array;
}

export interface DistanceField {
  /** Each cell's distance from the start: -1 if it is unreachable, and -2 if it was not searched. */
  cells: Int32Array;
  /** The greatest distance on the whole board, or -1. */
  furthest: number;
  /** The limit that left some cells unsearched, if any. */
  limit?: 'budget' | 'memory';
}

const algorithms = {
  'breadth-first': 'breadthFirst',
  dijkstra: 'dijkstra',
  'a-star': 'aStar',
  'both-ends': 'bothEnds',
} as const;

/**
 * A search that takes one square at a time from a queue. An entry is one way to a square that was put in the queue, and
 * the lists up to `takenAt` have a value for each, in the order in which they joined.
 */
export interface Queue {
  /** The squares, as x, y, x, y, ... */
  squares: Int32Array;
  distances: Int32Array;
  /** A*'s guess at the moves that are left. */
  estimates: Int32Array;
  /** The entry from which each was found, or -1 for an end. */
  predecessors: Int32Array;
  /** 0 for a way from the start, and 1 for a way from the target. */
  sides: Int32Array;
  /** The count of squares taken when each joined, was replaced and was taken. It is past `total` for never. */
  joinedAt: Int32Array;
  replacedAt: Int32Array;
  takenAt: Int32Array;
  /** Every entry, in the queue's order. */
  order: Int32Array;
  /** The entries from which the route is read back: none, one, or one for each side. */
  arrivals: Int32Array;
  /** How many squares the whole search takes. */
  total: number;
  /** Whether the search stopped at its limit. */
  isCut: boolean;
}

export type Difficulty = bindings.Difficulty;

/** A puzzle's ends, and the obstacles that were scattered for it. */
export interface Puzzle extends Pick<PathQuestion, 'blocked' | 'enemies'> {
  from: Square;
  to: Square;
}

interface Searched {
  squares: number;
}

/** Routes up to this index are reached from the first sooner than all routes could be counted. */
const nearTheFirst = 1024n;

const progressOf = (search: bindings.RouteSearch) => (): Searched => ({ squares: search.squaresSearched() });

/**
 * One path question. Its queries may come in any order, and several may be under way at once. The module's objects are
 * made when first needed, and live until `close`. A query must not need an end that the question lacks.
 */
export class PathSession {
  private readonly terrain: bindings.Terrain;
  private search?: bindings.RouteSearch;
  private counter?: bindings.RouteCount;
  private total?: bigint | null;
  private countLimit: 'budget' | 'memory' = 'budget';
  private routes?: bindings.RouteWeb;
  private map?: bindings.DistanceMap;
  /** The last answer of `routeAt`, from which its neighbours are a single step. */
  private latest?: { index: bigint; seek: bindings.RouteSeek };

  constructor(
    private readonly module: bindings.MainModule,
    private readonly question: Omit<PathQuestion, 'blocked'> & { blocked: Int32Array },
  ) {
    this.terrain = this.terrainBetween(question.from, question.to);
  }

  close(): void {
    for (const handle of [this.latest?.seek, this.map, this.routes, this.counter, this.search, this.terrain])
      handle?.delete();
  }

  /** Finds the first shortest route. */
  *route(): Job<Route, Searched> {
    yield* this.verdict();
    return this.routeOf(this.searching());
  }

  /**
   * Finds a shortest route's length. It lists no squares, so it has no limit on moves, and a closed form spares it the
   * search.
   */
  *length(): Job<Route, Searched> {
    const search = this.searching();
    const verdict = search.moves() < 0 ? yield* this.verdict() : 'found';
    return { verdict: search.moves() < 0 ? verdict : 'found', moves: search.moves(), squares: new Int32Array() };
  }

  between(from: Square, to: Square): Job<Route, Searched> {
    const search = this.terrain.search(from, to);
    return finish(search, () => this.routeOf(search), progressOf(search));
  }

  /** Counts the shortest routes, or gives `null` if that would pass a limit. */
  *count(): Job<bigint | null, Searched> {
    const verdict = yield* this.verdict();
    if (verdict !== 'found') return verdict === 'budget' || verdict === 'memory' || verdict === 'moves' ? null : 0n;
    while (this.total === undefined) {
      this.counter ??= this.searching().count();
      if (this.counter.advance()) {
        const squares = this.counter.squaresCounted();
        yield squares ? () => ({ squares }) : undefined;
        continue;
      }
      const bytes = this.counter.bytes();
      this.total = bytes.length ? bigintOf(bytes) : null;
      this.countLimit = this.counter.lacksMemory() ? 'memory' : 'budget';
      this.counter.delete();
      this.counter = undefined;
    }
    return this.total;
  }

  /** Says why `count` gave `null` for a route that was found. */
  whyUncounted(): 'budget' | 'memory' {
    return this.countLimit;
  }

  /**
   * Finds the route with this index, counting from 0; an index past the last means the last. It gives `null` if there
   * is no route, or if the budget is spent.
   */
  *routeAt(index: bigint): Job<Int32Array | null, Searched> {
    if ((yield* this.verdict()) !== 'found') return null;
    if (index <= 0n) return this.searching().route();
    const [seek, reached] = yield* this.seekTo(index);
    let spare: bindings.RouteSeek | undefined = seek;
    try {
      yield* untilDone(() => seek.advance());
      const squares = seek.route();
      if (!squares.length) return null;
      if (reached !== undefined && !seek.ranOut()) {
        spare = this.latest?.seek;
        this.latest = { index: reached, seek };
      }
      return squares;
    } finally {
      spare?.delete();
    }
  }

  /**
   * Finds the moves near a grid that lie on a shortest route. It gives `null` if there is no route, or if the budget is
   * spent.
   */
  *web(grid: Grid, mostMoves: number): Job<RouteWeb | null, Searched> {
    if ((yield* this.verdict()) !== 'found') return null;
    this.routes ??= this.searching().web();
    const { routes } = this;
    yield* untilDone(() => routes.advance());
    if (!routes.isComplete()) return null;
    const moves = routes.movesIn(grid, mostMoves);
    return moves.ends.length ? moves : { ...moves, cellShares: routes.sharesIn(grid) };
  }

  /**
   * Measures each cell's distance from the start. On the infinite board, squares beyond `depth` moves may be left
   * unsearched.
   */
  *field(grid: Grid, depth: number): Job<DistanceField, Searched> {
    this.map ??= this.terrain.map(this.question.from ?? [0, 0]);
    const { map } = this;
    const { low, high } = grid.cells;
    const cells = new Int32Array(Math.max(0, high[0] - low[0] + 1) * Math.max(0, high[1] - low[1] + 1));
    const field = map.field(grid, depth);
    const progress = () => ({ squares: map.squaresReached() });
    try {
      for (let filled = 0; ; yield progress) {
        const hasMore = field.advance();
        const added = field.viewNewCells();
        cells.set(added, filled);
        filled += added.length;
        if (hasMore) continue;
        const limit = field.lacksMemory() ? 'memory' : field.isSpent() ? 'budget' : undefined;
        return { cells, furthest: field.furthest(), limit };
      }
    } finally {
      field.delete();
    }
  }

  /** The squares that the piece may land on from `square`, as x, y, x, y, ... */
  reach(square: Square): Int32Array {
    return this.terrain.reachFrom(square);
  }

  /** Counts the opening moves of `landings` that are legal from the start. A move on from the target is not. */
  *legalMoves(landings: Square[]): Job<number> {
    let here = this.question.from ?? [0, 0];
    for (const [index, square] of landings.entries()) {
      const isInReach = squaresIn(this.reach(here)).some((other) => isSameSquare(square, other));
      if (!isInReach || isSameSquare(here, this.question.to)) return index;
      here = square;
      yield;
    }
    return landings.length;
  }

  queue(algorithm: Algorithm): Queue {
    const { from, to } = this.question;
    const search = this.terrain.queue(from ?? [0, 0], to ?? [0, 0], this.module.Algorithm[algorithms[algorithm]]);
    const queue = {
      squares: search.squares(),
      distances: search.distances(),
      estimates: search.estimates(),
      predecessors: search.predecessors(),
      sides: search.sides(),
      joinedAt: search.joinedAt(),
      replacedAt: search.replacedAt(),
      takenAt: search.takenAt(),
      order: search.order(),
      arrivals: search.arrivals(),
      total: search.total(),
      isCut: search.isCut(),
    };
    search.delete();
    return queue;
  }

  /** Lists each leap that has an end in a grid, as x1, y1, x2, y2. */
  edges(grid: Grid): Int32Array {
    return this.terrain.edgesIn(grid);
  }

  /** For each cell, the index of an enemy that stands there or attacks it, or -1. */
  threats(grid: Grid): Int32Array {
    return this.terrain.threats(grid);
  }

  /** Gives the index of an enemy that stands on a square or attacks it, or -1. */
  threatTo(square: Square): number {
    return this.threats({ cells: { low: square, high: square }, shift: 0 })[0] as number;
  }

  /** Deals a puzzle for the question's piece and board, or gives `null` if the piece can hardly move. */
  deal(seed: number, difficulty: Difficulty): Puzzle | null {
    // Under a position, the pieces on the old ends are back in the way.
    const terrain = this.terrainBetween(null, null);
    const dealt = terrain.deal(seed, difficulty);
    terrain.delete();
    if (!dealt) return null;
    const [from, to] = squaresIn(dealt.ends()) as [Square, Square];
    const enemies = dealt.enemies().map(({ man, square }) => ({ man: nameOf(this.module.Chessman, man), square }));
    const blocked = squaresIn(dealt.walls());
    dealt.delete();
    return { from, to, blocked, enemies };
  }

  /** The ends matter only to a position, in which the start is emptied and the target may be captured. */
  private terrainBetween(from: Square | null, to: Square | null): bindings.Terrain {
    const { module, question } = this;
    const { piece, board, blocked, fen } = question;
    const { friends, enemies } = armiesOf({ ...question, from });
    return module.makeTerrain(
      coordinatesOf(piece.leaps),
      board === 'infinite' ? [0, 0] : board,
      blocked,
      enemies.map(({ man, square }) => ({ man: module.Chessman[man], square })),
      coordinatesOf(friends.map(({ square }) => square)),
      fen?.mover === 'black',
      coordinatesOf(fen && to ? [to] : []),
    );
  }

  private searching(): bindings.RouteSearch {
    this.search ??= this.terrain.search(this.question.from ?? [0, 0], this.question.to ?? [0, 0]);
    return this.search;
  }

  private *verdict(): Job<Verdict, Searched> {
    const search = this.searching();
    yield* untilDone(() => search.advance(), progressOf(search));
    return this.verdictOf(search);
  }

  private verdictOf(finished: bindings.RouteSearch): Verdict {
    return verdicts[nameOf(this.module.Verdict, finished.verdict())] as Verdict;
  }

  private routeOf(finished: bindings.RouteSearch): Route {
    return { verdict: this.verdictOf(finished), moves: finished.moves(), squares: finished.route() };
  }

  /**
   * Starts a seek from the nearest route whose index is known. It also gives the index that the seek heads for, if that
   * is known.
   */
  private *seekTo(index: bigint): Job<[seek: bindings.RouteSeek, index?: bigint], Searched> {
    const search = this.searching();
    if (this.latest) {
      const gap = index - this.latest.index;
      if (gap >= -1n && gap <= 1n) return [this.latest.seek.seek(bytesOf(gap ? 1n : 0n), gap < 0n), index];
    }
    // Each leap has at most 8 directions, so an index with more bits than this is past the last route.
    const mostBits = search.moves() * Math.ceil(Math.log2(8 * this.question.piece.leaps.length));
    if (index >> BigInt(mostBits)) return [search.seek(bytesOf(0n), true), this.total ? this.total - 1n : undefined];

    const total = index > nearTheFirst ? yield* this.count() : this.total;
    if (!total || 2n * index < total) return [search.seek(bytesOf(index), false), index];
    const reached = index < total ? index : total - 1n;
    return [search.seek(bytesOf(total - 1n - reached), true), reached];
  }
}

export default PathSession;
