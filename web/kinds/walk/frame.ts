import type { Card } from '../../figure/caption.ts';
import { boundsAt } from '../../figure/film.ts';
import type { Frame, Phase, Picture } from '../../figure/kind.ts';
import { unaskedMoves } from '../../figure/long-job.ts';
import { locateMarks, withMarks } from '../../figure/marks.ts';
import { memo } from '../../figure/memo.ts';
import type { Answers } from '../../figure/query-cache.ts';
import { type FigureState, viewportOf } from '../../figure/state.ts';
import { isSameSquare } from '../../settings/square.ts';
import { paintBoard } from '../../view/board-layer.ts';
import { around, mix } from '../../view/geometry.ts';
import type { DrawContext } from '../../view/painter.ts';
import { timeRamp } from '../../view/ramp.ts';
import { outline } from '../../view/shapes.ts';
import { squareActions, startOn, stopInTrap, stopPicking } from './actions.ts';
import { isPaused, numbersCaption, walkCaption } from './caption.ts';
import { formulaError, mostTrapsListed, startOffBoard, walkResult } from './engine.ts';
import { filmCamera, numbersCamera } from './film.ts';
import type { WalkTypes } from './kind-types.ts';
import { legendOf, scaleOf } from './paints.ts';
import { paintBareBoard, paintWalk } from './picture.ts';
import { pieceAt } from './piece.ts';
import { numbersIn, type Run, runOf, trailIn, visitsAround } from './run.ts';
import type { Traps, WalkSession } from './session.ts';
import { opening, type Story, storyOf, threadOf } from './story.ts';
import { describeSquare } from './words.ts';

type WalkState = FigureState<WalkTypes>;

const resultOf = memo(walkResult);
const refusalOf = memo(startOffBoard);
const formulaErrorOf = memo(formulaError);
/** A longer walk takes too long to make again while someone waits. */
const costlyMoves = 1e6;
/** Stands in for the board until the engine has said where that is. */
const anyBoard = around([0, 0], 1e7);

function phaseOf({ local }: WalkState, { layout, status, goal, settings }: Run): Phase {
  if (!layout) return 'opening';
  if (status && status.moves > settings.limit && !local.nextTrap) return 'overrun';
  return goal === undefined ? 'answered' : 'working';
}

/** What both ways of showing a walk need of the board. */
function boardOf({ local, hovered, resolution }: WalkState, { layout, settings }: Run) {
  const board = layout?.board ?? anyBoard;
  const marked = resolution ? undefined : (local.pinned ?? hovered);
  return {
    board,
    isBounded: !!layout && settings.board !== 'infinite',
    /** The chequers give way to the `thread` through the numbers. */
    paintOn(draw: DrawContext, thread: number, paintFigure: () => void): void {
      paintBoard(draw, board, mix(0.45, 0.18, thread));
      paintFigure();
      if (marked) outline(draw, marked, draw.palette.muted);
    },
  };
}

/** Those of a walk that steps back, once it has stopped. */
function trapsIn({ settings, status, goal, answers }: Run): Traps | undefined {
  if (settings.trap !== 'back' || !status || goal !== undefined) return undefined;
  return answers.current('firstTraps', [mostTrapsListed], { version: status.moves });
}

/** The parts of a frame that `show` decides. */
type Scene = Pick<Frame<WalkTypes>, 'picture' | 'caption' | 'facts'>;

function numbersScene(state: WalkState, run: Run): Scene {
  const { board, isBounded, paintOn } = boardOf(state, run);
  const home = numbersCamera(state, run, board);
  const viewport = viewportOf(state, home, undefined);
  const numbers = numbersIn(run, viewport);
  const picture: Picture = {
    board,
    isBounded,
    home,
    viewport,
    // The playhead waits where it is, for the walk to be shown again.
    animation: run.status && { length: run.status.moves, speed: 0 },
    paint(painter, palette) {
      const draw = { painter, viewport, palette };
      paintOn(draw, 1, () => paintBareBoard(draw, run, numbers));
    },
  };
  return { picture, caption: numbersCaption(state), facts: { status: run.status } };
}

