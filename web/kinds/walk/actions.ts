import backIcon from '#icon/outline/arrow-back-up';
import wholeIcon from '#icon/outline/maximize';
import stopIcon from '#icon/outline/player-stop';
import zoomIcon from '#icon/outline/zoom-in';
import { aspectOf, latticeOf, look } from '../../figure/camera.ts';
import { type Action, type FigureReading, type FigureState, type Update, withLocal } from '../../figure/model.ts';
import { borrow, edit } from '../../figure/settings.ts';
import { goOn, paces } from '../../run/progress.ts';
import type { Camera } from '../../settings/bookmark.ts';
import { maxMoves } from '../../settings/fields.ts';
import { writeSetting } from '../../settings/schema.ts';
import type { Values } from '../../settings/setting-texts.ts';
import type { Square } from '../../settings/square.ts';
import { reachOf, type WalkState, type WalkTypes } from './model.ts';
import { presets } from './presets.ts';
import type { Visit, WalkStatus } from './session.ts';

type WalkAction = Action<WalkTypes>;

export const stopPicking: WalkAction = {
  id: 'stop-picking',
  label: 'Back to the walk',
  icon: backIcon,
  run: (state) => withLocal(state, { isPicking: undefined }),
};

/** A camera that is close enough to read the numbers in reach of a square. */
export function closeCamera(state: FigureState<WalkTypes>, [x, y]: Square): Camera {
  const { settings, size, margins } = state;
  const across = 2 * reachOf(latticeOf(state), settings) + 1;
  // The square stays in the middle, so room for the buttons is left on both sides of it.
  const free = 1 - (2 * Math.max(...margins)) / Math.min(...size);
  return { x, y, span: Math.max(across + 1.7, (across + 0.6) / free) * Math.max(1, aspectOf(state)) };
}

export const showClose = (state: WalkState, square: Square, follow: boolean): WalkState =>
  look(state, closeCamera(state, square), { follow, isCloseUp: true });

export const showTrap = ({ at }: WalkStatus): WalkAction => ({
  id: 'show-trap',
  label: 'Show the trap',
  icon: zoomIcon,
  run: (state) => showClose(state, at, true),
});

export const showWhole: WalkAction = {
  id: 'show-whole',
  label: 'Show the whole walk',
  icon: wholeIcon,
  run: (state) => look(state, null),
};

/** Sets the limit on behalf of a button. Such a "borrowed" limit is dropped when the reader changes the rules. */
export const borrowLimit = (state: WalkState, moves: number): WalkState =>
  borrow(edit(state, { limit: String(moves) }), ['limit']);

/** Walks on to the next dead end. `stopInTrap` then makes its move the limit. */
export const stepBack = ({ moves, traps }: WalkStatus): WalkAction => ({
  id: 'step-back',
  label: 'Step back and go on',
  icon: backIcon,
  run(state) {
    const nextTrap = { traps: traps + 1, limit: Math.min(moves + paces.moves.unasked, maxMoves) };
    return goOn(withLocal(edit(look(state, null), { trap: 'back' }), { nextTrap }));
  },
});

export const stopWhenTrapped: WalkAction = {
  id: 'stop-when-trapped',
  label: 'Stop when trapped',
  icon: stopIcon,
  run: (state) => edit(look(state, null), { trap: 'stop' }),
};

/** Makes the move on which stepping back ended the limit, so that the settings still describe the figure. */
export const stopInTrap = (state: WalkState, { moves }: WalkStatus): WalkState =>
  borrowLimit(withLocal(state, { nextTrap: undefined }), moves);

/** Whether the limit is one that stepping back wrote into a link, since it ends on a dead end and nobody typed it here. */
export function isDeadEndsLimit({ settings, texts, local }: WalkState, { stuck, state, moves }: WalkStatus): boolean {
  const isUnmarked = !local.isLimitChosen && !texts.borrowed.includes('limit') && texts.given('limit') !== null;
  return isUnmarked && stuck && state === 'moves' && moves === settings.limit;
}

/**
 * The settings that keep a walk's rules and drop a limit that the reader never chose. Such a limit has a reason: a button,
 * a dead end, or a preset with no end. Under other rules that reason is gone.
 */
export function withoutBorrowedLimit({ settings, texts }: WalkState): Values {
  if (texts.given('limit') !== null && !texts.borrowed.includes('limit')) return {};
  const preset = presets[settings.preset ?? ''];
  if (preset?.limit === undefined) return texts.given('limit') === null ? {} : { limit: null };
  // The preset would bring its limit back, so its rules are written out in its place.
  const rules = Object.keys(preset).map((name) => [name, String(texts.clean(name))]);
  return { ...Object.fromEntries(rules), preset: null, limit: null };
}

/** Starts the walk on a square that the reader has picked. */
export async function startOn(figure: FigureReading<WalkTypes>, square: Square): Promise<Update<WalkTypes>> {
  const [number] = await figure.ask('numbers', { low: square, high: square });
  return (state) => edit(withLocal(state, { isPicking: undefined }), { start: String(number) });
}

export function squareActions({ number, blocked }: Visit): WalkAction[] {
  function toggleBlocked(state: WalkState): WalkState {
    // Writing the last good list would wipe out a typed one that has a mistake.
    if (state.texts.isWrong('blocked')) return state;
    const others = state.settings.blocked.filter((other) => other !== number);
    const settings = { ...state.settings, blocked: blocked ? others : [...others, number] };
    // A long list that was written this way is not read again.
    return edit(
      state,
      { blocked: writeSetting(state.kind.schema, settings, 'blocked') || null },
      { keepsCamera: true },
    );
  }
  return [
    { id: 'start-here', label: 'Start here', run: (state) => edit(state, { start: String(number) }) },
    { id: 'block', label: blocked ? 'Unblock' : 'Block', run: toggleBlocked },
  ];
}
