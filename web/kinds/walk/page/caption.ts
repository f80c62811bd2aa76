import pickIcon from '#icon/outline/hand-click';
import playIcon from '#icon/outline/player-play';
import { look } from '../../../figure/camera.ts';
import { withNotes } from '../../../figure/caption.ts';
import { type Action, type Caption, type FigureReading, withLocal } from '../../../figure/model.ts';
import { play, positionOnShow } from '../../../figure/playback.ts';
import { goOn } from '../../../run/progress.ts';
import { maxMoves } from '../../../settings/fields.ts';
import { formatCount } from '../../../settings/text.ts';
import { clamp } from '../../../view/geometry.ts';
import { borrowLimit } from '../actions.ts';
import type { WalkTypes } from '../kind-types.ts';

type WalkAction = Action<WalkTypes>;

const raiseLimit = (moves: number): WalkAction => ({
  id: 'raise-limit',
  label: 'Raise the limit',
  icon: playIcon,
  run: (state) => goOn(borrowLimit(state, clamp(10 * moves, 10, maxMoves))),
});

const watch: WalkAction = {
  id: 'watch',
  label: 'Watch it hop',
  icon: playIcon,
  isPrimary: true,
  run: play,
};

const pickStart: WalkAction = {
  id: 'pick-start',
  label: 'Pick a start',
  icon: pickIcon,
  isPrimary: true,
  run: (state) => withLocal(look(state, null), { isPicking: true, pinned: undefined }),
};

/** The frame's caption, with what only the page has room for. */
export function pageCaption(figure: FigureReading<WalkTypes>): Caption<WalkTypes> {
  const { frame, state } = figure;
  const { status, story, legend } = frame.facts;
  const { actions = [] } = frame.caption;
  if (story?.isTold) return { ...frame.caption, actions: state.playhead.playing ? actions : [watch, ...actions] };
  const caption = { ...frame.caption, legend };
  if (!frame.result || !frame.picture.timeline || positionOnShow(figure) !== status?.moves) return caption;
  // The limit may be a preset's, or folded out of sight.
  if (status.state === 'moves' && !status.stuck) return { ...caption, actions: [raiseLimit(status.moves)] };
  if (status.state !== 'trapped') return caption;
  const challenge = status.moves > 0 && `Can you beat ${formatCount(status.moves)}?`;
  return { ...withNotes(caption, ['Pick another start.', challenge]), actions: [pickStart, ...actions] };
}
