import type { Caption, Chip } from '../../figure/caption.ts';
import type { Piece } from '../../settings/piece.ts';
import { capitalised, counted, formatCount } from '../../settings/text.ts';
import type { Explanation, GameStatus, Landing, PlayerStatus } from './answers.ts';
import { colourOf } from './colours.ts';
import { fearLists } from './fears.ts';
import type { GameTypes, TurnPicture } from './kind-types.ts';
import type { Play } from './play.ts';
import type { GameQuestion } from './schema.ts';

type GameCaption = Caption<GameTypes>;

export const mostChips = 16;
/** A sentence that names more players cannot be read. */
const mostNamed = 4;
const numberWords = ['One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten'];

export const pieceName = ({ text }: Piece): string => capitalised(text.replace(/\d+,\d+/g, '($&)'));

const playerCount = (count: number): string =>
  `${numberWords[count - 1] ?? formatCount(count)} player${count > 1 ? 's' : ''}`;

/** A placing player's share of the board, or how many moves a leaping one made. */
export function scoreOf({ rings, squares }: GameStatus, player: PlayerStatus): string {
  return rings === null
    ? formatCount(player.squares - 1)
    : `${((100 * player.squares) / Math.max(1, squares)).toFixed(1)}%`;
}

function playerChips({ state, settings }: Play, status: GameStatus): Chip[] {
  if (settings.players.length > mostChips) return [];
  return status.players.map((player, index) => ({
    text: `${pieceName(settings.players[index] as Piece)} ${scoreOf(status, player)}`,
    colour: colourOf(state.colours, index + 1),
  }));
}

export function ruleOf({ turn, players, fears }: GameQuestion): string {
  if (turn === 'leap') return 'In turn, each leaps to the lowest square in reach that nobody has visited.';
  if (players.length === 1 && !fearLists(fears, 1)[0]?.length) return 'It fears nobody, so it takes every square.';
  const attackers = { others: 'no rival', all: 'no piece', previous: 'no piece of the player before' };
  const attacker = typeof fears === 'string' ? attackers[fears] : 'no feared player';
  return `${players.length > 1 ? 'In turn, each' : 'It'} puts a piece on the lowest free square that ${attacker} attacks.`;
}

const leaps = ({ squares }: PlayerStatus): string => counted(squares - 1, 'move');

/** The players that are trapped by a move, in the order in which that happened. */
function trappedBy({ players }: GameStatus, move: number): [player: number, status: PlayerStatus][] {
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

export function partwayCaption(play: Play, status: GameStatus, { latest, showsAttacks }: TurnPicture): GameCaption {
  const { settings, move } = play;
  const told = ({ player, number }: Landing) =>
    settings.turn === 'place' ? `Player ${player} takes ${number}` : `Next, player ${player} leaps to ${number}`;
  const plain = move ? `Move ${formatCount(move)}` : 'Number the squares in a spiral';
  const tints = showsAttacks && move ? ' Tinted squares are attacked.' : '';
  return {
    headline: latest ? told(latest) : plain,
    detail: trapSentences(trappedBy(status, move)) || ruleOf(settings) + tints,
    isFleeting: play.state.playhead.playing,
  };
}

export function runningCaption({ settings, goal }: Play, status: GameStatus): GameCaption {
  const isPlacing = settings.turn === 'place';
  const reached = Math.max(0, status.rings ?? status.moves);
  return {
    headline: isPlacing ? 'Growing' : 'Leaping',
    detail: `${counted(reached, isPlacing ? 'ring' : 'move')} so far, of ${formatCount(Math.max(reached, goal))}.`,
    // The work is in the squares, whose number is the square of the rings'.
    progress: Math.min(1, reached / (goal || 1)) ** (isPlacing ? 2 : 1),
    isFleeting: true,
  };
}

function placingEnd({ settings, isPaused }: Play, status: GameStatus): GameCaption {
  const rings = counted(Math.max(0, status.rings ?? 0), 'ring');
  const size = `${rings}, ${counted(status.squares, 'square')}.`;
  if (status.state === 'memory') return { headline: 'Stopped at the memory limit', detail: `Settled: ${size}` };
  if (isPaused) return { headline: `Paused after ${rings}`, detail: `${formatCount(settings.rings)} were asked for.` };
  const count = settings.players.length;
  return {
    headline: `${playerCount(count)} ${count > 1 ? 'carve up' : 'fills'} the plane`,
    detail: `${ruleOf(settings)} ${size}`,
  };
}

function leapingEnd({ settings, isPaused }: Play, status: GameStatus): GameCaption {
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
  const limits: Partial<Record<GameStatus['state'], string>> = { memory: 'memory', edge: 'coordinate' };
  const limit = limits[status.state];
  const free = settings.players.length - trapped.length;
  return {
    headline: limit ? `Stopped at the ${limit} limit` : `${isPaused ? 'Paused' : 'Stopped'} after ${moves}`,
    detail: `${limit ? `After ${moves}. ` : ''}${playerCount(free)} could go on. ${story}`.trim(),
  };
}

export const endCaption = (play: Play, status: GameStatus): GameCaption => ({
  ...(play.settings.turn === 'place' ? placingEnd : leapingEnd)(play, status),
  chips: playerChips(play, status),
});

function whyEmpty(keptOffBy: Landing[][], move: number): string {
  const reasons = keptOffBy.slice(0, mostNamed).map((pieces, index) => {
    const named = pieces
      .slice(0, mostNamed)
      .map((piece) => (piece.move > move ? `${piece.number} (from move ${formatCount(piece.move)})` : piece.number));
    return `player ${index + 1} by the piece${pieces.length > 1 ? 's' : ''} on ${named.join(', ')}${pieces.length > mostNamed ? ', …' : ''}`;
  });
  return `nobody takes it. Kept off: ${reasons.join('; ')}${keptOffBy.length > mostNamed ? '; and so on' : ''}`;
}

export function describeSquare({ settings, move }: Play, { square, number, taken, keptOffBy }: Explanation): string {
  const place = `${number} at (${square.join(', ')})`;
  const isPlacing = settings.turn === 'place';
  if (!taken) return `${place}: ${isPlacing ? whyEmpty(keptOffBy, move) : 'not visited'}`;
  if (!taken.move) return `${place}: ${settings.opening === 'apart' ? `player ${taken.player}’s start` : 'the start'}`;
  const verb = `${taken.move > move ? 'to be ' : ''}${isPlacing ? 'taken' : 'visited'}`;
  return `${place}: ${verb} by player ${taken.player} on move ${formatCount(taken.move)}`;
}
