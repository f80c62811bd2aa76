// The walk as a kind of figure: its frame, and what a change of settings undoes.

import { type Answers, memo } from '../../figure/answers.ts';
import { viewportOf } from '../../figure/camera.ts';
import { withNotes } from '../../figure/caption.ts';
import { locateMarks, withMarks } from '../../figure/marks.ts';
import { type Card, type FigureKind, type Frame, type Picture, type Update, withLocal } from '../../figure/model.ts';
import { boundsAt } from '../../figure/playback.ts';
import { borrow, edit } from '../../figure/settings.ts';
import { highlightLayer } from '../../run/highlight.ts';
import { forgetAllowance, runFrame } from '../../run/progress.ts';
import type { Terms } from '../../run/status.ts';
import { isSameSquare } from '../../settings/square.ts';
import { paintBoard } from '../../view/board-layer.ts';
import { around, mix } from '../../view/geometry.ts';
import { latticeOfNumbering } from '../../view/lattice.ts';
import type { DrawContext } from '../../view/painter.ts';
import { timeRamp } from '../../view/ramp.ts';
import { outline } from '../../view/shapes.ts';
import { isDeadEndsLimit, squareActions, startOn, stopInTrap, stopPicking, withoutBorrowedLimit } from './actions.ts';
import { describeSquare, numbersCaption, walkCaption } from './caption.ts';
import { pieceAt } from './decision.ts';
import { mostTrapsListed, startOffBoard, walkResult, walkSessions } from './engine.ts';
import { filmCamera, numbersCamera, opening, sceneOf, threadOf } from './film.ts';
import {
  numbersIn,
  type Scene,
  trailIn,
  trailInPart,
  visitsAround,
  type WalkProgress,
  type WalkState,
  type WalkTypes,
  walkProgressOf,
} from './model.ts';
import { paintBareBoard, paintWalk } from './picture.ts';
import { walkSchema } from './schema.ts';
import type { WalkSession } from './session.ts';
import { hasLines, legendOf, scaleOf } from './trail.ts';

const resultOf = memo(walkResult);
const refusalOf = memo(startOffBoard);
/** This stands in for the board until the engine has said where that is. */
const anyBoard = around([0, 0], 1e7);

/** What both ways of showing a walk need of the board. */
function boardOf({ local, hovered, resolution }: WalkState, { terrain, settings }: WalkProgress) {
  const board = terrain?.board ?? anyBoard;
  const marked = resolution ? undefined : (local.pinned ?? hovered);
  return {
    board,
    isBounded: !!terrain && settings.board !== 'infinite',
    /**
     * Paints the board, the figure and the marked square. The chequers fade as the `thread` through the numbers grows
     * stronger.
     */
    paintOn(plain: DrawContext, thread: number, paintFigure: (draw: DrawContext) => void): void {
      const draw = paintBoard(plain, board, { grid: settings.grid, strength: mix(0.45, 0.18, thread) });
      paintFigure(draw);
      if (marked) outline(draw, marked, draw.palette.muted);
    },
  };
}

/** Gives the traps of a walk that steps back, once it has stopped. */
function trapsIn({ settings, status, isRunning, answers }: WalkProgress): Terms | undefined {
  if (settings.trap !== 'back' || !status || isRunning) return undefined;
  return answers.current('firstTraps', [mostTrapsListed], { version: status.moves });
}

/** The parts of a frame that `show` decides. */
type ShownParts = Pick<Frame<WalkTypes>, 'picture' | 'caption' | 'facts'>;

function numbersParts(state: WalkState, run: WalkProgress): ShownParts {
  const { board, isBounded, paintOn } = boardOf(state, run);
  const home = numbersCamera(state, run, board);
  const viewport = viewportOf(state, home, undefined);
  const numbers = numbersIn(run, viewport);
  const highlight = highlightLayer(state, run.answers, viewport, board);
  const picture: Picture = {
    board,
    isBounded,
    home,
    viewport,
    // The playhead waits where it is, for the walk to be shown again.
    animation: run.status && { length: run.status.moves, speed: 0 },
    paint(painter, palette) {
      paintOn({ painter, viewport, palette }, 1, (draw) => {
        highlight.paint(draw);
        paintBareBoard(draw, run, numbers);
      });
    },
  };
  return { picture, caption: withNotes(numbersCaption(state), [highlight.note]), facts: { status: run.status } };
}

