// The modes that colour squares by their distance from the start: all at once, or a level at a time.

import { memo } from '../../../figure/answers.ts';
import { withNotes } from '../../../figure/caption.ts';
import { type Caption, tapVerb } from '../../../figure/model.ts';
import { contains, type Grid, type Square, squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { paintCells } from '../../../view/cell-layer.ts';
import { forEachSquare, indexIn, overlap } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { darkInk, distanceRamp, type Ramp } from '../../../view/ramp.ts';
import { badge, label, labelSize } from '../../../view/shapes.ts';
import type { Viewport } from '../../../view/viewport.ts';
import { type Mode, type ModeFrame, movesIn, type PathContext, type PathTypes } from '../model.ts';
import { paintRoute } from '../picture.ts';
import { endsRect } from '../schema.ts';
import type { DistanceField } from '../session.ts';
import { answerCaption, searchCaption } from '../words.ts';

/** The distances from the start, over the picture. */
export interface HeatMap extends DistanceField {
  grid: Grid;
  ramp: Ramp;
  /** The greatest distance on the board, or else in the picture. */
  greatest: number;
}

const greatestIn = memo(({ cells, furthest }: DistanceField) =>
  cells.reduce((most, distance) => Math.max(most, distance), furthest),
);

/**
 * Gives the distances in view, once the engine has sent them. On the infinite board, squares beyond `depth` moves may
 * be blank.
 */
export function heatMapOf({ settings, answers }: PathContext, viewport: Viewport, depth: number): HeatMap | undefined {
  const [field, args] = settings.from ? answers.latest('field', [viewport.grid(endsRect(settings), 1.5), depth]) : [];
  return (
    field && args && { ...field, grid: args[0], ramp: distanceRamp(settings.palette), greatest: greatestIn(field) }
  );
}

export const limitNote = ({ limit }: HeatMap): string | undefined =>
  limit && `Blank squares lie past ${limit === 'memory' ? 'the device’s memory' : 'the search’s budget'}.`;

export interface HeatStyle {
  /** The distance that gets the last colour. */
  top: number;
  /** The greatest distance to colour. */
  shownUntil: number;
  /** The distance whose squares stand out, if any. */
  frontier?: number;
}

export function heatLayer(
  heat: HeatMap | undefined,
  { top, shownUntil, frontier }: HeatStyle,
): Pick<ModeFrame, 'paintBackground' | 'inkOn' | 'describe'> {
  function distanceTo(square: Square): number {
    const isKnown = heat && !heat.grid.shift && contains(heat.grid.cells, square);
    const distance = isKnown ? (heat.cells[indexIn(heat.grid.cells, square)] as number) : -1;
    return distance <= shownUntil ? distance : -1;
  }
  const inkOn = (square: Square) =>
    distanceTo(square) < 0 ? undefined : heat?.ramp.ink(distanceTo(square) / (top || 1));

  return {
    inkOn,
    describe: (square) => (distanceTo(square) < 0 ? '' : `${counted(distanceTo(square), 'move')} away`),
    paintBackground(draw) {
      if (!heat) return;
      paintCells(draw, heat.grid, heat.cells, { ramp: heat.ramp, top, shownUntil });
      const size = labelSize(draw, String(heat.greatest).length);
      if (!size) return;
      forEachSquare(overlap(heat.grid.cells, draw.viewport.squares), (square) => {
        const ink = inkOn(square);
        const distance = distanceTo(square);
        if (distance === frontier) badge(draw, square, String(distance), size, '#fff', darkInk, darkInk);
        else if (ink) label(draw, square, String(distance), size * 1.15, ink, 500);
      });
    },
  };
}

/** The heat map is the same in both themes, and so is what lies on it: dark, with a white edge. */
export function paintRouteOnHeat(draw: DrawContext, squares: ArrayLike<number>, first = 0): void {
  const palette = { ...draw.palette, surface: '#fff' };
  paintRoute({ ...draw, palette }, squares, { colour: darkInk, cased: true, first });
}

const anyDepth = 2 ** 31 - 1;

function keyTo(heat: HeatMap): string {
  const { furthest } = heat;
  const sentences = [furthest >= 0 && `The furthest square is ${counted(furthest, 'move')} away.`, limitNote(heat)];
  return sentences.filter(Boolean).join(' ') || 'Colour shows the moves from the start.';
}

function captionOf(context: PathContext, heat: HeatMap | undefined): Caption<PathTypes> {
  const caption = answerCaption(context);
  const { from, to } = context.settings;
  if (!from) return { ...caption, detail: `${tapVerb(context.state)} a square to see how far the others are.` };
  if (!to) caption.headline = `Distances from ${context.name(from)}`;
  if (!heat) return { ...caption, detail: 'Measuring the distances…' };
  // Why the target has no route matters more than the key.
  const detail = to && !context.isFound ? caption.detail : keyTo(heat);
  return { ...caption, detail, legend: heat.greatest > 0 ? { ramp: heat.ramp, moves: heat.greatest } : undefined };
}

/** This mode shows a heat map of the distances from the start. */
export const distancesMode: Mode = {
  label: 'Distances',
  track: ({ best }) => best,
  frame(context, viewport) {
    const heat = heatMapOf(context, viewport, anyDepth);
    return {
      ...heatLayer(heat, { top: heat?.greatest ?? 0, shownUntil: Infinity }),
      caption: captionOf(context, heat),
      isCutShort: !!heat?.limit,
      paint: (draw) => paintRouteOnHeat(draw, context.best),
    };
  },
};

/** The levels that are shown of a search with no target on the infinite board, which would have no end. */
const openEndedLevels = 12;

const levelSizes = memo((cells: Int32Array) => {
  const sizes: number[] = [];
  for (const level of cells) if (level >= 0) sizes[level] = (sizes[level] ?? 0) + 1;
  return sizes;
});

function levelSentence({ settings, isFound, best }: PathContext, heat: HeatMap | undefined, level: number): string {
  if (!level) return 'Level 0 is the start.';
  const { board } = settings;
  const hasWholeBoard = heat && board !== 'infinite' && heat.cells.length === board[0] * board[1];
  const squares = hasWholeBoard ? counted(levelSizes(heat.cells)[level] ?? 0, 'new square') : 'the new squares';
  const found = isFound && level === movesIn(best) ? ' The target is found.' : '';
  return `Level ${formatCount(level)}: ${squares}, one move from level ${formatCount(level - 1)}.${found}`;
}

function readingBackSentence({ name, best }: PathContext, level: number): string {
  const [here, next] = [level, level + 1].map((move) => name(squareIn(best, move)));
  return `Reading back: ${next} is one move from ${here}, on level ${formatCount(level)}.`;
}

/** This mode shows the levels of a breadth-first search, and then reads the route back from the target. */
export const searchMode: Mode = {
  label: 'Search',
  hidesRoute: ({ state, best }) => state.playhead.position < movesIn(best),
  track: () => [],
  frame(context, viewport) {
    const { settings, isFound, best } = context;
    const { playhead } = context.state;
    const moves = movesIn(best);
    const depth = isFound ? moves : openEndedLevels;
    const heat = heatMapOf(context, viewport, depth);
    const furthest = heat?.furthest ?? 0;
    const top = isFound || furthest < 0 ? depth : furthest;
    const length = top + moves;
    const position = Math.floor(Math.min(playhead.position, length));
    const level = Math.min(position, top);
    /** The level that the route has been read back to, once the search is over. */
    const backTo = position > top ? length - position : undefined;

    // Colours run to the level on show, since a scale that ran to the last level would give away the answer.
    const lastColour = Math.max(1, level);

    const answer = answerCaption(context);
    let caption = answer;
    if (settings.from && (!settings.to || position < length)) {
      const detail = backTo === undefined ? levelSentence(context, heat, level) : readingBackSentence(context, backTo);
      caption = searchCaption(context, detail, backTo !== undefined);
      if (!settings.to) caption.headline = answer.headline;
    }
    if (settings.from) caption.legend = { ramp: distanceRamp(settings.palette), moves: lastColour };
    const stopsShort = !isFound && (context.route?.moves ?? 0) > top;
    const notes = [stopsShort && `Only the first ${top} levels are shown.`, heat && limitNote(heat)];
    return {
      ...heatLayer(heat, { top: lastColour, shownUntil: level, frontier: backTo === undefined ? level : undefined }),
      caption: withNotes(caption, notes),
      isCutShort: notes.some(Boolean),
      // The animation waits for its first heat map.
      animation: { length, speed: heat ? Math.max(1.4, length / 12) : 0 },
      timeline: {
        unit: 'level',
        label: backTo === undefined ? 'Level' : 'Back to',
        count: backTo ?? level,
        isInCaption: true,
      },
      paint: (draw) => backTo !== undefined && paintRouteOnHeat(draw, best, backTo),
    };
  },
};
