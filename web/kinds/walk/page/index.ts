// The walk's tab on the page.

import pickIcon from '#icon/outline/hand-click';
import playIcon from '#icon/outline/player-play';
import { onActionClick } from '../../../element/widgets.ts';
import { look } from '../../../figure/camera.ts';
import { withNotes } from '../../../figure/caption.ts';
import { type Action, type Caption, type FigureReading, tapVerb, withLocal } from '../../../figure/model.ts';
import { play, positionOnShow, seek } from '../../../figure/playback.ts';
import { exampleOnShow } from '../../../page/examples.ts';
import type { FigurePage } from '../../../page/figure-view.ts';
import { termList } from '../../../run/page/term-list.ts';
import { goOn } from '../../../run/progress.ts';
import { maxMoves } from '../../../settings/fields.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { formatCount } from '../../../settings/text.ts';
import { clamp } from '../../../view/geometry.ts';
import { borrowLimit, stopPicking } from '../actions.ts';
import { endCaption } from '../caption.ts';
import { rulePosition } from '../film.ts';
import { walkKind } from '../index.ts';
import { linesInExport, type WalkTypes } from '../model.ts';
import { challengeSentence, movesToBeat, noteBestWalk } from './challenge.ts';
import { boardExamples, walkExamples } from './examples.ts';
import { tryMany } from './families.ts';
import { walkFields, walkViews } from './form.ts';
import { trapList } from './navigation.ts';
import { claimedPreset, walkDownloads, walkSequence } from './sequences.ts';

type WalkAction = Action<WalkTypes>;

const raiseLimit = (moves: number): WalkAction => ({
  id: 'raise-limit',
  label: 'Raise the limit',
  icon: playIcon,
  isPrimary: true,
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
  run: (state) => withLocal(look(seek(state, Infinity), null), { isPicking: true, pinned: undefined }),
};

/** What ends a film, a wait or the choice of a start is kept in sight beside the board. */
function onPage(action: WalkAction): WalkAction {
  if (action === stopPicking) return { ...action, label: 'Done', isPrimary: true };
  return action.id === 'skip' || action.id === 'cancel' ? { ...action, isPrimary: true } : action;
}

/** The frame's caption, with what only the page has room for. */
export function pageCaption(figure: FigureReading<WalkTypes>): Caption<WalkTypes> {
  const { frame, state } = figure;
  const { status, scene } = frame.facts;
  const actions = (frame.caption.actions ?? []).map(onPage);
  if (scene?.isNarrated) return { ...frame.caption, actions: state.playhead.playing ? actions : [watch, ...actions] };
  const caption = { ...frame.caption, actions };
  const toBeat = state.local.isPicking && movesToBeat(state);
  if (toBeat) {
    const detail = `${tapVerb(state)} a square. Can the knight last more than ${formatCount(toBeat)} moves from there?`;
    return { ...caption, detail };
  }
  if (!frame.result || !frame.picture.timeline || positionOnShow(figure) !== status?.moves) return caption;
  // The limit may be a preset's, or folded out of sight.
  if (status.state === 'moves' && !status.stuck) return { ...caption, actions: [raiseLimit(status.moves), ...actions] };
  if (status.state !== 'trapped') return caption;
  // The challenge would take the place of the count of chessboards.
  const detail = state.settings.grid !== 'boards' && challengeSentence(state, status.moves);
  return detail ? { ...caption, detail } : withNotes(caption, ['Pick another start.']);
}

export const walkPage: FigurePage<WalkTypes> = {
  figure: walkKind,
  title: 'Trapped knight',
  script: 'knightwalk-walk.js',
  film: { waitsAt: rulePosition },
  primary({ figure }) {
    const moves = movesToBeat(figure.state);
    const label = moves ? `Beat ${formatCount(moves)}` : pickStart.label;
    return { ...pickStart, label, onClick: onActionClick(figure, pickStart) };
  },
  onUpdate: noteBestWalk,
  views: (form) => [walkViews(form), termList(form, walkSequence(form.figure))],
  more: (form) => [trapList(form), tryMany(form)],
  fields: walkFields,
  gallery: {
    examples: walkExamples,
    onShow: ({ state }) => exampleOnShow(boardExamples, state) ?? claimedPreset(state.settings),
  },
  aNumber: ({ state }) => claimedPreset(state.settings),
  caption: pageCaption,
  describe({ state: { settings }, frame: { result, facts } }) {
    const claimed = claimedPreset(settings);
    const end = result && facts.status ? ` ${endCaption(facts.status, settings).headline}.` : '';
    return `The walk of the ${pieceNoun(settings.piece)}${claimed ? ` (OEIS ${claimed})` : ''}.${end}`;
  },
  exports: {
    fileName: ({ state }) => claimedPreset(state.settings),
    pictureNote: `Up to ${formatCount(linesInExport)} moves in view are drawn as lines, and more as pixels.`,
    downloads: walkDownloads,
  },
};
