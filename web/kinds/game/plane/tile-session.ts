// The worker's half of a tile: a game on the plane, played for a moment and drawn small.

import type * as game from '#bindings/game';
import type { Job } from '../../../engine/protocol.ts';
import type { Numbering } from '../../../settings/numbering.ts';
import type { Grid, Rect, Square } from '../../../settings/square.ts';
import { sizeOf } from '../../../view/geometry.ts';
import { extentOf, type Lattice, latticeOfNumbering, toPlane } from '../../../view/lattice.ts';
import { gridOver } from '../../../view/viewport.ts';
import { goalSetting, turns } from '../common/turns.ts';
import type { PlaneQuestion } from './schema.ts';
import { type GameStatus, PlaneSession } from './session.ts';
import type { Solo } from './solo-pixels.ts';

/** A picture's score, which is 1 or more if it is worth showing, and the fingerprint by which its twins are known. */
export type Appraisal = game.Appraisal;

export interface TileRequest {
  question: PlaneQuestion;
  /** The players' colours, as 0xRRGGBB. In a colouring they are the stops of a scale from the first player to the last. */
  colours: number[];
  solo?: Omit<Solo, 'players'>;
  /** The pixels along a side of the tile. */
  side: number;
}

export interface Audition extends Appraisal {
  /** A game that scores too little is not drawn, and nor is a tile whose `side` is 0. */
  pixels?: Uint8ClampedArray;
}

/** A tile shows a larger game only this far. */
const furthest = { rings: 500, limit: 200_000 };
/**
 * A rider can run far ahead of the other players, and make a small game take seconds. So a tile is drawn as it stands after
 * this many slices, and a surprise is left out. Slices count work and not time, so every machine agrees.
 */
const mostSlices = { draw: 600, audition: 100 };
/** A game is drawn at most this many cells wide before it is shrunk. */
const mostCells = 1024;

/** A square part of the plane. */
interface Patch {
  centre: Square;
  span: number;
}

/** For each numbering, the largest square that lies wholly on a board of one ring, so that no edge is scored as a border. */
const insides: Record<Numbering, Patch> = {
  spiral: { centre: [0, 0], span: 2 },
  diamond: { centre: [0, 0], span: 1 },
  'half-plane': { centre: [0, 0.5], span: 1 },
  diagonal: { centre: [0.25, 0.25], span: 0.5 },
  zigzag: { centre: [0.25, 0.25], span: 0.5 },
  shells: { centre: [0.5, 0.5], span: 1 },
  snake: { centre: [0.5, 0.5], span: 1 },
  hexagonal: { centre: [0, 0], span: 1.26 },
};

/** A played game, with a pixel for each cell of `grid`. */
interface Played {
  lattice: Lattice;
  bounds: Rect;
  grid: Grid;
  pixels: Uint32Array;
  isWhole: boolean;
}

function wholePatch({ lattice, bounds }: Played): Patch {
  const { low, high } = extentOf(lattice, bounds);
  return {
    centre: [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2],
    span: Math.max(high[0] - low[0], high[1] - low[1]),
  };
}

function windowOn({ lattice, grid: { cells, shift } }: Played, { centre, span }: Patch, side: number): game.Window {
  const cell = 2 ** shift;
  const middleOf = (index: number) => (index + 0.5) * cell - 0.5;
  const [x, y] = toPlane(lattice, [middleOf(cells.low[0]), middleOf(cells.high[1])]);
  const rowHeight = cell * lattice.rowHeight;
  return {
    columns: sizeOf(cells)[0],
    leans: lattice.lean > 0,
    left: (centre[0] - span / 2 - x) / cell + 0.5,
    top: (y - centre[1] - span / 2) / rowHeight + 0.5,
    width: span / cell,
    height: span / rowHeight,
    side,
  };
}

const spread = (scale: number[], count: number): number[] =>
  Array.from(
    { length: count },
    (_, index) => scale[Math.round((index * (scale.length - 1)) / Math.max(1, count - 1))] as number,
  );

/** Any number of games in turn. Only one is in memory at a time, and none between queries. */
export class TileSession {
  constructor(
    private readonly module: game.MainModule,
    _question: null,
  ) {}

  /** Gives RGBA in rows from the top. Where nobody has a square, the tile is transparent. */
  *draw(request: TileRequest): Job<Uint8ClampedArray> {
    return this.tileOf(yield* this.play(request, mostSlices.draw), request.side);
  }

  /** Scores a placing game, and draws it if it is worth showing. */
  *audition(request: TileRequest): Job<Audition> {
    const { module } = this;
    const played = yield* this.play(request, mostSlices.audition);
    if (!played.isWhole) return { score: 0, fingerprint: new Float32Array() };
    const { centre, span } = insides[request.question.numbering];
    const [rings] = played.bounds.high;
    const inside: Patch = { centre: [rings * centre[0], rings * centre[1]], span: rings * span };
    const appraisal = module.appraise(module.shrink(played.pixels, windowOn(played, inside, module.appraisedSide)));
    if (appraisal.score < 1 || !request.side) return appraisal;
    yield;
    return { ...appraisal, pixels: this.tileOf(played, request.side) };
  }

  private tileOf(played: Played, side: number): Uint8ClampedArray {
    return new Uint8ClampedArray(this.module.shrink(played.pixels, windowOn(played, wholePatch(played), side)).buffer);
  }

  private *play({ question, colours, solo }: TileRequest, slices: number): Job<Played> {
    const setting = goalSetting(question);
    const goal = Math.min(question[setting], furthest[setting]);
    const keeping = question.turn === 'place' ? 'board' : 'everything';
    const session = new PlaneSession(this.module, { ...question, [setting]: goal }, keeping);
    try {
      // A tile reports no progress.
      const run = session.run(goal);
      let step = run.next();
      for (let slice = 0; !step.done && slice < slices; slice++, step = run.next()) yield;
      const { bounds, rings, moves, players } = step.done ? step.value : (step.value as () => GameStatus)();
      const own = turns[question.turn].isEndless ? spread(colours, players.length) : colours;
      const grid = gridOver(bounds, Math.max(...sizeOf(bounds)) / mostCells);
      const bytes = yield* session.pixels(
        grid,
        rings === null ? moves : Infinity,
        rings ?? 0,
        own,
        solo && { ...solo, players: players.length },
      );
      return {
        lattice: latticeOfNumbering(question.numbering),
        bounds,
        grid,
        pixels: new Uint32Array(bytes.buffer),
        isWhole: !!step.done,
      };
    } finally {
      session.close();
    }
  }
}

export default TileSession;
