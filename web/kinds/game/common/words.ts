import { type Chip, type Words, withNotes } from '../../../figure/caption.ts';
import type { Caption, FigureState } from '../../../figure/model.ts';
import { runActions, unreachedNote } from '../../../run/progress.ts';
import { aimOf, allowedBy } from '../../../settings/rule.ts';
import { capitalised, counted, formatCount } from '../../../settings/text.ts';
import { colourOf } from '../../../view/player-colours.ts';
import { fearLists } from './fears.ts';
import type { AnyGame, GameMoment } from './moment.ts';
import { listed, loneName, pieceName, playerCount, titleOf } from './names.ts';
import { writeFears } from './players.ts';
import { type GameQuestion, unusedBy } from './schema.ts';
import type { GameTotals, PlayerStatus } from './session.ts';

export const mostChips = 16;
/** A sentence names this many players at most, or it would be too long to read. */
const mostNamed = 4;

/** A card names about this many pieces in all, so that it stays small enough to leave its square in sight. */
const mostOnCard = 6;
/** A run that ends before it has this many squares is over too soon to be cancelled. */
const squaresInLongRun = 1e6;

export const nounsOf = ({ solid }: GameQuestion) =>
  solid ? { square: 'cell', ring: 'shell' } : { square: 'square', ring: 'ring' };

const boardWithin = (rings: number): string => `${formatCount(2 * rings + 1)}×${formatCount(2 * rings + 1)}`;

/** How much of a placing game is settled, in words that need no knowledge of rings or shells. */
const settledSize = ({ solid }: GameQuestion, { rings, squares }: GameTotals): string =>
  solid || !rings || rings < 0 ? counted(squares, solid ? 'cell' : 'square') : `${boardWithin(rings)} squares`;

/** How many of the first `move` moves a player made. Players move in turn, and a trapped one drops out. */
function movesBy({ rings, players }: GameTotals, index: number, move: number): number {
  const totals = players.map(({ squares }) => (rings === null ? squares - 1 : Infinity));
  let [rounds, left] = [0, move];
  for (;;) {
    const playing = totals.filter((total) => total > rounds);
    const whole = Math.min(Math.floor(left / playing.length), Math.min(...playing) - rounds);
    if (!playing.length || !whole) break;
    rounds += whole;
    left -= whole * playing.length;
  }
  const total = totals[index] as number;
  const playingEarlier = totals.slice(0, index).filter((other) => other > rounds).length;
  return Math.min(total, rounds + Number(playingEarlier < left));
}

/** A player's pieces or moves up to a move. At a placing game's end it is the player's share of the board. */
export function scoreOf(status: GameTotals, index: number, move = Infinity): string {
  const { rings, moves, squares, players } = status;
  if (rings === null || move < moves) {
    return counted(movesBy(status, index, Math.min(move, moves)), rings === null ? 'move' : 'piece');
  }
  return `${((100 * (players[index]?.squares ?? 0)) / Math.max(1, squares)).toFixed(1)}%`;
}

function playerChips({ state, settings }: GameMoment, status: GameTotals): Chip[] {
  if (settings.players.length > mostChips) return [];
  return settings.players.map((piece, index) => ({
    text: `${pieceName(piece)} ${scoreOf(status, index)}`,
    colour: colourOf(state.colours, index + 1),
  }));
}

/** The settings that have been changed, but that the game's turn does not use. */
export const unusedSettings = ({ settings, validTexts }: FigureState<AnyGame>): string[] =>
  unusedBy[settings.turn].filter((name) => !validTexts.isDefault(name));

/** A note calls these settings both by the page's words and by the attribute names that a post's author types. */
const explainedSettings: Record<string, string> = { fears: 'who avoids whom (fears)', rings: 'size (rings)' };

function unusedNote(state: FigureState<AnyGame>): string | false {
  const names = unusedSettings(state).map((name) => explainedSettings[name] ?? name);
  return names.length > 0 && `Not in use while the players ${state.settings.turn}: ${names.join(', ')}.`;
}

/** Tells of the settings that shape a game's end, but that its `detail` has not mentioned. */
function ruleNotes(question: GameQuestion, detail = ''): (string | false)[] {
  const { turn, players, fears, choose, only, opening, base } = question;
  if (turn === 'place') {
    if (typeof fears === 'string' || players.length === 1) return [];
    if (players.length > mostNamed) return [`In order, they avoid attacks by players ${writeFears(fears)}.`];
    const clauses = fears.map(
      (feared, index) => `${index + 1} ${index ? '' : 'avoids attacks '}by ${listed(feared) || 'nobody'}`,
    );
    return [`Player ${clauses.join('; ')}.`];
  }
  const rule = ruleOf(question);
  return [
    (choose !== 'lowest' || !!only.bytecode) && !detail.includes(rule) && rule,
    opening === 'apart' && players.length > 1 && 'They start apart.',
    base === 0 && `The ${nounsOf(question).square}s are numbered from 0.`,
  ];
}

