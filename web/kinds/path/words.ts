import type { Chip } from '../../figure/caption.ts';
import { type Caption, tapVerb } from '../../figure/model.ts';
import { pieceNoun } from '../../settings/piece.ts';
import { isSameSquare, type Square, squareIn } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { maxListedMoves } from './engine.ts';
import { armiesOf } from './fen.ts';
import type { PathContext, PathTypes } from './model.ts';
import { type Enemy, enemyPhrase } from './notation.ts';
import type { PathSettings } from './schema.ts';
import type { Route, Verdict } from './session.ts';

const mostChips = 40;
const mostDigits = 24;

/** Whether a search ended at a limit, and so says nothing of whether there is a path. */
export const isCutShort = ({ verdict }: Route): boolean => verdict === 'budget' || verdict === 'memory';

export function routeChips({ name }: PathContext, squares: ArrayLike<number>): Chip[] {
  const count = squares.length / 2;
  const chip = (index: number) => ({ text: name(squareIn(squares, index)) });
  if (count <= mostChips) return Array.from({ length: count }, (_, index) => chip(index));
  return [...Array.from({ length: 12 }, (_, index) => chip(index)), { text: '…' }, chip(count - 1)];
}

export function roundedCount(count: bigint): string {
  const digits = String(count);
  if (digits.length <= mostDigits) return formatCount(count);
  // 9.995 rounds up to 10.00, which has a digit more.
  const leading = String(Math.round(Number(digits.slice(0, 4)) / 10));
  return `about ${leading[0]}.${leading.slice(1, 3)} × 10^${digits.length + leading.length - 4}`;
}

function countSentence({ count, squaresCounted, bestPlace }: PathContext): string {
  if (count === undefined)
    return `Counting the paths…${squaresCounted ? ` ${counted(squaresCounted, 'square')} so far.` : ''}`;
  if (count === null) return 'Counting every shortest path would pass the budget.';
  if (bestPlace > 1n) return `Number ${roundedCount(bestPlace)} of ${roundedCount(count)} shortest paths.`;
  return count === 1n ? 'The only shortest path.' : `One of ${roundedCount(count)} shortest paths.`;
}

/** Says what a piece does to a square, in words that follow "is". `threat` is the index of an enemy, or -1. */
export function threatWords(settings: PathSettings, square: Square, threat = -1): string | undefined {
  const { friends, enemies } = armiesOf(settings);
  const isHere = (piece: Enemy) => isSameSquare(square, piece.square);
  const [friend, holder, enemy] = [friends.find(isHere), enemies.find(isHere), enemies[threat]];
  if (friend) return `held by your own ${friend.man}`;
  if (!holder) return enemy && `attacked by ${enemyPhrase(enemy)}`;
  return `held by a ${holder.man}${enemy && enemy !== holder ? `, which ${enemyPhrase(enemy)} defends` : ''}`;
}

export const hasEnemies = (settings: PathSettings): boolean => armiesOf(settings).enemies.length > 0;

/** Whether the reader is to work out which squares the enemies attack. */
export const hidesAttacks = ({ show, hints }: PathSettings): boolean => show === 'practice' && !hints;

/**
 * Gives `threatWords` for a square, once the engine has named the enemy. `slot` tells apart two squares of one frame.
 */
export const threatTo = ({ settings, answers }: PathContext, square: Square, slot?: string): string | undefined =>
  threatWords(settings, square, hasEnemies(settings) ? answers.current('threatTo', [square], { slot }) : -1);

/** The caption of a search that is still under way. It does not give the answer away. */
export function searchCaption(
  { settings, state, name }: PathContext,
  detail: string,
  isReadingBack?: boolean,
): Caption<PathTypes> {
  const headline = `Searching from ${[settings.from, settings.to].map((end) => end && name(end)).join(' to ')}`;
  return { headline: isReadingBack ? 'Target found' : headline, detail, isFleeting: state.playhead.playing };
}

export function answerCaption(context: PathContext): Caption<PathTypes> {
  const { state, settings, route, count, squaresSearched, name } = context;
  if (!settings.from)
    return { headline: 'Choose a start', detail: `${tapVerb(state)} two squares to see the shortest path.` };
  const from = name(settings.from);
  if (!settings.to) return { headline: `From ${from}`, detail: 'Now choose the target.' };
  const to = name(settings.to);
  if (!route) {
    const detail = squaresSearched ? `${counted(squaresSearched, 'square')} so far.` : '';
    return { headline: `Searching from ${from} to ${to}`, detail, isFleeting: true };
  }

  const piece = pieceNoun(settings.piece);
  const details: Record<Verdict, string> = {
    found: countSentence(context),
    moves: `That is too long to list: the limit is ${counted(maxListedMoves, 'move')}.`,
    budget: `The search spent its budget, so there may still be a path from ${from} to ${to}.`,
    memory: `The device ran out of memory, so there may still be a path from ${from} to ${to}.`,
    colour: `The ${piece} never changes colour, and ${to} is the other colour.`,
    lattice: `The ${piece} only ever lands on a lattice of squares, and ${to} is not on it.`,
    blocked: `${to} is ${threatTo(context, settings.to, 'target') ?? 'blocked'}.`,
    'start-enclosed': `${from} is walled in: no square that the ${piece} can reach leads to ${to}.`,
    'target-enclosed': `${to} is walled in: the ${piece} cannot reach any square that leads to it.`,
  };
  const unanswered = isCutShort(route) ? 'Search limit reached' : `${to} is unreachable from ${from}`;
  const isRounded = !!count && String(count).length > mostDigits;
  return {
    headline: route.moves < 0 ? unanswered : `${from} to ${to} in ${counted(route.moves, 'move')}`,
    detail: details[route.verdict],
    chips: routeChips(context, context.best),
    exact: isRounded ? { label: 'The exact number of paths', digits: formatCount(count) } : undefined,
  };
}
