// What is said of a game whose players leap.

import type { Words } from '../../../figure/caption.ts';
import { aimOf, allowedBy } from '../../../settings/rule.ts';
import { capitalised, counted, formatCount } from '../../../settings/text.ts';
import type { GameMoment, TurnWords } from './moment.ts';
import { loneName, mostNamed, nounsOf, playerCount } from './names.ts';
import type { GameQuestion } from './schema.ts';
import type { GameTotals, PlayerStatus } from './session.ts';

function rule(question: GameQuestion): string {
  const { players, choose, only } = question;
  const [who, visitor] =
    players.length === 1 ? [capitalised(loneName(question)), 'it has not'] : ['In turn, each', 'nobody has'];
  return `${who} leaps to the ${aimOf(choose, nounsOf(question).square)} in reach that ${visitor} visited${allowedBy(only)}.`;
}

function notes(question: GameQuestion, detail: string): (string | false)[] {
  const { players, choose, only, opening, base } = question;
  return [
    (choose !== 'lowest' || !!only.bytecode) && !detail.includes(rule(question)) && rule(question),
    opening === 'apart' && players.length > 1 && 'They start apart.',
    base === 0 && `The ${nounsOf(question).square}s are numbered from 0.`,
  ];
}

const running = ({ goal }: GameMoment, { moves }: GameTotals): Words => ({
  headline: 'Leaping',
  detail: `${counted(moves, 'move')} so far, of ${formatCount(Math.max(moves, goal))}.`,
  progress: Math.min(1, moves / (goal || 1)),
});

const leaps = ({ squares }: PlayerStatus): string => counted(squares - 1, 'move');

/** The players that are trapped by a move, in the order in which that happened. */
function trappedBy({ players }: GameTotals, move: number): [player: number, status: PlayerStatus][] {
  return players
    .map((status, index): [number, PlayerStatus] => [index + 1, status])
    .filter(([, { trappedAt }]) => trappedAt !== null && trappedAt <= move)
    .sort(([, a], [, b]) => a.squares - b.squares);
}

function trapSentences(trapped: ReturnType<typeof trappedBy>): string {
  const sentence = ([player, status]: (typeof trapped)[0]) =>
    `Player ${player} is trapped on ${status.last} after ${leaps(status)}.`;
  if (trapped.length <= mostNamed) return trapped.map(sentence).join(' ');
  const [first, last] = [trapped[0], trapped.at(-1)] as typeof trapped;
  const between = `Then ${formatCount(trapped.length - 2)} more players are trapped.`;
  return first && last ? `${sentence(first)} ${between} ${sentence(last)}` : '';
}

/** Who is trapped by the move on show, if anyone is. */
export const storySoFar = ({ move }: GameMoment, status: GameTotals): string => trapSentences(trappedBy(status, move));

/** With this many players, the story of any one says little, so the caption tells of them all. */
const crowd = 100;

function crowdEnd(question: GameQuestion, trapped: ReturnType<typeof trappedBy>): Words {
  const [winner, last] = trapped.at(-1) as (typeof trapped)[0];
  const unmoved = trapped.filter(([, { squares }]) => squares === 1).length;
  const boxedIn = unmoved ? ` The crowd boxes in ${formatCount(unmoved)} before they can move.` : '';
  return {
    headline: `${playerCount(trapped.length)}, all trapped`,
    detail: `${rule(question)}${boxedIn} Player ${winner} lasts longest: ${leaps(last)}.`,
  };
}

function end({ settings, isPaused }: GameMoment, status: GameTotals): Words {
  const trapped = trappedBy(status, Infinity);
  const story = trapSentences(trapped);
  const moves = counted(status.moves, 'move');
  if (status.state === 'trapped' && trapped.length >= crowd) return crowdEnd(settings, trapped);
  if (status.state === 'trapped') {
    const longest = trapped.filter(([, { squares }]) => squares === trapped.at(-1)?.[1].squares);
    const winners = longest.length > 1 ? `${playerCount(longest.length)} last` : `Player ${longest[0]?.[0]} lasts`;
    return {
      headline: trapped.length > 1 ? `${winners} longest` : `Trapped on ${trapped[0]?.[1].last}`,
      detail: story,
    };
  }
  if (status.fault) return { headline: 'Stopped by a formula', detail: `After ${moves}. ${story}`.trim() };
  const limits: Partial<Record<GameTotals['state'], string>> = { memory: 'memory', edge: 'coordinate' };
  const limit = limits[status.state];
  const free = settings.players.length - trapped.length;
  return {
    headline: limit ? `Stopped at the ${limit} limit` : `${isPaused ? 'Paused' : 'Stopped'} after ${moves}`,
    detail: `${limit ? `After ${moves}. ` : ''}${playerCount(free)} could go on. ${story}`.trim(),
  };
}

export const leapingWords: TurnWords = {
  label: 'Leaps',
  tapShows: 'who landed on it, and when',
  taken: 'visited',
  move: (player, number) => `Next, player ${player} leaps to ${number}`,
  rule,
  notes,
  running,
  end,
};
