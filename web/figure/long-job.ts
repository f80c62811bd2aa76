// What a figure offers while the engine has long work to do.
import playIcon from '#icon/outline/player-play';
import cancelIcon from '#icon/outline/x';
import { formatCount } from '../settings/text.ts';
import type { Action } from './caption.ts';
import type { KindTypes } from './kind.ts';
import type { Playhead } from './playhead.ts';

/** The most moves that are made without the reader asking. */
export const unaskedMoves = 10_000_000;

export const goOnAction = <K extends KindTypes>(run: Action<K>['run']): Action<K> => ({
  id: 'go-on',
  label: 'Go on',
  icon: playIcon,
  isPrimary: true,
  run,
});

export const cancelAction = <K extends KindTypes>(run: Action<K>['run']): Action<K> => ({
  id: 'cancel',
  label: 'Cancel',
  icon: cancelIcon,
  run,
});

/** A link may ask for a move beyond those made. `canGoOn` says whether going on could reach it. */
export function unreachedNote({ position }: Playhead, moves: number, canGoOn: boolean): string | false {
  if (position === Infinity || position < moves + 1) return false;
  return `Move ${formatCount(Math.floor(position))} ${canGoOn ? 'lies ahead: go on to reach it' : 'lies past its limit'}.`;
}
