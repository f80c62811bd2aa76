import zoomIcon from '#icon/outline/zoom-in';
import { onActionClick } from '../../../element/widgets.ts';
import { cameraOnShow, look } from '../../../figure/camera.ts';
import { type Action, type Caption, tapVerb } from '../../../figure/model.ts';
import { allOf, exampleOnShow } from '../../../page/examples.ts';
import type { FigurePage } from '../../../page/figure-view.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { pathKind } from '../index.ts';
import type { PathFigure, PathTypes } from '../model.ts';
import { pathExamples } from './examples.ts';
import { pathFields, pathViews } from './form.ts';
import { nextStep } from './lesson.ts';
import { firstExample, notePuzzleProgress, puzzleButton, puzzleCaption } from './puzzles.ts';

const zoomToRoute: Action<PathTypes> = {
  id: 'zoom-to-route',
  label: 'Zoom to the path',
  icon: zoomIcon,
  run: (state, { frame }) => look(state, frame.facts.routeCamera, { isCloseUp: true }),
};

function caption(figure: PathFigure): Caption<PathTypes> {
  const { frame, state } = figure;
  if (state.settings.show === 'practice' && !state.local.isBlocking) return puzzleCaption(figure);
  const { detail = '' } = frame.caption;
  // The form has room to show every piece, and the primary action deals a new puzzle.
  const actions = (frame.caption.actions ?? []).filter(({ id }) => id !== 'choose-piece' && id !== 'new-puzzle');
  // The page opens with a path already shown, so the reader must be told that the board can be clicked.
  const invites = state.settings.show === 'path' && !state.local.isBlocking && frame.facts.isFound;
  // A short route is lost on a large board.
  const isLost = state.settings.from && cameraOnShow(figure).span > 4 * frame.facts.routeCamera.span;
  return {
    ...frame.caption,
    detail: invites ? `${detail} ${tapVerb(state)} two squares for another.` : detail,
    actions: isLost ? [...actions, zoomToRoute] : actions,
  };
}

export const pathPage: FigurePage<PathTypes> = {
  figure: pathKind,
  title: 'Shortest path',
  script: 'knightwalk-path.js',
  example: firstExample,
  primary(form) {
    const { figure } = form;
    if (figure.frame.picture.timeline) return { ...nextStep, onClick: onActionClick(figure, nextStep) };
    return puzzleButton(form);
  },
  onUpdate: notePuzzleProgress,
  // The invitation would distract from a puzzle or a lesson.
  teaser: ({ state: { settings, local } }) =>
    settings.show === 'path' && !local.isBlocking ? { label: 'Play the trapped knight', tab: 'walk' } : undefined,
  views: pathViews,
  fields: pathFields,
  gallery: {
    examples: pathExamples,
    onShow: (figure) => exampleOnShow(allOf(pathExamples), figure.state),
  },
  caption,
  firstStep: ({ to: _to, ...beforeTarget }) => beforeTarget,
  describe({ state, frame }) {
    const piece = pieceNoun(state.settings.piece);
    const { summary } = frame.facts;
    return summary ? `The ${piece}’s path: ${summary}.` : `Shortest ${piece} paths on a board.`;
  },
};
