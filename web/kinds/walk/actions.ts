import backIcon from '#icon/outline/arrow-back-up';
import wholeIcon from '#icon/outline/maximize';
import zoomIcon from '#icon/outline/zoom-in';
import type { Action } from '../../figure/caption.ts';
import type { FigureHandle } from '../../figure/handle.ts';
import type { Change } from '../../figure/kind.ts';
import { cancelAction, goOnAction, unaskedMoves } from '../../figure/long-job.ts';
import { aspectOf, type FigureState } from '../../figure/state.ts';
import type { Camera } from '../../settings/bookmark.ts';
import { maxMoves } from '../../settings/fields.ts';
import { writeSetting } from '../../settings/schema.ts';
import type { Square } from '../../settings/square.ts';
import type { WalkTypes } from './kind-types.ts';
import { presets } from './presets.ts';
import { reachOf } from './run.ts';
import type { Visit, WalkStatus } from './session.ts';

type WalkFigure = FigureHandle<WalkTypes>;
type WalkAction = Action<WalkTypes>;

export const goOn = goOnAction<WalkTypes>((figure) => figure.setLocal({ order: 'go-on' }));
export const cancel = cancelAction<WalkTypes>((figure) => figure.setLocal({ order: 'cancel' }));

export const stopPicking: WalkAction = {
  id: 'stop-picking',
  label: 'Back to the walk',
  icon: backIcon,
  run: (figure) => figure.setLocal({ isPicking: undefined }),
};

/** Close enough to read the squares in reach of a square. */
export function closeCamera(state: FigureState<WalkTypes>, [x, y]: Square): Camera {
  const { settings, size, margins } = state;
  const across = 2 * reachOf(settings) + 1;
  // The square stays in the middle, so room for the buttons is left on both sides of it.
  const free = 1 - (2 * Math.max(...margins)) / Math.min(...size);
  return { x, y, span: Math.max(across + 1.7, (across + 0.6) / free) * Math.max(1, aspectOf(state)) };
}

export function showClose(figure: WalkFigure, square: Square, follow: boolean): void {
  figure.look(closeCamera(figure.state, square), { follow, isCloseUp: true });
}

export const showTrap = ({ at }: WalkStatus): WalkAction => ({
  id: 'show-trap',
  label: 'Show the trap',
  icon: zoomIcon,
  run: (figure) => showClose(figure, at, true),
});

export const showWhole: WalkAction = {
  id: 'show-whole',
  label: 'Show the whole walk',
  icon: wholeIcon,
  run: (figure) => figure.look(null),
};

/** Walks on to the next dead end. `stopInTrap` then makes its move the limit. */
export const stepBack = ({ moves, traps }: WalkStatus): WalkAction => ({
  id: 'step-back',
  label: 'Step back and go on',
  icon: backIcon,
  run(figure) {
    figure.look(null);
    figure.edit({ trap: 'back' });
    const nextTrap = { traps: traps + 1, limit: Math.min(moves + unaskedMoves, maxMoves) };
    figure.setLocal({ nextTrap, order: undefined });
  },
});

/** Writes where stepping back has ended, so that the settings still describe the figure. */
export function stopInTrap(figure: WalkFigure, { moves }: WalkStatus): void {
  figure.setLocal({ nextTrap: undefined });
  figure.edit({ limit: String(moves) });
  figure.setLocal({ limitFrom: 'button' });
}

/**
 * A limit that the reader never set has a reason: a button, a dead end of the last walk, or a preset with no end. Once they
 * change the rules the reason is gone, and so the limit goes. Numbering from another base is still the same walk.
 */
export function dropBorrowedLimit(figure: WalkFigure, { changed, factsBefore }: Change<WalkTypes>): void {
  const { settings, local } = figure.state;
  if (local.limitFrom === 'reader' || ['limit', 'base'].some((name) => changed.includes(name))) return;
  const { stuck, state, moves } = factsBefore.status ?? {};
  const isDeadEnds = stuck && state === 'moves' && moves === settings.limit;
  const hasOwnText = figure.texts.given('limit') !== null;
  if (hasOwnText && !isDeadEnds && local.limitFrom !== 'button') return;
  const preset = presets[settings.preset ?? ''];
  if (preset?.limit === undefined) {
    if (hasOwnText) figure.edit({ limit: null });
    return;
  }
  // The preset would bring its limit back, so its rules are written out in its place.
  const rules = Object.keys(preset).map((name) => [name, String(figure.texts.clean(name))]);
  figure.edit({ ...Object.fromEntries(rules), preset: null, limit: null });
}

/** While the reader picks a start, one tap on a square is enough. */
export async function startOn(figure: WalkFigure, square: Square): Promise<void> {
  const [number] = await figure.ask('numbers', { low: square, high: square });
  stopPicking.run(figure);
  figure.edit({ start: String(number) });
}

export function squareActions({ number, blocked }: Visit): WalkAction[] {
  function toggleBlocked(figure: WalkFigure): void {
    // Writing the last good list would wipe out a typed one that has a mistake.
    if (figure.texts.isWrong('blocked')) return;
    const others = figure.state.settings.blocked.filter((other) => other !== number);
    const settings = { ...figure.state.settings, blocked: blocked ? others : [...others, number] };
    // A long list that was written this way is not read again.
    figure.edit({ blocked: writeSetting(figure.kind.schema, settings, 'blocked') || null });
  }
  const startHere = (figure: WalkFigure) => figure.edit({ start: String(number) });
  return [
    { id: 'start-here', label: 'Start here', run: startHere },
    { id: 'block', label: blocked ? 'Unblock' : 'Block', run: toggleBlocked },
  ];
}
