import type { FigureReading } from '../../../../figure/model.ts';
import type { Downloads } from '../../../../page/figure-tab.ts';
import type { Options } from '../../../../page/widgets.ts';
import { type Sequence, termFiles, termsNote } from '../../../../run/page/term-files.ts';
import { reachedBy } from '../../../../run/status.ts';
import { counted } from '../../../../settings/text.ts';
import { type GameSessions, listGame } from '../functions.ts';
import type { AnyGame } from '../moment.ts';
import { nounsOf, pieceName } from '../words.ts';

/** The published sequence that a player's terms are. */
export interface Claim {
  aNumber: string;
  offset: number;
}

/** The files of one player's squares, in the game as far as it is on show. */
export function gameDownloads<K extends AnyGame>(
  { state: { settings }, frame }: FigureReading<K>,
  games: GameSessions<K['settings']>,
  claim?: Claim,
): Downloads | undefined {
  const { status } = frame.facts;
  if (!status) return undefined;
  const { solid, player, turn } = settings;
  const question = { ...settings, [turn === 'place' ? 'rings' : 'limit']: reachedBy(status) };
  const sequence: Sequence = {
    length: (player ? status.players[player - 1]?.squares : status.empty) ?? 0,
    aNumber: claim?.aNumber,
    stem: `knightwalk-${solid ?? 'game'}-${player ? `player-${player}` : 'empty'}`,
    offset: claim?.offset ?? settings.base,
    axes: solid ? ['x', 'y', 'z'] : ['x', 'y'],
    hasFormula: turn === 'leap' && !!settings.terms.bytecode,
    moves: status.moves,
    chunks: (job) => listGame(games, question, job),
  };

  const { square, ring } = nounsOf(settings);
  const players: Options = settings.players.map((piece, index) => [
    String(index + 1),
    `Player ${index + 1}: ${pieceName(piece)}`,
  ]);
  const options: Options = turn === 'place' ? [...players, ['0', `The empty ${square}s`]] : players;
  return {
    heading: `The ${square}s`,
    menu: { setting: 'player', label: `Whose ${square}s`, options },
    files: termFiles(sequence),
    note: termsNote(
      sequence,
      settings.terms.text,
      turn === 'place' ? ` within ${counted(reachedBy(status), ring)}` : '',
    ),
  };
}
