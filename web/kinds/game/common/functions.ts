import { type JobOptions, withSession } from '../../../engine/calls.ts';
import type { Job } from '../../../engine/protocol.ts';
import type { SessionType } from '../../../engine/session.ts';
import type { Keeping, RunStatus, TermChunk } from '../../../run/status.ts';
import { termsOf, throwIfCutShort } from '../../../run/terms.ts';
import { wrongValue } from '../../../settings/errors.ts';
import type { Presets } from '../../../settings/preset.ts';
import { faultError } from '../../../settings/rule.ts';
import { readOptions, type Schema } from '../../../settings/schema.ts';
import { formatCount, textOf } from '../../../settings/text.ts';
import { gameResult } from './moment.ts';
import { type GameQuestion, goalOf } from './schema.ts';
import type { GameTotals } from './session.ts';
import { turnNames, turnsOn, uses } from './turns.ts';
import type { GameOptions, GameResult } from './types.ts';

/** Gives the session type for games on the plane or in solids. `keeping` says how much of a game is stored. */
export type GameSessions<Question> = (keeping: Keeping) => SessionType<
  Question,
  {
    run(goal: number): Job<GameTotals, GameTotals>;
    terms(goal: number, skipped: number): Job<TermChunk, RunStatus>;
    board(): Job<Uint8Array | Uint16Array>;
  }
>;

/** The squares of the question's `player`, in chunks. */
export const listGame = <Question extends GameQuestion>(
  games: GameSessions<Question>,
  question: Question,
  job?: JobOptions,
) => termsOf({ sessions: games('terms'), question, goal: goalOf(question), noun: 'game' }, job);

export interface GameFunctions {
  game(options?: GameOptions, job?: JobOptions): Promise<GameResult>;
  gameNumbers(options?: GameOptions, job?: JobOptions): AsyncGenerator<Float64Array, void>;
  gameBoard(options?: GameOptions, job?: JobOptions): Promise<Uint8Array | Uint16Array>;
}

/** A board of this many rings just fits in 2^28 squares. No solid has as many cells. */
const maxBoardRings = 8191;

/**
 * Reads a function's options. It refuses a rule that the caller gave and the game would ignore, since the answer would
 * pass for that of another game.
 */
function readQuestion<Question extends GameQuestion>(schema: Schema<Question>, options?: GameOptions): Question {
  const question = readOptions(schema, options);
  const { turn, choose, only, terms } = question;
  const isRule = { choose: choose !== 'lowest', only: !!only.bytecode, terms: !!terms.bytecode, fears: true };
  for (const name of ['choose', 'only', 'terms', 'fears'] as const) {
    const given = options?.[name] ?? null;
    if (given === null || !isRule[name] || uses(question, name)) continue;
    const other = turnNames.find((one) => uses({ turn: one }, name));
    throw wrongValue(name, textOf(given), `is not used by players who ${turn}. Leave it out, or set turn to ${other}`);
  }
  return question;
}

export const gameFunctions = <Question extends GameQuestion>(
  schema: Schema<Question>,
  presets: Presets,
  games: GameSessions<Question>,
): GameFunctions => ({
  async game(options, job) {
    const question = readQuestion(schema, options);
    const totals = await withSession(games('totals'), question, job, (call) => call.ask('run', goalOf(question)));
    if (totals.fault) throw faultError(totals.fault);
    return gameResult(totals);
  },

  async *gameNumbers(options, job) {
    // If the options remove the player that the preset lists, this throws. A figure would show player 1 instead.
    const { preset } = readQuestion(schema, options);
    const player = options?.player ?? presets[preset ?? '']?.player;
    for await (const { values } of listGame(games, readOptions(schema, { ...options, player }), job)) yield values;
  },

  async gameBoard(options, job) {
    const question = readQuestion(schema, options);
    const { turn, rings } = question;
    if (!uses(question, 'rings')) {
      throw wrongValue(
        'turn',
        turn,
        `has no board of rings. Use ${turnsOn(question.solid)
          .filter((other) => uses({ turn: other }, 'rings'))
          .join(' or ')}, or list squares with gameNumbers`,
      );
    }
    if (rings > maxBoardRings) {
      const advice = `Use up to ${formatCount(maxBoardRings)} for a board`;
      throw wrongValue('rings', String(rings), `is over 2^28 squares. ${advice}`);
    }
    return withSession(games('board'), question, job, async (call) => {
      throwIfCutShort(await call.ask('run', rings), { noun: 'game' });
      return call.ask('board');
    });
  },
});
