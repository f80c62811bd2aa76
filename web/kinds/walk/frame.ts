import type { Card } from '../../figure/caption.ts';
import { filmSpeed } from '../../figure/film.ts';
import type { Frame, Phase, Picture } from '../../figure/kind.ts';
import { unaskedMoves } from '../../figure/long-job.ts';
import { memo } from '../../figure/memo.ts';
import type { Answers } from '../../figure/query-cache.ts';
import { type FigureState, viewportOf } from '../../figure/state.ts';
import { isSameSquare } from '../../settings/square.ts';
import { paintBoard } from '../../view/board-layer.ts';
import { around } from '../../view/geometry.ts';
import { outline } from '../../view/marks.ts';
import { timeRamp } from '../../view/ramp.ts';
import { squareActions, stopInTrap } from './actions.ts';
import { isPaused, walkCaption } from './caption.ts';
import { startOffBoard, walkResult } from './engine.ts';
import { filmCamera } from './film.ts';
import type { WalkTypes } from './kind-types.ts';
import { paintWalk } from './picture.ts';
import { type PieceState, pieceAt } from './piece.ts';
import { numbersIn, type Run, runOf, trailIn, visitsAround } from './run.ts';
import type { WalkSession } from './session.ts';
import { describeSquare } from './words.ts';

type WalkState = FigureState<WalkTypes>;

const resultOf = memo(walkResult);
const refusalOf = memo(startOffBoard);
/** A longer walk takes too long to make again while someone waits. */
const costlyMoves = 1e6;
/** Stands in for the board until the engine has said where that is. */
const anyBoard = around([0, 0], 1e7);

function phaseOf({ local }: WalkState, { layout, status, goal, settings }: Run): Phase {
  if (!layout) return 'opening';
  if (status && status.moves > settings.limit && !local.nextTrap) return 'overrun';
  return goal === undefined ? 'answered' : 'working';
}

function pictureOf(state: WalkState, run: Run, piece: PieceState): Picture {
  const { layout, status } = run;
  const { position } = state.playhead;
  const board = layout?.board ?? anyBoard;
  const home = filmCamera(state, run, board);
  const viewport = viewportOf(state, home, piece.at);
  const isExport = !!state.resolution;
  const numbers = numbersIn(run, viewport);
  const trail = trailIn(run, viewport, piece.move, state.resolution);
  const marked = isExport ? undefined : (state.local.pinned ?? state.hovered);
  return {
    board,
    isBounded: !!layout && run.settings.board !== 'infinite',
    home,
    piece: piece.at,
    viewport,
    animation: status && { length: status.moves, speed: filmSpeed(position, status.moves) },
    timeline: { unit: 'move', label: 'Move', count: piece.move, ramp: timeRamp },
    paint(painter, palette) {
      const draw = { painter, viewport, palette, occupied: piece.at };
      paintBoard(draw, board, 0.45);
      paintWalk(draw, { run, piece, numbers, trail, isExport });
      if (marked) outline(draw, marked, palette.muted);
    },
  };
}

function cardOf({ local: { pinned }, hovered }: WalkState, run: Run, now: number): Card<WalkTypes> | undefined {
  const square = pinned ?? hovered;
  const [visit] = square ? visitsAround(run, square, false, 'card') : [];
  return visit && { text: describeSquare(visit, now), actions: pinned && squareActions(visit) };
}

export function walkFrame(state: WalkState, answers: Answers<WalkSession>): Frame<WalkTypes> {
  const { settings, local, playhead, cursor } = state;
  const run = runOf(state, answers);
  const { status } = run;
  const length = status?.moves ?? 0;
  const speed = playhead.playing ? playhead.speed || filmSpeed(playhead.position, length) : 0;
  const piece = pieceAt(run, Math.min(playhead.position, length), speed);
  const phase = phaseOf(state, run);
  const end = phase === 'answered' ? status : undefined;
  const [underCursor] = cursor ? visitsAround(run, cursor, false, 'cursor') : [];
  return {
    phase,
    refusal: run.layout === null ? refusalOf(settings) : undefined,
    result: end && !isPaused(run) ? resultOf(end) : undefined,
    isCostly: length > costlyMoves,
    keepsSession: local.order === 'cancel' || length > unaskedMoves,
    picture: pictureOf(state, run, piece),
    caption: walkCaption(state, run, piece),
    card: cardOf(state, run, piece.move),
    origin: local.pinned ?? piece.at ?? [0, 0],
    cursorText: underCursor && describeSquare(underCursor, piece.move),
    facts: { status },
    isProvisional: phase === 'opening' || !!local.nextTrap,
    followUp: end && local.nextTrap && ((figure) => stopInTrap(figure, end)),
    tap: (figure, square) => figure.setLocal({ pinned: isSameSquare(square, local.pinned) ? undefined : square }),
    dismiss: (figure) => figure.setLocal({ pinned: undefined }),
  };
}
