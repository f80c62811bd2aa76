// The page's challenge: to find a start from which the classic walk lasts longer than it does from 1.

import { memo } from '../../../figure/answers.ts';
import type { Figure } from '../../../figure/figure.ts';
import { withLocal } from '../../../figure/model.ts';
import { positionOnShow } from '../../../figure/playback.ts';
import { isCount, stored } from '../../../page/storage.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { walk } from '../functions.ts';
import type { WalkState, WalkTypes } from '../model.ts';
import type { WalkQuestion } from '../schema.ts';
import { claimedPreset } from './sequences.ts';

const bestWalk = stored<{ start: number; moves: number }>(
  'bestWalk',
  ({ start, moves }) => isCount(start) && isCount(moves),
);

/** Any other rule would make a long walk too easy to find. */
const hasClassicRules = memo((question: WalkQuestion) => claimedPreset({ ...question, start: 1 }) === 'A316667');

/** The reader's best, or else the length of the classic walk. Other rules have no challenge. */
export function movesToBeat({ settings, local: { classicMoves } }: WalkState): number | undefined {
  return classicMoves && hasClassicRules(settings) ? Math.max(classicMoves, bestWalk.get()?.moves ?? 0) : undefined;
}

/** Says how a walk that was trapped after `moves` stands in the challenge, in few enough words for a phone. */
export function challengeSentence(state: WalkState, moves: number): string | undefined {
  const { settings, local } = state;
  if (!hasClassicRules(settings)) return undefined;
  const lasted = counted(moves, 'move');
  if (settings.start === 1) return `It always hops to the lowest unvisited square. After ${lasted} there is none.`;
  const toBeat = movesToBeat(state);
  if (!toBeat || !local.classicMoves) return undefined;
  const challenge = `Can you beat ${formatCount(toBeat)}?`;
  const result = `${lasted} from square ${settings.start}`;
  if (moves <= local.classicMoves) return `It hops to the lowest unvisited square: ${result}. ${challenge}`;
  if (moves > toBeat) return `That beats ${formatCount(toBeat)}: ${result}. Can you find a better start?`;
  const beaten = `You beat ${formatCount(local.classicMoves)} with ${result}`;
  return moves < toBeat ? `${beaten}. Your best is ${formatCount(toBeat)}.` : `${beaten}: your best yet! ${challenge}`;
}

/** The figures for which the classic walk has been asked for. */
const measured = new WeakSet<object>();

/** Stores and celebrates a new best. It waits until the walk's end is on show, so that it gives no film away. */
export function noteBestWalk(figure: Figure<WalkTypes>, celebrate: () => void): void {
  const { state, frame } = figure;
  if (!figure.isAwake || !hasClassicRules(state.settings)) return;
  if (!measured.has(figure)) {
    measured.add(figure);
    // If the engine fails, the figure says so itself.
    walk({}).then(
      ({ moves }) => figure.update(withLocal, { classicMoves: moves }),
      () => measured.delete(figure),
    );
  }
  const { status } = frame.facts;
  if (!frame.result || status?.state !== 'trapped' || positionOnShow(figure) !== status.moves) return;
  if (status.moves <= (movesToBeat(state) ?? Infinity)) return;
  // A start that came in a link is someone else's find.
  if (state.texts.given('start') === state.authored.start) return;
  bestWalk.set({ start: state.settings.start, moves: status.moves });
  celebrate();
}
