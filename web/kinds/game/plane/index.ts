// The kind of `<knight-game>`: its frame, and the words that only the plane has.

import type { Answers } from '../../../figure/answers.ts';
import { latticeOf } from '../../../figure/camera.ts';
import { type Words, withNotes } from '../../../figure/caption.ts';
import { locateMarks, withMarks } from '../../../figure/marks.ts';
import { type FigureKind, type FigureState, type Frame, withLocal } from '../../../figure/model.ts';
import { forgetAllowance, runFrame } from '../../../run/progress.ts';
import { chessboardCorner } from '../../../settings/grid.ts';
import { contains, isSameSquare, type Rect, type Square } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { paintChessboards, styleOn } from '../../../view/board-layer.ts';
import { latticeOfNumbering } from '../../../view/lattice.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { colourOf, playerColours } from '../../../view/player-colours.ts';
import { leapLine, outline } from '../../../view/shapes.ts';
import { whoWasRuledOut } from '../common/colouring-words.ts';
import { storySoFar } from '../common/leaping-words.ts';
import { gameResult, momentOf } from '../common/moment.ts';
import { namedGameFinder } from '../common/names.ts';
import { whyEmpty } from '../common/placing-words.ts';
import { type Turn, uses } from '../common/turns.ts';
import { captionOf, endCaption, ruleOf, soloActions, takenBy, turnWords } from '../common/words.ts';
import { colouringPicture, paintRuledOut } from './colouring-picture.ts';
import { planeSessions } from './engine.ts';
import { leapingPicture } from './leaping-picture.ts';
import { coloursOf, firstUnsettled, type GameTypes, type PlaneMoment, type TurnPicture } from './moment.ts';
import { placingPicture } from './placing-picture.ts';
import { namedGames } from './presets.ts';
import { gameQuestionSchema, gameSchema } from './schema.ts';
import type { Explanation, GameStatus, PlaneSession } from './session.ts';

/** How the games of one turn are shown on the plane. */
interface PlaneTurn {
  picture(moment: PlaneMoment): TurnPicture;
  /** Who took a square or why nobody did, as the end of a sentence. */
  describe(moment: PlaneMoment, explanation: Explanation): string;
  /** Draws what `describe` says of other squares. */
  paintWhy?(draw: DrawContext, moment: PlaneMoment, explanation: Explanation): void;
}

/** Joins an empty square to the pieces on show that keep the players off it. */
function paintKeptOff(
  draw: DrawContext,
  { state, move }: PlaneMoment,
  { square, taken, keptOffBy }: Explanation,
): void {
  for (const piece of taken ? [] : keptOffBy.flat().filter((landing) => landing.move <= move)) {
    leapLine(draw, piece.square, square, draw.palette.surface);
    leapLine(draw, piece.square, square, colourOf(state.colours, piece.player), true);
  }
}

const planeTurns: Record<Turn, PlaneTurn> = {
  place: {
    picture: placingPicture,
    describe: (moment, { taken, keptOffBy }) => (taken ? takenBy(moment, taken) : whyEmpty(moment, keptOffBy)),
    paintWhy: paintKeptOff,
  },
  leap: {
    picture: leapingPicture,
    describe: (moment, { taken }) => (taken ? takenBy(moment, taken) : 'not visited'),
  },
  colour: {
    picture: colouringPicture,
    describe: (moment, { taken, keptOffBy }) =>
      taken ? takenBy(moment, taken) + whoWasRuledOut(keptOffBy.flat()) : 'outside the board',
    paintWhy: paintRuledOut,
  },
};

export function partwayCaption(
  moment: PlaneMoment,
  status: GameStatus,
  { latest, showsAttacks, reason }: TurnPicture,
): Words {
  const { state, settings, move } = moment;
  const plain = move
    ? `Move ${formatCount(move)}`
    : state.settings.numbering === 'spiral'
      ? 'Number squares in a spiral'
      : 'Number the squares';
  const tints = showsAttacks && move ? ' Attacks are tinted.' : '';
  return {
    headline: latest ? turnWords[settings.turn].move(latest.player, latest.number) : plain,
    detail: reason ?? (storySoFar(moment, status) || ruleOf(settings) + tints),
    isFleeting: state.playhead.playing,
  };
}

const namedGameOf = namedGameFinder(gameQuestionSchema, namedGames);

