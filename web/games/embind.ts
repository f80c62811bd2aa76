// For session files: a game on its way into and out of a module.
import type * as game from '#bindings/game';
import { wordFor } from '../engine/embind.ts';
import { faultOf, type RuleModule, ruleRequest } from '../engine/rule.ts';
import { fearLists } from './fears.ts';
import type { GameQuestion } from './schema.ts';
import { type GameProgress, type GameTotals, gameStates } from './status.ts';

/** What the modules of both the plane and the solids have. */
type Module = Pick<game.MainModule, 'Turn' | 'Opening' | 'GameState'> & RuleModule;

/** Only a session that keeps `everything` can be drawn. */
export type Keeping = keyof game.MainModule['Keeping'];

export function requestOf(module: Module, question: GameQuestion): game.GameRequest {
  const { turn, players, fears, opening, base } = question;
  const lists = turn === 'place' ? fearLists(fears, players.length) : [];
  return {
    turn: module.Turn[turn],
    leaps: new Int32Array(players.flatMap(({ leaps }) => leaps.flat())),
    leapCounts: Float64Array.from(players, ({ leaps }) => leaps.length),
    fears: Float64Array.from(lists, (feared) => feared.reduce((bits, player) => bits | (1 << (player - 1)), 0)),
    opening: module.Opening[opening],
    base,
    ...ruleRequest(module, question),
  };
}

export const progressOf = (
  module: Module,
  question: GameQuestion,
  { state, moves, squares, fault }: game.GameStatus,
): GameProgress => ({
  state: wordFor(module.GameState, gameStates, state),
  moves,
  squares,
  ...(state === module.GameState.faulted && { fault: faultOf(module, question, fault) }),
});

export const totalsOf = (
  module: Module,
  question: GameQuestion,
  status: game.GameStatus,
  players: game.PlayerStatus[],
): GameTotals => ({
  ...progressOf(module, question, status),
  rings: question.turn === 'place' ? status.rings : null,
  empty: question.turn === 'place' ? status.empty : null,
  players: players.map(({ squares, last, trappedAt }) => ({
    squares,
    last: squares ? last : null,
    trappedAt: trappedAt < Infinity ? trappedAt : null,
  })),
});
