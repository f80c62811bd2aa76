import { withSession } from '../../engine/async-session.ts';
import type { JobOptions } from '../../engine/types.ts';
import { wrongValue } from '../../settings/errors.ts';
import { readOptions } from '../../settings/schema.ts';
import { formatCount } from '../../settings/text.ts';
import { boardGames, countedGames, gameResult, goalOf } from './engine.ts';
import { presets } from './presets.ts';
import { type GameQuestion, gameQuestionSchema } from './schema.ts';
import { termsOf, throwAtLimit } from './terms.ts';
import type { GameOptions, GameResult } from './types.ts';

/** The most that fit 2^28 squares. */
const maxBoardRings = 8191;

/** A preset's player that the game no longer has is refused, where a figure would show the first instead. */
function readListing(options?: GameOptions): GameQuestion {
  const { preset } = readOptions(gameQuestionSchema, options);
  return readOptions(gameQuestionSchema, { ...options, player: options?.player ?? presets[preset ?? '']?.player });
}

/** Settles a placing game's rings, or plays a leaping game to its end or its limit, and gives the totals. */
export async function game(options?: GameOptions, job?: JobOptions): Promise<GameResult> {
  const question = readOptions(gameQuestionSchema, options);
  return withSession(countedGames, question, job, async (session) =>
    gameResult(await session.ask('run', goalOf(question))),
  );
}

/** One player's squares in order, or as player 0 the empty squares, in chunks. It goes only as far as it is read. */
export async function* gameNumbers(options?: GameOptions, job?: JobOptions): AsyncGenerator<Float64Array, void> {
  for await (const { numbers } of termsOf(readListing(options), job)) yield numbers;
}

/** The owners of a placing game's squares, 0 for none, at `(y + rings) * (2 * rings + 1) + x + rings`. */
export async function gameBoard(options?: GameOptions, job?: JobOptions): Promise<Uint8Array> {
  const question = readOptions(gameQuestionSchema, options);
  const { turn, rings } = question;
  if (turn !== 'place')
    throw wrongValue('turn', turn, 'has no board of rings. Use place, or list squares with gameNumbers');
  if (rings > maxBoardRings) {
    throw wrongValue(
      'rings',
      String(rings),
      `is over 2^28 squares. Use up to ${formatCount(maxBoardRings)} for a board`,
    );
  }
  return withSession(boardGames, question, job, async (session) => {
    throwAtLimit(await session.ask('run', rings));
    return (await session.ask('board', rings)) as Uint8Array;
  });
}
