// The functions whose `solid` option decides which kind answers.
import type { JobOptions } from '../engine/calls.ts';
import type { GameOptions, GameResult } from '../kinds/game/common/types.ts';
import { planeGames } from '../kinds/game/plane/engine.ts';
import { gameQuestionSchema } from '../kinds/game/plane/schema.ts';
import { cellOf, numberAtCell, solidGames } from '../kinds/game/solid/functions.ts';
import { isSolidPreset } from '../kinds/game/solid/presets.ts';
import type { Cell, SolidOptions } from '../kinds/game/solid/types.ts';
import * as plane from '../kinds/walk/functions.ts';
import type { NumberingOptions } from '../kinds/walk/types.ts';
import type { NumberInput, SquareInput } from '../settings/option-types.ts';
import { knownOptions, namesIn } from '../settings/schema.ts';
import type { Square } from '../settings/square.ts';

/** The options may be anything at all: the parser will say what is wrong with them. */
const hasSolid = (options: unknown): options is SolidOptions => (Object(options).solid ?? null) !== null;

/** The plane's functions have no such option, so they are not shown one that is unset, and could not list it. */
function onThePlane<Options>(options: Options, names: string[]): Options {
  if (options === undefined || !Object.hasOwn(knownOptions(options, ['solid', ...names]), 'solid')) return options;
  const { solid: _, ...others } = options as Options & { solid: unknown };
  return others as Options;
}

const gamesFor = (options?: GameOptions) =>
  isSolidPreset(options?.preset) || hasSolid(options)
    ? ([solidGames, options] as const)
    : ([planeGames, onThePlane(options, namesIn(gameQuestionSchema))] as const);

/** Settles a placing game's rings, or plays a leaping game to its end or its limit, and gives the totals. */
export async function game(options?: GameOptions, job?: JobOptions): Promise<GameResult> {
  const [games, known] = gamesFor(options);
  return games.game(known, job);
}

/** One player's squares in order, or as player 0 the empty squares, in chunks. It goes only as far as it is read. */
export async function* gameNumbers(options?: GameOptions, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  const [games, known] = gamesFor(options);
  yield* games.gameNumbers(known, job);
}

/**
 * The owners of a placing game's squares, 0 for none, at `(y + rings) * side + x + rings`, where `side` is
 * `2 * rings + 1`. In a solid, each z from `-rings` has such a layer, with 255 outside the solid. Under `colour`
 * an owner has 16 bits, and 65535 is no square.
 */
export function gameBoard(options: GameOptions & { turn: 'colour' | 'color' }, job?: JobOptions): Promise<Uint16Array>;
export function gameBoard(
  options?: GameOptions & { turn?: 'place' | null; preset?: null },
  job?: JobOptions,
): Promise<Uint8Array>;
export function gameBoard(options?: GameOptions, job?: JobOptions): Promise<Uint8Array | Uint16Array>;
export async function gameBoard(options?: GameOptions, job?: JobOptions): Promise<Uint8Array | Uint16Array> {
  const [games, known] = gamesFor(options);
  return games.gameBoard(known, job);
}

/** The number of a square, or of a cell in a solid. */
export async function numberAt(
  options: (NumberingOptions | SolidOptions) & { square: SquareInput },
  job?: JobOptions,
): Promise<number> {
  return hasSolid(options)
    ? numberAtCell(options, job)
    : plane.numberAt(onThePlane(options, ['numbering', 'base', 'square']), job);
}

/** The cell of a solid that has a number. */
export function squareOf(options: SolidOptions & { number: NumberInput }, job?: JobOptions): Promise<Cell>;
/** The square that has a number. */
export function squareOf(options: NumberingOptions & { number: NumberInput }, job?: JobOptions): Promise<Square>;
export async function squareOf(options: { number: NumberInput }, job?: JobOptions): Promise<Square | Cell> {
  return hasSolid(options)
    ? cellOf(options, job)
    : plane.squareOf(onThePlane(options, ['numbering', 'base', 'number']), job);
}
