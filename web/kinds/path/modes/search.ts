import { memo } from '../../../figure/answers.ts';
import { withNotes } from '../../../figure/caption.ts';
import { squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { distanceRamp } from '../../../view/ramp.ts';
import { answerCaption, searchCaption } from '../words.ts';
import { type HeatMap, heatLayer, heatMapOf, limitNote, paintRouteOnHeat } from './heat-map.ts';
import { type Mode, movesIn, type PathContext } from './mode.ts';

/** With no target on the infinite board, the search would have no end. */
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

/** The levels of a breadth-first search, then the route read back from the target. */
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

    // Colours run to the level on show, since a scale that ran to the last would tell which that is.
    const lastColour = Math.max(1, level);

    const answer = answerCaption(context);
    let caption = answer;
    if (settings.from && (!settings.to || position < length)) {
      const detail = backTo === undefined ? levelSentence(context, heat, level) : readingBackSentence(context, backTo);
      caption = searchCaption(context, detail, backTo !== undefined);
      if (!settings.to) caption.headline = answer.headline;
    }
    if (settings.from) caption.legend = { ramp: distanceRamp, moves: lastColour };
    const stopsShort = !isFound && (context.route?.moves ?? 0) > top;
    const notes = [stopsShort && `Only the first ${top} levels are shown.`, heat && limitNote(heat)];
    return {
      ...heatLayer(heat, { top: lastColour, shownUntil: level, frontier: backTo === undefined ? level : undefined }),
      caption: withNotes(caption, notes),
      // It waits for its first picture.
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