export function ruleOf(question: GameQuestion): string {
  const { turn, players, fears } = question;
  const { square } = nounsOf(question);
  const isLone = players.length === 1;
  if (turn === 'leap') {
    const [who, visitor] = isLone ? [capitalised(loneName(question)), 'it has not'] : ['In turn, each', 'nobody has'];
    return `${who} leaps to the ${aimOf(question.choose, square)} in reach that ${visitor} visited${allowedBy(question.only)}.`;
  }
  if (isLone) {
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

function runningCaption({ settings, goal }: GameMoment, status: GameTotals): Words {
  const isPlacing = settings.turn === 'place';
  const reached = Math.max(0, status.rings ?? status.moves);
  return {
    headline: isPlacing ? 'Placing pieces' : 'Leaping',
    detail: isPlacing
      ? `${settledSize(settings, status)} so far${settings.solid ? '' : `, of ${boardWithin(Math.max(reached, goal))}`}.`
      : `${counted(reached, 'move')} so far, of ${formatCount(Math.max(reached, goal))}.`,
    // A placing game's work grows with the square of its rings, or with the cube of a solid's shells.
    progress: Math.min(1, reached / (goal || 1)) ** (isPlacing ? (settings.solid ? 3 : 2) : 1),
    isFleeting: true,
  };
}

function placingEnd(moment: GameMoment, status: GameTotals, name?: string): Words {
  const { state, settings, isPaused } = moment;
  const size = settledSize(settings, status);
  if (status.state === 'memory')
    return { headline: 'Stopped at the memory limit', detail: `It got as far as ${size}.` };
  if (isPaused) {
    const whole = settings.solid ? 'The solid is not yet whole.' : `The whole board is ${boardWithin(settings.rings)}.`;
    return { headline: 'Paused', detail: `It has got as far as ${size}. ${whole}` };
  }
  const words = { headline: titleOf(moment, name), detail: ruleOf(settings) };
  return withNotes(words, [!state.validTexts.isDefault('rings') && `The board has ${size}.`]);
}

function leapingEnd({ settings, isPaused }: GameMoment, status: GameTotals): Words {
  const trapped = trappedBy(status, Infinity);
  const story = trapSentences(trapped);
  const moves = counted(status.moves, 'move');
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

/** `name` is that of the game's preset, if it has one. */
export const endCaption = (moment: GameMoment, status: GameTotals, name?: string): Words => ({
  ...(moment.settings.turn === 'place' ? placingEnd(moment, status, name) : leapingEnd(moment, status)),
  chips: playerChips(moment, status),
});

/** Who is trapped by the move on show, if anyone is. */
export const storySoFar = ({ move }: GameMoment, status: GameTotals): string => trapSentences(trappedBy(status, move));

/** Who took a square and when, as the end of a sentence. */
export function takenBy({ settings, move }: GameMoment, taken: { player: number; move: number }): string {
  if (!taken.move) return settings.opening === 'apart' ? `player ${taken.player}’s start` : 'the start';
  const verb = `${taken.move > move ? 'to be ' : ''}${settings.turn === 'place' ? 'taken' : 'visited'}`;
  return `${verb}${settings.players.length > 1 ? ` by player ${taken.player}` : ''} on move ${formatCount(taken.move)}`;
}

/** Writes three or more consecutive numbers as a range, such as "4–9". */
function inRanges(ascending: number[]): string[] {
  const runs: number[][] = [];
  for (const number of ascending) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}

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

/**
 * Whether a run is long enough for its Cancel to be the main action. A placing game of the usual size never is, so that
 * the page's "Surprise me" stays under the pointer.
 */
const isLong = ({ state, settings, status }: GameMoment): boolean =>
  (status?.squares ?? 0) > squaresInLongRun && (settings.turn === 'leap' || !state.validTexts.isDefault('rings'));

/** `partway` gives the words for a move before the last, and `end` those for the last. */
export function captionOf<K extends AnyGame, Status extends GameTotals>(
  moment: GameMoment<Status>,
  partway: (status: Status) => Words,
  end: (status: Status) => Words,
): Caption<K> {
  const { state, status, isRunning, isPaused } = moment;
  if (!status) return { headline: 'Playing', isFleeting: true };
  const actions = runActions<K>(moment).map((action) => (isLong(moment) ? { ...action, isPrimary: true } : action));
  if (moment.isEnd && isRunning) return { ...runningCaption(moment, status), actions };
  const words = (moment.isEnd ? end : partway)(status);
  const endNotes = moment.isEnd
    ? [...ruleNotes(state.settings, words.detail), unreachedNote(state.playhead, status, isPaused)]
    : [];
  return { ...withNotes(words, [...endNotes, unusedNote(state)]), actions };
}
