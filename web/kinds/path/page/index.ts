import puzzleIcon from '#icon/outline/puzzle';
import zoomIcon from '#icon/outline/zoom-in';
import { cameraOnShow, look } from '../../../figure/camera.ts';
import type { Figure } from '../../../figure/figure.ts';
import { type Action, type Caption, tapVerb } from '../../../figure/model.ts';
import { allOf } from '../../../page/examples.ts';
import type { FigurePage } from '../../../page/figure-view.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { namesWith } from '../../../settings/schema.ts';
import { pathKind } from '../index.ts';
import type { PathFigure, PathTypes } from '../model.ts';
import { dealPuzzle } from '../modes/practice.ts';
import { pathExamples } from './examples.ts';
import { pathFields, pathViews } from './form.ts';

const zoomToRoute: Action<PathTypes> = {
  id: 'zoom-to-route',
  label: 'Zoom to the path',
  icon: zoomIcon,
  run: (state, { frame }) => look(state, frame.facts.routeCamera, { isCloseUp: true }),
};

function caption(figure: PathFigure): Caption<PathTypes> {
  const { frame, state } = figure;
  const { detail = '' } = frame.caption;
  // The form has room to show every piece, and the primary action deals a new puzzle.
  const actions = (frame.caption.actions ?? []).filter(({ id }) => id !== 'choose-piece' && id !== 'new-puzzle');
  // The page opens on an answer, which does not show that the board takes clicks.
  const invites = state.settings.show === 'path' && !state.local.isBlocking && frame.facts.isFound;
  // A short route is lost on a large board.
  const isLost = state.settings.from && cameraOnShow(figure).span > 4 * frame.facts.routeCamera.span;
  return {
    ...frame.caption,
    detail: invites ? `${detail} ${tapVerb(state)} two squares for another.` : detail,
    actions: isLost ? [...actions, zoomToRoute] : actions,
  };
}

function hasSettings(figure: Figure<PathTypes>, values: Record<string, string>): boolean {
  const names = namesWith(pathKind.schema, 'question', 'picture');
  return names.every((name) => figure.state.texts.given(name) === (values[name] ?? null));
}

export const pathPage: FigurePage<PathTypes> = {
  figure: pathKind,
  title: 'Shortest path',
  script: 'knightwalk-path.js',
  example: { from: 'a1', to: 'h8' },
  primary: ({ figure, page }) => ({
    label: 'New puzzle',
    icon: puzzleIcon,
    onClick: () => page.checkValid() && figure.update(dealPuzzle, figure),
  }),
  // The invitation would distract from a puzzle or a lesson.
  teaser: ({ state: { settings, local } }) =>
    settings.show === 'path' && !local.isBlocking ? { label: 'Play the trapped knight', tab: 'walk' } : undefined,
  views: pathViews,
  fields: pathFields,
  gallery: {
    examples: pathExamples,
    onShow: (figure) => allOf(pathExamples).find(({ values }) => hasSettings(figure, values))?.id,
  },
  caption,
  firstStep: ({ to: _to, ...beforeTarget }) => beforeTarget,
  describe({ state, frame }) {
    const piece = pieceNoun(state.settings.piece);
    const { summary } = frame.facts;
    return summary ? `The ${piece}’s path: ${summary}.` : `Shortest ${piece} paths on a board.`;
  },
};
