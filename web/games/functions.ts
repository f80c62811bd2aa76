import { withSession } from '../engine/async-session.ts';
import type { SessionType } from '../engine/client.ts';
import type { Job } from '../engine/protocol.ts';
import type { JobOptions } from '../engine/types.ts';
import { wrongValue } from '../settings/errors.ts';
import type { Presets } from '../settings/preset.ts';
import { faultError } from '../settings/rule.ts';
import { readOptions, type Schema } from '../settings/schema.ts';
import { formatCount } from '../settings/text.ts';
import { type GameQuestion, goalOf } from './schema.ts';
import { type GameTotals, gameResult } from './status.ts';
import { type ListingGames, termsOf, throwAtLimit } from './terms.ts';
import type { GameOptions, GameResult } from './types.ts';

interface Running {
  run(goal: number): Job<GameTotals, GameTotals>;
}

/** Where games are played: on the plane, or in the solids. */
export interface GameEngine<Question> {
  schema: Schema<Question>;
  presets: Presets;
  counted: SessionType<Question, Running> & ListingGames<Question>;
  boards: SessionType<Question, Running & { board(rings: number): Job<Uint8Array | null> }>;
}

export interface GameFunctions {
  game(options?: GameOptions, job?: JobOptions): Promise<GameResult>;
  gameNumbers(options?: GameOptions, job?: JobOptions): AsyncGenerator<Float64Array, void>;
  gameBoard(options?: GameOptions, job?: JobOptions): Promise<Uint8Array>;
}

/** The most that fit 2^28 squares. No solid has as many. */
const maxBoardRings = 8191;

export const gameFunctions = <Question extends GameQuestion>({
  schema,
  presets,
  counted,
  boards,
}: GameEngine<Question>): GameFunctions => ({
  async game(options, job) {
    const question = readOptions(schema, options);
    return withSession<Question, Running, GameResult>(counted, question, job, async (session) => {
      const totals = await session.ask('run', goalOf(question));
      if (totals.fault) throw faultError(totals.fault);
      return gameResult(totals);
    });
  },

  async *gameNumbers(options, job) {
    // A preset's player that the game no longer has is refused, where a figure would show the first instead.
    const { preset } = readOptions(schema, options);
    const player = options?.player ?? presets[preset ?? '']?.player;
    for await (const { values } of termsOf(counted, readOptions(schema, { ...options, player }), job)) yield values;
  },

  async gameBoard(options, job) {
    const question = readOptions(schema, options);
    const { turn, rings } = question;
    if (turn !== 'place') {
      throw wrongValue('turn', turn, 'has no board of rings. Use place, or list squares with gameNumbers');
    }
    if (rings > maxBoardRings) {
      const advice = `Use up to ${formatCount(maxBoardRings)} for a board`;
      throw wrongValue('rings', String(rings), `is over 2^28 squares. ${advice}`);
    }
    return withSession(boards, question, job, async (session) => {
      throwAtLimit(await session.ask('run', rings));
      return (await session.ask('board', rings)) as Uint8Array;
    });
  },
});
