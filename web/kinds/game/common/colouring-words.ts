// What is said of a game with no end of players, in which each square goes to the first player who can take it.

import { type Words, withNotes } from '../../../figure/caption.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import type { GameMoment, TurnWords } from './moment.ts';
import { listed, mostNamed, pluralName } from './names.ts';
import { placingWords, sizeNote } from './placing-words.ts';
import type { GameQuestion } from './schema.ts';
import type { GameTotals } from './session.ts';

const rule = (question: GameQuestion): string =>
  `Each square in order goes to the first player whose ${pluralName(question)} do not attack it.`;

function end(moment: GameMoment, status: GameTotals): Words {
  if (status.state === 'memory' || moment.isPaused) return placingWords.end(moment, status);
  const headline = `It takes ${counted(status.players.length, 'player')}`;
  return withNotes({ headline, detail: rule(moment.settings) }, [sizeNote(moment, status)]);
}

export const colouringWords: TurnWords = {
  label: 'Colours',
  tapShows: 'who took it, and why the players before could not',
  taken: 'taken',
  move: placingWords.move,
  rule,
  notes: () => [],
  running: (moment, status) => ({ ...placingWords.running(moment, status), headline: 'Colouring squares' }),
  end,
};

/** Says why a square went to a player, in a film. */
export function whyPlayer(player: number): string {
  if (player === 1) return 'No piece of player 1 attacks it.';
  const before = player > 3 ? `1 to ${formatCount(player - 1)}` : listed([1, 2].slice(0, player - 1));
  return `Player${player > 2 ? 's' : ''} ${before} attack${player > 2 ? '' : 's'} it, but player ${formatCount(player)} does not.`;
}

/** Names the piece that ruled out each player before a square's own, as a further sentence with no full stop. */
export function whoWasRuledOut(pieces: { number: number }[]): string {
  const clauses = pieces
    .slice(0, mostNamed)
    .map(({ number }, index) => (index ? `${index + 1} by ${number}` : `player 1 by the piece on ${number}`));
  const more = pieces.length - clauses.length;
  return clauses.length
    ? `. Ruled out: ${[...clauses, ...(more ? [`and ${formatCount(more)} more`] : [])].join('; ')}`
    : '';
}