function endWords(moment: PlaneMoment, status: GameStatus): Words {
  const name = namedGameOf(moment.state.settings);
  const isClassic =
    name === 'red-and-black' && status.state === 'settled' && moment.state.validTexts.isDefault('rings');
  return withNotes(endCaption(moment, status, name), [isClassic && !moment.isPaused && 'Borders appear.']);
}

/** Says how many of the outlined chessboards the players have been on. */
function chessboardsNote({ state, answers }: PlaneMoment, { moves }: GameStatus, board: Rect): string | false {
  if (styleOn(latticeOf(state), state.settings.grid) !== 'boards') return false;
  const count = answers.current('chessboards', [chessboardCorner(board)], { version: moves }) ?? -1;
  return count > 0 && `The game reaches ${counted(count, 'chessboard')}.`;
}

export function describeSquare(moment: PlaneMoment, explanation: Explanation): string {
  const { square, number } = explanation;
  return `${number} at (${square.join(', ')}): ${planeTurns[moment.settings.turn].describe(moment, explanation)}`;
}

/** Asks the engine to explain a square. In a placing game, only settled squares have an explanation. */
function explain(moment: PlaneMoment, square: Square | undefined, slot: string): Explanation | undefined {
  const { answers, status } = moment;
  if (!square || !status || (status.rings !== null && !contains(status.bounds, square))) return undefined;
  const explanation = answers.current('explain', [square], { slot, version: status.moves });
  return explanation && explanation.number < firstUnsettled(moment, status) ? explanation : undefined;
}

export function gameFrame(given: FigureState<GameTypes>, answers: Answers<PlaneSession>): Frame<GameTypes> {
  const state = { ...given, colours: coloursOf(given) };
  const { settings, local } = state;
  const moment = { ...momentOf(state, (goal) => answers.job('run', [goal])), state, answers };
  const { status } = moment;
  const turn = planeTurns[settings.turn].picture(moment);
  const { picture, paint } = turn;
  const explained = state.resolution ? undefined : explain(moment, local.pinned ?? state.hovered, 'card');
  const underCursor = explain(moment, state.cursor, 'cursor');
  const frame: Frame<GameTypes> = {
    ...runFrame(moment, gameResult),
    picture: {
      ...picture,
      timeline: { unit: 'move', label: 'Move', count: moment.move, isLogarithmic: uses(settings, 'rings') },
      paint(painter, palette) {
        const draw = { painter, viewport: picture.viewport, palette };
        paint(draw);
        paintChessboards(draw, picture.board, settings);
        if (!explained) return;
        planeTurns[settings.turn].paintWhy?.(draw, moment, explained);
        outline(draw, explained.square, palette.accent);
      },
    },
    caption: {
      ...captionOf(
        moment,
        (known) => withNotes(partwayCaption(moment, known, turn), [turn.highlight.note]),
        (known) =>
          withNotes(endWords(moment, known), [chessboardsNote(moment, known, picture.board), turn.highlight.note]),
      ),
      legend: turn.legend,
    },
    spoken: { cursor: underCursor && describeSquare(moment, underCursor) },
    input: {
      origin: local.pinned ?? picture.piece ?? [0, 0],
      tap: (shown, _, square) => withLocal(shown, { pinned: isSameSquare(square, local.pinned) ? undefined : square }),
      dismiss: (shown) => withLocal(shown, { pinned: undefined }),
    },
    controls: {
      card: explained && {
        text: describeSquare(moment, explained),
        y: picture.viewport.y(explained.square[1]),
        actions: local.pinned && soloActions(state, explained.taken?.player),
      },
    },
    facts: { status, colours: turn.colours ?? state.colours },
  };
  return withMarks(frame, state, locateMarks(settings.marks, answers));
}

/** Many players who take turns on one spiral, placing pieces or leaping. */
export const gameKind: FigureKind<GameTypes> = {
  name: 'game',
  boardName: 'Numbered board of many players',
  isFilm: true,
  colours: { name: 'player', defaults: playerColours },
  lattice: ({ numbering }) => latticeOfNumbering(numbering),
  schema: gameSchema,
  sessions: planeSessions('everything'),
  local: {},
  frame: gameFrame,
  nameSquare: async (figure, square) => (await figure.ask('explain', square))?.number.toString(),
  onChange: (state, change) =>
    forgetAllowance(change.isNewQuestion ? withLocal(state, { pinned: undefined }) : state, change),
};
