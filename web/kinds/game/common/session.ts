// The worker's half of any game, on the plane or in a solid. Players count from 1, and numbers from the question's
// `base`.

import type * as bindings from '#bindings/game';
import { numberingId } from '../../../engine/bindings.ts';
import { type RunModule, ruleRequest } from '../../../run/session.ts';
import type { Keeping, RunStatus } from '../../../run/status.ts';
import { movesOf } from '../../../settings/piece.ts';
import { fearLists } from './fears.ts';
import type { GameQuestion } from './schema.ts';
import { uses } from './turns.ts';
import type { PlayerResult } from './types.ts';

type GameModule = Pick<bindings.MainModule, 'Turn' | 'Opening' | 'List' | 'NumberingId'> & RunModule;

export interface PlayerStatus extends PlayerResult {
  /** In a leaping game, this is the total of all players' moves when this player found that it could not move. */
  trappedAt: number | null;
}

export interface GameTotals extends RunStatus {
  /** `rings` and `empty` are `null` in a leaping game. */
  rings: number | null;
  empty: number | null;
  players: PlayerStatus[];
}

export function requestOf(module: GameModule, question: GameQuestion): bindings.GameRequest {
  const { turn, players, fears, rings, opening, base, list } = question;
  const lists = uses(question, 'fears') ? fearLists(fears, players.length) : [];
  const moves = players.map((piece) => movesOf(piece));
  return {
    turn: module.Turn[turn],
    leaps: new Int32Array(moves.flat().flatMap(({ leap }) => leap)),
    leapCounts: Float64Array.from(moves, (own) => own.length),
    leapKinds: Float64Array.from(moves.flat(), ({ rides, isOneWay }) => Number(rides) + 2 * Number(isOneWay)),
    fears: Float64Array.from(lists, (feared) => feared.reduce((bits, player) => bits | (1 << (player - 1)), 0)),
    rings,
    opening: module.Opening[opening],
    base,
    numbering: numberingId(module, question.numbering ?? 'spiral'),
    list: module.List[list],
    ...ruleRequest(module, question),
  };
}

export const runOptionsOf = (module: GameModule, { player }: GameQuestion, keeping: Keeping): bindings.RunOptions => ({
  keeping: module.Keeping[keeping],
  player,
});

/** The bytecode of what is listed for each square. It is empty for its number. */
export const termsFormulaOf = (question: GameQuestion): string =>
  uses(question, 'terms') ? question.terms.bytecode : '';

export function standingsOf(
  run: bindings.GameRun,
  question: GameQuestion,
): Pick<GameTotals, 'rings' | 'empty' | 'players'> {
  const { rings, empty, players } = run.standings();
  const hasRings = uses(question, 'rings');
  return {
    rings: hasRings ? rings : null,
    empty: hasRings ? empty : null,
    players: players.map(({ squares, last, trappedAt }) => ({
      squares,
      last: squares ? last : null,
      trappedAt: trappedAt < Infinity ? trappedAt : null,
    })),
  };
}
