// What is said of a game whose players place pieces.

import { type Words, withNotes } from '../../../figure/caption.ts';
import { reachedBy } from '../../../run/status.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { fearLists } from './fears.ts';
import type { GameMoment, TurnWords } from './moment.ts';
import { inRanges, listed, mostNamed, nounsOf, titleOf } from './names.ts';
import { writeFears } from './players.ts';
import type { GameQuestion } from './schema.ts';
import type { GameTotals } from './session.ts';

/** A card names about this many pieces in all, so that it stays small enough to leave its square in sight. */
const mostOnCard = 6;

const boardWithin = (rings: number): string => `${formatCount(2 * rings + 1)}×${formatCount(2 * rings + 1)}`;

/** Only the square spiral's rings make a board that is named by its sides. */
const isSquareBoard = ({ numbering }: GameQuestion): boolean => numbering === 'spiral';

/** How much of a placing game is settled, in words that need no knowledge of rings or shells. */
const settledSize = (question: GameQuestion, { rings, squares }: GameTotals): string =>
  !isSquareBoard(question) || !rings || rings < 0
    ? counted(squares, nounsOf(question).square)
    : `${boardWithin(rings)} squares`;

function rule(question: GameQuestion): string {
  const { players, fears } = question;
  const { square } = nounsOf(question);
  if (players.length === 1) {
    return fearLists(fears, 1)[0]?.length
      ? `It takes the lowest free ${square} that none of its own pieces attacks.`
      : `It has no attacks to avoid, so it takes every ${square}.`;
  }
  if (typeof fears !== 'string') return `They take turns on the lowest safe ${square}.`;
  const attacks = {
    others: 'no rival attacks',
    all: 'no piece attacks, not even their own',
    previous: 'the player before does not attack',
  };
  return `They take turns on the lowest free ${square} that ${attacks[fears]}.`;
}

function notes({ players, fears }: GameQuestion): string[] {
  if (typeof fears === 'string' || players.length === 1) return [];
  if (players.length > mostNamed) return [`In order, they avoid attacks by players ${writeFears(fears)}.`];
  const clauses = fears.map(
    (feared, index) => `${index + 1} ${index ? '' : 'avoids attacks '}by ${listed(feared) || 'nobody'}`,
  );
  return [`Player ${clauses.join('; ')}.`];
}

function running({ settings, goal }: GameMoment, status: GameTotals): Words {
  const reached = reachedBy(status);
  return {
    headline: 'Placing pieces',
    detail: `${settledSize(settings, status)} so far${!isSquareBoard(settings) ? '' : `, of ${boardWithin(Math.max(reached, goal))}`}.`,
    // The work grows with the square of the rings, or with the cube of a solid's shells.
    progress: Math.min(1, reached / (goal || 1)) ** (settings.solid ? 3 : 2),
  };
}

/** Gives the board's size, unless it is the usual one. */
export const sizeNote = ({ state, settings }: GameMoment, status: GameTotals): string | false =>
  !state.validTexts.isDefault('rings') && `The board has ${settledSize(settings, status)}.`;

function end(moment: GameMoment, status: GameTotals, name?: string): Words {
  const { settings, isPaused } = moment;
  const size = settledSize(settings, status);
  if (status.state === 'memory')
    return { headline: 'Stopped at the memory limit', detail: `It got as far as ${size}.` };
  if (status.state === 'budget') {
    return { headline: 'Stopped early', detail: `One player ran too far ahead to follow. It got as far as ${size}.` };
  }
  if (isPaused) {
    const whole = isSquareBoard(settings)
      ? `The whole board is ${boardWithin(settings.rings)}.`
      : `The ${settings.solid ? 'solid' : 'board'} is not yet whole.`;
    return { headline: 'Paused', detail: `It has got as far as ${size}. ${whole}` };
  }
  const words = { headline: titleOf(moment, name), detail: rule(settings) };
  return withNotes(words, [sizeNote(moment, status)]);
}

export const placingWords: TurnWords = {
  label: 'Adds a piece',
  tapShows: 'who took it, or why nobody could',
  taken: 'taken',
  move: (player, number) => `Player ${player} takes ${number}`,
  rule,
  notes,
  running,
  end,
};

/**
 * Why nobody takes a square, as the end of a sentence. `keptOffBy` has the pieces that kept each player off it, earliest
 * first. Players with the same reason share a clause.
 */
export function whyEmpty({ move }: GameMoment, keptOffBy: { number: number; move: number }[][]): string {
  const isBrief = keptOffBy.length > mostNamed;
  const mostEach = Math.max(1, Math.floor(mostOnCard / keptOffBy.length));
  const playersBy = new Map<string, number[]>();
  for (const [index, pieces] of keptOffBy.entries()) {
    const named = pieces
      .slice(0, mostEach)
      .map(
        (piece) => `${piece.number}${piece.move > move && !isBrief ? ` (from move ${formatCount(piece.move)})` : ''}`,
      );
    const reason = named.length ? `the piece${named.length > 1 ? 's' : ''} on ${listed(named)}` : 'a piece further out';
    playersBy.set(reason, [...(playersBy.get(reason) ?? []), index + 1]);
  }
  const clauses = [...playersBy].map(([reason, players], index) =>
    isBrief && index
      ? `${listed(inRanges(players))} by ${reason.replace('the piece on ', '')}`
      : `player${players.length > 1 ? 's' : ''} ${listed(inRanges(players))} by ${reason}`,
  );
  return `nobody takes it. Kept off: ${clauses.join('; ')}`;
}
