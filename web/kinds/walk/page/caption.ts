import pickIcon from '#icon/outline/hand-click';
import playIcon from '#icon/outline/player-play';
import { type Action, type Caption, withNotes } from '../../../figure/caption.ts';
import type { FigureHandle } from '../../../figure/handle.ts';
import { maxMoves } from '../../../settings/fields.ts';
import { formatCount } from '../../../settings/text.ts';
import { clamp } from '../../../view/geometry.ts';
import { goOn } from '../actions.ts';
import type { WalkTypes } from '../kind-types.ts';

type WalkAction = Action<WalkTypes>;

const raiseLimit = (moves: number): WalkAction => ({
  id: 'raise-limit',
  label: 'Raise the limit',
  icon: playIcon,
  run(figure) {
    figure.edit({ limit: String(clamp(10 * moves, 10, maxMoves)) });
    figure.setLocal({ limitFrom: 'button' });
    goOn.run(figure);
  },
});

const watch: WalkAction = {
  id: 'watch',
  label: 'Watch it hop',
  icon: playIcon,
  isPrimary: true,
  run: (figure) => figure.play(),
};

const pickStart: WalkAction = {
  id: 'pick-start',
  label: 'Pick a start',
  icon: pickIcon,
  isPrimary: true,
  run(figure) {
    figure.look(null);
    figure.setLocal({ isPicking: true, pinned: undefined });
  },
};

/** The frame's caption, with what only the page has room for. */
export function pageCaption({ frame, position, state }: FigureHandle<WalkTypes>): Caption<WalkTypes> {
  const { status, story, legend } = frame.facts;
  const { actions = [] } = frame.caption;
  if (story?.isTold) return { ...frame.caption, actions: state.playhead.playing ? actions : [watch, ...actions] };
  const caption = { ...frame.caption, legend };
  if (!frame.result || !frame.picture.timeline || position !== status?.moves) return caption;
  // The limit may be a preset's, or folded out of sight.
  if (status.state === 'moves' && !status.stuck) return { ...caption, actions: [raiseLimit(status.moves)] };
  if (status.state !== 'trapped') return caption;
  const challenge = status.moves > 0 && `Can you beat ${formatCount(status.moves)}?`;
  return { ...withNotes(caption, ['Pick another start.', challenge]), actions: [pickStart, ...actions] };
}
