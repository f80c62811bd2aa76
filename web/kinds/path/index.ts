// The path as a kind of figure: its modes, its frame, and what a change of settings undoes.

import { type Answers, memo } from '../../figure/answers.ts';
import { clearOfButtons, type Framing, viewportOf } from '../../figure/camera.ts';
import { offBoardNote, withNotes } from '../../figure/caption.ts';
import { withMarks } from '../../figure/marks.ts';
import { type Caption, type FigureKind, type FigureState, type Frame, tapVerb, withLocal } from '../../figure/model.ts';
import { animate } from '../../figure/playback.ts';
import { contains, isSameSquare, type Square, squareIn } from '../../settings/square.ts';
import { cameraOn } from '../../view/camera.ts';
import { boundsOf, grown } from '../../view/geometry.ts';
import { midHop } from '../../view/shapes.ts';
import { blockingTool, brushBlocked, chooseBothEnds, chooseEnd, placeEnemy, toolChoice } from './actions.ts';
import { pathResult, pathSessions } from './engine.ts';
import { type Mode, type ModeFrame, movesIn, type PathContext, type PathTypes } from './model.ts';
import { distancesMode, searchMode } from './modes/distances.ts';
import { graphMode } from './modes/graph.ts';
import { legalLandings, practiceMode, startOver } from './modes/practice.ts';
import { allRoutesMode, routeMode } from './modes/routes.ts';
import { paintPath } from './picture.ts';
import { endsRect, type ModeName, nameOn, type PathSettings, pathSchema } from './schema.ts';
import type { PathSession, Route } from './session.ts';
import type { PathResult } from './types.ts';
import { answerCaption, hasEnemies, hidesAttacks, threatTo, threatWords } from './words.ts';

export const modes: Record<ModeName, Mode> = {
  path: routeMode,
  all: allRoutesMode,
  distances: distancesMode,
  search: searchMode,
  graph: graphMode,
  practice: practiceMode,
};

/** A figure's result lists its squares only once a script reads them, since a million take too long for one task. */
const resultOf = memo((route: Route): PathResult => {
  let path: Square[] | undefined;
  return {
    ...pathResult({ ...route, squares: new Int32Array() }),
    get path() {
      path ??= pathResult(route).path;
      return path;
    },
  };
});
const blockedOffBoard = memo((settings: PathSettings) => {
  const board = endsRect(settings);
  return settings.blocked.reduce((count, square) => count + (contains(board, square) ? 0 : 1), 0);
});
const boundsOfRoute = memo((squares: Int32Array) => boundsOf(squares));

function contextOf(state: FigureState<PathTypes>, answers: Answers<PathSession>): PathContext {
  const { settings } = state;
  const search = settings.from && settings.to ? answers.job('route', []) : undefined;
  const route = search?.answer;
  const isFound = route?.verdict === 'found';
  const counting = isFound ? answers.job('count', []) : undefined;
  const count = counting?.answer;
  const seeksLater = isFound && settings.route > 1n && !modes[settings.show].hasOwnRoute;
  const [later, args] = seeksLater ? answers.latest('routeAt', [settings.route - 1n]) : [];
  const place = later && args ? args[0] + 1n : 1n;
  return {
    state,
    settings,
    answers,
    route,
    isFound,
    best: later ?? route?.squares ?? new Int32Array(),
    bestPlace: count && place > count ? count : place,
    isOverBudget: later === null,
    count,
    landings: legalLandings(state, answers),
    squaresSearched: search?.progress?.squares ?? 0,
    squaresCounted: counting?.progress?.squares ?? 0,
    name: (square) => nameOn(settings, square),
  };
}

/** Frames the ends and the route between them, with room around. */
function routeFraming(context: PathContext): Framing {
  const { settings, route } = context;
  const { from, to, show } = settings;
  const isShown = context.isFound && !modes[show].hidesRoute?.(context);
  // The camera frames the first route, so that turning to another does not move it.
  const bounds = route && isShown ? boundsOfRoute(route.squares) : boundsOf([from ?? to ?? [0, 0], to ?? []].flat());
  return ([width, height]) => {
    const camera = cameraOn(grown(bounds, 2), width / height, 1.3);
    return { ...camera, span: Math.max(camera.span, 15) };
  };
}

function pieceOn(track: ArrayLike<number>, position: number): Square {
  const at = Math.min(position, movesIn(track));
  return midHop(squareIn(track, Math.floor(at)), squareIn(track, Math.ceil(at)), at % 1, 0);
}

function describe(context: PathContext, mode: ModeFrame, square: Square): string {
  const { settings, name } = context;
  const facts = [
    name(square),
    isSameSquare(square, settings.from) && 'start',
    isSameSquare(square, settings.to) && 'target',
    settings.blocked.some((other) => isSameSquare(square, other)) && 'blocked',
    hidesAttacks(settings) ? threatWords(settings, square) : threatTo(context, square),
    mode.describe?.(square),
  ];
  return facts.filter(Boolean).join(', ');
}

/** Names the settings that were given, but that the mode on show does not use. */
function unusedNotes({ show, algorithm, route, hints, played }: PathSettings): (string | false | undefined)[] {
  const isPractice = show === 'practice';
  return [
    route > 1n && modes[show].hasOwnRoute && '“route” is not in use: this search finds its own path.',
    algorithm !== 'breadth-first' && show !== 'graph' && '“algorithm” is not in use outside the graph.',
    !hints && !isPractice && '“hints” is not in use outside practice.',
    (played.squares.length > 0 || played.hasGivenUp) &&
      !isPractice &&
      'Your puzzle is kept for when you go back to it.',
  ];
}