function walkParts(state: WalkState, run: WalkProgress, scene: Scene): ShownParts {
  const { status } = run;
  const { playhead, resolution } = state;
  const { board, isBounded, paintOn } = boardOf(state, run);
  const piece = pieceAt(run, scene.time, playhead.playing ? playhead.speed || scene.speed : 0);
  const home = filmCamera(state, run, board, scene);
  const viewport = viewportOf(state, home, piece.at);
  const numbers = numbersIn(run, viewport);
  const trail = trailIn(run, viewport, piece.move, resolution);
  const traps = trapsIn(run);
  const highlight = highlightLayer(state, run.answers, viewport, board);
  const { palette: colours } = state.settings;
  const scale = scaleOf(trail, colours, viewport, piece.move, status && boundsAt(status.milestones, piece.move));
  const drawn = trail && !hasLines(trail, piece.move) ? trailInPart(run, state, viewport, trail) : trail;
  // The scrubber is the key to colours that run from the first move to the newest.
  const isOnScrubber = scale.paint === 'time' && !scale.low && scale.high >= piece.move;
  const hasPiece = (scene.opening ?? Infinity) >= opening.rule;
  const picture: Picture = {
    board,
    isBounded,
    home,
    piece: piece.at,
    viewport,
    animation: status && { length: status.moves, speed: scene.speed, onShow: piece.move },
    timeline: {
      unit: 'move',
      label: 'Move',
      count: piece.move,
      ramp: isOnScrubber ? (isDark) => timeRamp(isDark, colours) : undefined,
    },
    paint(painter, palette) {
      const plain = { painter, viewport, palette, occupied: hasPiece ? piece.at : undefined };
      paintOn(plain, threadOf(scene), (draw) =>
        paintWalk(draw, { run, piece, scene, scale, numbers, trail: drawn, traps, highlight, isExport: !!resolution }),
      );
    },
  };
  const legend = trail && piece.move ? legendOf(scale) : undefined;
  const caption = {
    ...withNotes(walkCaption(state, run, piece, scene), [highlight.note]),
    legend: isOnScrubber ? undefined : legend,
  };
  return { picture, caption, facts: { status, scene, legend, traps } };
}

function cardOf(
  { local: { pinned }, hovered }: WalkState,
  run: WalkProgress,
  { viewport }: Picture,
  now?: number,
): Card<WalkTypes> | undefined {
  const square = pinned ?? hovered;
  const [visit] = square ? visitsAround(run, square, false, 'card') : [];
  return (
    visit && {
      text: describeSquare(visit, now),
      y: viewport.y(visit.square[1]),
      actions: pinned && squareActions(visit),
    }
  );
}

function followUpOf(state: WalkState, { status, phase }: WalkProgress): Update<WalkTypes> | undefined {
  const { local, playhead } = state;
  if (local.isPicking && (playhead.playing || playhead.position < (status?.moves ?? 0))) return stopPicking.run;
  if (!status || phase !== 'answered') return undefined;
  if (local.nextTrap) return (shown) => stopInTrap(shown, status);
  return isDeadEndsLimit(state, status) ? (shown) => borrow(shown, ['limit']) : undefined;
}

export function walkFrame(state: WalkState, answers: Answers<WalkSession>): Frame<WalkTypes> {
  const { settings, local, playhead, cursor } = state;
  const run = walkProgressOf(state, answers);
  const scene = settings.show === 'walk' && !local.isPicking ? sceneOf(playhead, run) : undefined;
  const parts = scene ? walkParts(state, run, scene) : numbersParts(state, run);
  const now = scene && Math.floor(scene.time);
  const [underCursor] = cursor ? visitsAround(run, cursor, false, 'cursor') : [];
  const frame: Frame<WalkTypes> = {
    ...runFrame(run, resultOf),
    ...(run.terrain === null && { refusal: refusalOf(settings) }),
    work: { ...run.work, isProvisional: run.phase === 'opening' || !!local.nextTrap },
    ...parts,
    spoken: { cursor: underCursor && describeSquare(underCursor, now) },
    input: {
      origin: local.pinned ?? parts.picture.piece ?? [parts.picture.home.x, parts.picture.home.y],
      tap(shown, figure, square) {
        if (local.isPicking) return startOn(figure, square);
        return withLocal(shown, { pinned: isSameSquare(square, local.pinned) ? undefined : square });
      },
      dismiss: (shown) => withLocal(shown, { pinned: undefined, isPicking: undefined }),
    },
    controls: { card: cardOf(state, run, parts.picture, now) },
    followUp: followUpOf(state, run),
  };
  return withMarks(frame, state, locateMarks(settings.marks, answers));
}

/** The trapped knight and its family. */
export const walkKind: FigureKind<WalkTypes> = {
  name: 'walk',
  boardName: 'Numbered board',
  isFilm: true,
  lattice: ({ numbering }) => latticeOfNumbering(numbering),
  schema: walkSchema,
  sessions: walkSessions('everything'),
  local: {},
  frame: walkFrame,
  async nameSquare(figure, square) {
    const [number = -1] = await figure.ask('numbers', { low: square, high: square });
    return number < 0 ? undefined : String(number);
  },
  onChange(before, change) {
    const { changed, isNewQuestion, byReader } = change;
    const hasNewLimit = changed.includes('limit');
    const state = withLocal(forgetAllowance(before, change), {
      ...(isNewQuestion && { pinned: undefined, isPicking: undefined, firstTrapListed: undefined }),
      ...((isNewQuestion || hasNewLimit) && { nextTrap: undefined }),
      ...(hasNewLimit && { isLimitChosen: byReader }),
    });
    // Numbering from another base is still the same walk.
    const hasNewRules = byReader && isNewQuestion && !hasNewLimit && !changed.includes('base');
    const dropped = hasNewRules ? withoutBorrowedLimit(state) : {};
    return Object.keys(dropped).length ? edit(state, dropped) : state;
  },
};
