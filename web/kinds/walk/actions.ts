import backIcon from '#icon/outline/arrow-back-up';
import wholeIcon from '#icon/outline/maximize';
import playIcon from '#icon/outline/player-play';
import cancelIcon from '#icon/outline/x';
import zoomIcon from '#icon/outline/zoom-in';
import type { Action } from '../../figure/caption.ts';
import type { FigureHandle, Values } from '../../figure/handle.ts';
import { aspectOf } from '../../figure/state.ts';
import type { Square } from '../../settings/square.ts';
import type { WalkTypes } from './kind-types.ts';
import { reachOf, unaskedMoves } from './run.ts';
import { maxMoves } from './schema.ts';
import type { Visit, WalkStatus } from './session.ts';

type WalkFigure = FigureHandle<WalkTypes>;
type WalkAction = Action<WalkTypes>;

export const goOn: WalkAction = {
  id: 'go-on',
  label: 'Go on',
  icon: playIcon,
  isPrimary: true,
  run: (figure) => figure.setLocal({ order: 'go-on' }),
};

export const cancel: WalkAction = {
  id: 'cancel',
  label: 'Cancel',
  icon: cancelIcon,
  run: (figure) => figure.setLocal({ order: 'cancel' }),
};

/** Goes close enough to read the squares in reach of a square. */
export function showClose(figure: WalkFigure, [x, y]: Square, follow: boolean): void {
  const span = (2 * reachOf(figure.state.settings) + 2.7) * Math.max(1, aspectOf(figure.state));
  figure.look({ x, y, span }, { follow, isCloseUp: true });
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
}

/** What to reset along with a rule, so that the new walk is shown whole, and not cut at the old one's dead end. */
export function resetWithRule(figure: WalkFigure): Values {
  const { stuck, state } = figure.frame.facts.status ?? {};
  return { move: null, view: null, ...(stuck && state === 'moves' && { limit: null }) };
}

export function squareActions({ number, blocked }: Visit): WalkAction[] {
  function toggleBlocked(figure: WalkFigure): void {
    // Writing the last good list would wipe out a typed one that has a mistake.
    if (figure.texts.isWrong('blocked')) return;
    const others = figure.state.settings.blocked.filter((other) => other !== number);
    figure.edit({ blocked: (blocked ? others : [...others, number]).join(' ') || null });
  }
  const startHere = (figure: WalkFigure) => figure.edit({ ...resetWithRule(figure), start: String(number) });
  return [
    { id: 'start-here', label: 'Start here', run: startHere },
    { id: 'block', label: blocked ? 'Unblock' : 'Block', run: toggleBlocked },
  ];
}