function walkScene(state: WalkState, run: Run, story: Story): Scene {
  const { status } = run;
  const { playhead, resolution } = state;
  const { board, isBounded, paintOn } = boardOf(state, run);
  const piece = pieceAt(run, story.time, playhead.playing ? playhead.speed || story.speed : 0);
  const home = filmCamera(state, run, board, story);
  const viewport = viewportOf(state, home, piece.at);
  const numbers = numbersIn(run, viewport);
  const trail = trailIn(run, viewport, piece.move, resolution);
  const traps = trapsIn(run);
  const scale = scaleOf(trail, viewport, piece.move, status && boundsAt(status.milestones, piece.move));
  // The scrubber is the key to colours that run from the first move to the newest.
  const isOnScrubber = scale.paint === 'time' && !scale.low && scale.high >= piece.move;
  const hasPiece = (story.opening ?? Infinity) >= opening.rule;
  const picture: Picture = {
    board,
    isBounded,
    home,
    piece: piece.at,
    viewport,
    animation: status && { length: status.moves, speed: story.speed, onShow: piece.move },
    timeline: {
      unit: 'move',
      label: 'Move',
      count: piece.move,
      ramp: isOnScrubber ? timeRamp : undefined,
    },
    paint(painter, palette) {
      const draw = { painter, viewport, palette, occupied: hasPiece ? piece.at : undefined };
      paintOn(draw, threadOf(story), () =>
        paintWalk(draw, { run, piece, story, scale, numbers, trail, traps, isExport: !!resolution }),
      );
    },
  };
  const legend = trail && piece.move ? legendOf(scale) : undefined;
  const caption = { ...walkCaption(state, run, piece, story), legend: isOnScrubber ? undefined : legend };
  return { picture, caption, facts: { status, story, legend, traps } };
}

function cardOf({ local: { pinned }, hovered }: WalkState, run: Run, now?: number): Card<WalkTypes> | undefined {
  const square = pinned ?? hovered;
  const [visit] = square ? visitsAround(run, square, false, 'card') : [];
  return visit && { text: describeSquare(visit, now), actions: pinned && squareActions(visit) };
}

export function walkFrame(state: WalkState, answers: Answers<WalkSession>): Frame<WalkTypes> {
  const { settings, local, playhead, cursor } = state;
  const run = runOf(state, answers);
  const { status } = run;
  const length = status?.moves ?? 0;
  const story = settings.show === 'walk' && !local.isPicking ? storyOf(playhead, run) : undefined;
  const scene = story ? walkScene(state, run, story) : numbersScene(state, run);
  const now = story && Math.floor(story.time);
  const leavesPicking = local.isPicking && (playhead.playing || playhead.position < length);
  const phase = phaseOf(state, run);
  const end = phase === 'answered' ? status : undefined;
  const [underCursor] = cursor ? visitsAround(run, cursor, false, 'cursor') : [];
  const frame: Frame<WalkTypes> = {
    phase,
    refusal: run.layout === null ? refusalOf(settings) : end && formulaErrorOf(end),
    result: end && !end.fault && !isPaused(run) ? resultOf(end) : undefined,
    isCostly: length > costlyMoves,
    keepsSession: local.order === 'cancel' || length > unaskedMoves,
    ...scene,
    card: cardOf(state, run, now),
    origin: local.pinned ?? scene.picture.piece ?? [scene.picture.home.x, scene.picture.home.y],
    cursorText: underCursor && describeSquare(underCursor, now),
    isProvisional: phase === 'opening' || !!local.nextTrap,
    followUp: leavesPicking ? stopPicking.run : end && local.nextTrap && ((figure) => stopInTrap(figure, end)),
    tap(figure, square) {
      if (local.isPicking) startOn(figure, square);
      else figure.setLocal({ pinned: isSameSquare(square, local.pinned) ? undefined : square });
    },
    dismiss: (figure) => figure.setLocal({ pinned: undefined, isPicking: undefined }),
  };
  return withMarks(frame, state, locateMarks(settings.marks, answers));
}
