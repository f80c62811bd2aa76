import type { DistanceMap, MainModule, RouteSearch, RouteWeb, Terrain } from '#module';
import type { Grid, Square } from '../../settings/square.ts';
import type { Job } from '../protocol.ts';
import { finish, untilDone } from './jobs.ts';

/** In the order of `Verdict` in cpp/path/route_search.hpp. */
const verdicts = [
  'searching',
  'found',
  'moves',
  'budget',
  'colour',
  'lattice',
  'blocked',
  'start-enclosed',
  'target-enclosed',
] as const;
export type Verdict = Exclude<(typeof verdicts)[number], 'searching'>;

export interface PathRequest {
  leaps: Float64Array;
  /** 0 by 0 for the infinite board. */
  size: Square;
  blocked: Float64Array;
  from: Square;
  to: Square;
}

export interface Route {
  verdict: Verdict;
  /** -1 where not known. */
  moves: number;
  /** x, y, x, y, ... */
  squares: Int32Array;
}

export interface Web {
  /** Five numbers each: from x, y; to x, y; the share of routes. Empty where they are too many to draw. */
  moves: Float64Array;
  /** Only where there are no `moves`: the largest share in each cell, or -1. */
  shares?: Float32Array;
}

export interface DistanceField {
  /** -1 where unreachable, -2 where not searched. */
  cells: Int32Array;
  /** The greatest distance on the whole board, or -1. */
  furthest: number;
  spent: boolean;
}

interface Searched {
  squares: number;
}

function* routeOf(search: RouteSearch): Job<Route, Searched> {
  yield* untilDone(
    () => search.advance(),
    () => ({ squares: search.squaresSearched() }),
  );
  return { verdict: verdicts[search.verdict()] as Verdict, moves: search.moves(), squares: search.route() };
}

/** One path question. Engine objects are made when first needed, and live until `close`. */
export class PathSession {
  private readonly terrain: Terrain;
  private search?: RouteSearch;
  private routes?: RouteWeb;
  private map?: DistanceMap;

  constructor(
    module: MainModule,
    private readonly request: PathRequest,
  ) {
    this.terrain = module.makeTerrain(request.leaps, request.size, request.blocked);
  }

  close(): void {
    for (const handle of [this.map, this.routes, this.search, this.terrain]) handle?.delete();
  }

  private searching(): RouteSearch {
    this.search ??= this.terrain.search(this.request.from, this.request.to);
    return this.search;
  }

  route(): Job<Route, Searched> {
    return routeOf(this.searching());
  }

  /** As `route`, but lists none where the length has a closed form. */
  *length(): Job<Route, Searched> {
    const moves = this.searching().moves();
    return moves < 0 ? yield* this.route() : { verdict: 'found', moves, squares: new Int32Array() };
  }

  *between(from: Square, to: Square): Job<Route, Searched> {
    const search = this.terrain.search(from, to);
    try {
      return yield* routeOf(search);
    } finally {
      search.delete();
    }
  }

  /** The number of shortest routes, or `null` if the budget is spent. It and the next two need a found `route`. */
  count(): Job<bigint | null> {
    return finish(this.searching().count(), (count) => {
      const hex = count.bytes().reduce((digits, byte) => byte.toString(16).padStart(2, '0') + digits, '');
      return hex ? BigInt(`0x${hex}`) : null;
    });
  }

  *turn(backwards: boolean): Job<Int32Array> {
    const search = this.searching();
    yield* untilDone(() => search.measure());
    search.turnRoute(backwards);
    return search.route();
  }

  /** `null` if the budget is spent. */
  *web(grid: Grid, mostMoves: number): Job<Web | null> {
    this.routes ??= this.searching().web();
    const routes = this.routes;
    yield* untilDone(() => routes.advance());
    if (!routes.isComplete()) return null;
    const moves = routes.movesIn(grid, mostMoves);
    return moves.length ? { moves } : { moves, shares: routes.sharesIn(grid) };
  }

  /** One at a time. On the infinite board, squares beyond `depth` moves may be left unsearched. */
  *field(grid: Grid, depth: number): Job<DistanceField, Searched> {
    this.map ??= this.terrain.map(this.request.from);
    const map = this.map;
    const { low, high } = grid.cells;
    const width = high[0] - low[0] + 1;
    const cells = new Int32Array(width * (high[1] - low[1] + 1));
    // Bands that fit the processor's cache spare the engine a second copy of the whole field.
    const rows = Math.ceil(65536 / width);
    for (let y = low[1]; y <= high[1]; y += rows) {
      map.request({ ...grid, cells: { low: [low[0], y], high: [high[0], Math.min(high[1], y + rows - 1)] } }, depth);
      const progress = () => ({ squares: map.squaresReached() });
      yield* untilDone(() => map.advance(), progress);
      cells.set(map.viewCells(), (y - low[1]) * width);
      yield progress;
    }
    return { cells, furthest: map.furthest(), spent: map.isSpent() };
  }

  reach(square: Square): Int32Array {
    return this.terrain.reachFrom(square);
  }

  /** The two ends of a puzzle, or nothing if the piece can hardly move. */
  deal(seed: number): Int32Array {
    return this.terrain.deal(seed);
  }
}