function pathFrame(state: FigureState<PathTypes>, answers: Answers<PathSession>): Frame<PathTypes> {
  const context = contextOf(state, answers);
  const { settings, route } = context;
  const { isBlocking, placing, feedback, isPlayedStale } = state.local;
  const board = endsRect(settings);
  const isBounded = settings.board !== 'infinite';
  const track = modes[settings.show].track(context);
  const framing: Framing = isBounded ? (size) => cameraOn(board, size[0] / size[1]) : routeFraming(context);
  const home =
    modes[settings.show].home?.(context, track, framing) ??
    clearOfButtons(state, framing, [settings.from, settings.to]);
  const piece = track.length ? pieceOn(track, state.playhead.position) : (settings.from ?? undefined);
  const viewport = viewportOf(state, home, piece);
  const mode = modes[settings.show].frame(context, viewport, track);
  const hops = { length: movesIn(track), speed: Math.max(4, movesIn(track) / 2.5) };
  const showsThreats = hasEnemies(settings) && !hidesAttacks(settings);
  const threats = showsThreats ? answers.latest('threats', [viewport.grid(board, 2)]) : ([] as []);
  // The last picture stays, or what the engine draws would blink at every tap.
  const isPending = answers.isOpen && (mode.isPending || (showsThreats && !threats.length));

  const isAnswered = answers.isOpen && (!!route || !settings.from || !settings.to);
  const caption: Caption<PathTypes> = answers.isOpen ? mode.caption : { headline: 'Shortest path' };
  const actions =
    isBlocking && isBounded && !settings.fen ? [...(caption.actions ?? []), toolChoice(placing)] : caption.actions;
  const notes = [
    context.isOverBudget && 'Finding the path that was asked for would pass the budget, so this is the first.',
    offBoardNote(blockedOffBoard(settings)),
    ...unusedNotes(settings),
    isBlocking &&
      `${tapVerb(state)} ${placing ? `to place a ${placing}, or to take one away` : 'or drag to block squares'}.`,
  ];
  const result = route && resultOf(route);
  const frame: Frame<PathTypes> = {
    phase: isPending ? 'opening' : isAnswered ? 'answered' : 'working',
    result,
    event: feedback.solved,
    work: { isCutShort: mode.isCutShort || context.isOverBudget || result?.outcome === 'limit' },
    picture: {
      board,
      isBounded,
      home,
      piece,
      viewport,
      animation: isAnswered ? (mode.animation ?? hops) : undefined,
      timeline: mode.timeline,
      paint: (painter, palette) => paintPath({ painter, viewport, palette, occupied: piece }, context, mode, threats),
    },
    caption: withNotes({ ...caption, actions }, notes),
    spoken: { cursor: state.cursor && describe(context, mode, state.cursor) },
    input: {
      origin: mode.origin ?? settings.from ?? [0, 0],
      tap: mode.tap ?? chooseEnd,
      carry: mode.tap ? undefined : chooseBothEnds,
      brush: isBlocking ? (placing ? placeEnemy : brushBlocked) : undefined,
      dismiss: (shown) => withLocal(shown, { isBlocking: false }),
    },
    controls: { tool: settings.show === 'practice' ? undefined : blockingTool(isBlocking), lesson: mode.lesson },
    facts: {
      routeCamera: routeFraming(context)(state.size),
      isFound: context.isFound,
      summary: route && answerCaption(context).headline,
      landings: context.landings,
    },
    followUp: isPlayedStale ? startOver : undefined,
  };
  return withMarks(frame, state, settings.marks);
}

/** A change of these settings does not replay the piece's hops, which would distract from the change. */
const quietSettings = ['blocked', 'enemies', 'hints'];

/** A change of these settings makes another puzzle. */
const puzzleSettings = ['piece', 'board', 'fen', 'from', 'to'];

/** The shortest path between two squares. */
export const pathKind: FigureKind<PathTypes> = {
  name: 'path',
  boardName: 'Chessboard',
  menu: {
    setting: 'show',
    label: 'Show',
    options: Object.fromEntries(Object.entries(modes).map(([name, { label }]) => [name, label])),
  },
  schema: pathSchema,
  sessions: pathSessions,
  local: { isBlocking: false, brushBlocks: true, feedback: {} },
  frame: pathFrame,
  nameSquare: async ({ state }, square) => nameOn(state.settings, square),
  onChange(before, { byReader, ...change }) {
    const { settings, local, texts, authored } = before;
    // These settings change only how the picture is presented, so they disturb no puzzle.
    const changed = change.changed.filter((name) => !['marks', 'grid', 'palette', 'caption'].includes(name));
    const isNewPuzzle = changed.some((name) => puzzleSettings.includes(name));
    const state = withLocal(before, {
      feedback: changed.length ? {} : local.feedback,
      isPlayedStale: isNewPuzzle
        ? !byReader && texts.given('played') !== (authored.played ?? null)
        : local.isPlayedStale,
      isBlocking: local.isBlocking && !(changed.includes('show') && settings.show === 'practice'),
      placing: settings.board === 'infinite' || settings.fen ? undefined : local.placing,
    });
    const hops = byReader && changed.length && !changed.some((name) => quietSettings.includes(name));
    return hops ? animate(state) : state;
  },
};
