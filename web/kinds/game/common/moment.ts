// A moment is what one frame needs to know of a game: how far the engine has played, and which move is on show.

import { type JobState, memo } from '../../../figure/answers.ts';
import type { Words } from '../../../figure/caption.ts';
import type { FigureState } from '../../../figure/model.ts';
import { gatheringSpeed } from '../../../figure/playback.ts';
import { progressOf, type RunProgress, type RunTypes } from '../../../run/progress.ts';
import { outcomeOf } from '../../../run/status.ts';
import type { GridStyle } from '../../../settings/grid.ts';
import type { Rect } from '../../../settings/square.ts';
import { paintBoard, styleOn } from '../../../view/board-layer.ts';
import { fillBoard } from '../../../view/cell-layer.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { defaultPalette, type Palette } from '../../../view/palette.ts';
import { inkOf } from '../../../view/player-colours.ts';
import { darkInk } from '../../../view/ramp.ts';
import { type GameLook, type GameQuestion, goalOf } from './schema.ts';
import type { GameTotals } from './session.ts';
import { uses } from './turns.ts';
import type { GameResult } from './types.ts';

/** With more players than this, each is drawn as a dot and not as a piece. */
export const mostIcons = 16;
/** A film plays this many moves slowly, to show the rule, before it speeds up. */
export const ruleMoves = 4;

/** Gives a placing film's speed in moves a second. Its last pieces are too small to see, so it never slows down. */
export const placingSpeed = (move: number, length: number): number => 0.4 + gatheringSpeed(move - ruleMoves, length);

/** What the kinds of game have in common. */
export interface AnyGame extends RunTypes {
  settings: GameQuestion & GameLook & RunTypes['settings'];
  /** `colours` are the players' as they are drawn, as 0xRRGGBB. */
  facts: { status?: GameTotals; colours: number[] };
}

export interface GameMoment<Status extends GameTotals = GameTotals> extends RunProgress<Status> {
  state: FigureState<AnyGame>;
  settings: GameQuestion;
  /** The last move on show. */
  move: number;
  /** How far the next move has got, from 0 to 1. */
  share: number;
  isEnd: boolean;
}

/** What is said of the games of one turn. */
export interface TurnWords {
  /** The turn's entry in the page's menu, after "On its turn, each". */
  label: string;
  /** What a tap on a square shows, after "to see". */
  tapShows: string;
  /** What has happened to a square that a player has had. */
  taken: string;
  /** The headline for a move of a film. `number` is its square's. */
  move(player: number, number: number): string;
  rule(question: GameQuestion): string;
  /** Tells of the settings that shape a game's end, but that its caption's `detail` has not mentioned. */
  notes(question: GameQuestion, detail: string): (string | false)[];
  running(moment: GameMoment, status: GameTotals): Words;
  /** `name` is that of the game's preset, if it has one. */
  end(moment: GameMoment, status: GameTotals, name?: string): Words;
}

/** `run` gives the job that takes the game to a goal. */
export function momentOf<Status extends GameTotals>(
  state: FigureState<AnyGame>,
  run: (goal: number) => JobState<Status, Status>,
): GameMoment<Status> {
  const { settings, playhead } = state;
  const progress = progressOf(
    state,
    { unit: uses(settings, 'rings') ? 'rings' : 'moves', count: goalOf(settings) },
    run,
  );
  const length = progress.status?.moves ?? 0;
  const time = Math.min(playhead.position, length);
  return { ...progress, state, settings, move: Math.floor(time), share: time % 1, isEnd: time === length };
}

/** Converts the engine's totals to the result of the public function `game`. */
export const gameResult = memo(
  ({ state, moves, rings, empty, players }: GameTotals): GameResult => ({
    ...outcomeOf(state),
    moves,
    rings,
    empty,
    players: players.map(({ squares, last }) => ({ squares, last })),
  }),
);

/** A player that is shown alone needs a board that it stands out from: dark if it is pale, and otherwise light. */
export const soloGround = ({ colours, settings: { solo } }: FigureState<AnyGame>): Palette | undefined =>
  solo ? defaultPalette(inkOf(colours, solo) === darkInk) : undefined;

/**
 * Paints a board on which the players show, and returns a context whose palette suits it. On a dark page the board is
 * lightened, for black pieces.
 */
export function paintGround(
  plain: DrawContext,
  state: FigureState<AnyGame>,
  board: Rect,
  grid?: GridStyle,
): DrawContext {
  const wanted = soloGround(state);
  const isWood = !!grid && styleOn(plain.viewport.lattice, grid) === 'go';
  const turnsDark = wanted?.isDark && !isWood && !plain.palette.isDark;
  const draw = paintBoard(turnsDark ? { ...plain, palette: wanted } : plain, board, { grid, strength: 0.45 });
  const { palette } = draw;
  if (!palette.isDark || wanted?.isDark) return draw;
  fillBoard(draw, board, '#fff', wanted ? 0.8 : 0.3);
  return { ...draw, palette: wanted ?? { ...palette, muted: palette.text } };
}
