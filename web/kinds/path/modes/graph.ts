// The mode that teaches breadth-first search with a queue, on the board as a graph.

import { besideButtons } from '../../../figure/camera.ts';
import { withNotes } from '../../../figure/caption.ts';
import { type Caption, tapVerb } from '../../../figure/model.ts';
import { filmSpeed } from '../../../figure/playback.ts';
import { isSameSquare, type Square, squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { cameraOn } from '../../../view/camera.ts';
import { areaOf, boundsOf, clamp, clampToRect, grown, overlap } from '../../../view/geometry.ts';
import { maxQueuedSquares } from '../engine.ts';
import { type Mode, type PathContext, type PathTypes, reachOf } from '../model.ts';
import { paintRoute } from '../picture.ts';
import { endsRect } from '../schema.ts';
import type { Queue } from '../session.ts';
import { answerCaption, searchCaption } from '../words.ts';
import {
  paintArrows,
  paintChain,
  paintDistances,
  paintEdges,
  paintLitEdges,
  paintQueue,
  type QueueStep,
  stripHeight,
} from './graph-picture.ts';

export const graphSentence = 'Squares are nodes, and leaps are edges.';

const dijkstraSentence =
  'With equal edges, squares join the queue in order of distance, so Dijkstra’s algorithm is breadth-first search.';

/** Says which square has just been taken from the queue. `joined` is how many new squares it found. */
export function takingSentence({ name, settings }: PathContext, step: QueueStep, joined: number): string {
  const nameOf = (index: number) => name(squareIn(step.squares, index));
  if (!step.taken) return `${graphSentence} The queue begins with ${nameOf(0)}, at distance 0.`;
  const index = step.taken - 1;
  const take = `Take ${nameOf(index)}, at distance ${formatCount(step.distances[index] as number)}`;
  if (isSameSquare(squareIn(step.squares, index), settings.to)) return `${take}: it is the target.`;
  if (!joined) return `${take}. It has no new neighbours.`;
  return `${take}: ${counted(joined, 'new neighbour')} ${joined > 1 ? 'join' : 'joins'} the queue.`;
}

/** The caption of a queue search that is over. */
export function endCaption(context: PathContext, step: QueueStep, hasArrived: boolean): Caption<PathTypes> {
  const caption = answerCaption(context);
  if (hasArrived) return { ...caption, detail: dijkstraSentence, exact: undefined };
  const ending =
    step.found > step.taken
      ? `The graph stops once ${formatCount(maxQueuedSquares)} squares have joined the queue; “Search” goes further.`
      : 'The queue is empty.';
  return { ...caption, detail: `${ending} ${caption.detail}` };
}

/** Says what the search knows of a square. */
export function nodeFacts({ name }: PathContext, step: QueueStep, square: Square): string {
  const index = step.distances.findIndex((_, at) => isSameSquare(squareIn(step.squares, at), square));
  if (index < 0 || index >= step.found) return 'not found yet';
  const predecessor = index ? `, from ${name(squareIn(step.squares, step.predecessors[index] as number))}` : '';
  const place = index < step.taken ? 'taken' : `number ${formatCount(index - step.taken + 1)} in the queue`;
  return `distance ${step.distances[index]}${predecessor}, ${place}`;
}

/** With more squares in view, or squares of fewer pixels, the edges would be a blur. */
const mostNodes = 600;
const smallestNode = 18;

/** Where the playhead has got to in the search. */
interface SearchProgress {
  step: QueueStep;
  /** How many squares the whole search takes. */
  total: number;
  /** The indices of the route's squares from the target back to the start, if the search reaches the target. */
  chain: number[];
  /** How many arrows of the chain have been followed. */
  followed: number;
  length: number;
  isOver: boolean;
}

function chainOf({ squares, predecessors, taken }: Queue, to: Square): number[] {
  const chain: number[] = [];
  if (!isSameSquare(squareIn(squares, taken - 1), to)) return chain;
  for (let index = taken - 1; index >= 0; index = predecessors[index] as number) chain.push(index);
  return chain;
}

/**
 * Counts the squares that have been found once `taken` have left the queue. They are listed in their predecessors'
 * order.
 */
function foundAfter({ predecessors }: Queue, taken: number): number {
  const later = predecessors.findIndex((predecessor) => predecessor >= taken);
  return later < 0 ? predecessors.length : later;
}

function progressOf({ settings: { from, to }, answers, state }: PathContext): SearchProgress | undefined {
  const queue = from && to && answers.current('queue', []);
  if (!queue) return undefined;
  const chain = chainOf(queue, to);
  const length = queue.taken + Math.max(0, chain.length - 1);
  const position = Math.floor(Math.min(state.playhead.position, length));
  const taken = Math.min(position, queue.taken);
  const step = { ...queue, taken, found: foundAfter(queue, taken) };
  return { step, total: queue.taken, chain, followed: position - taken, length, isOver: position === length };
}

/** Whether the search stopped at its limit, so that the route is shown without it. */
const isCut = ({ isOver, chain, step }: SearchProgress): boolean => isOver && !chain.length && step.found > step.taken;

const indicesFrom = (first: number, end: number): number[] => Array.from({ length: end - first }, (_, i) => first + i);

function captionOf(context: PathContext, progress: SearchProgress | undefined, joined: number): Caption<PathTypes> {
  const { from, to } = context.settings;
  if (!from)
    return {
      ...answerCaption(context),
      detail: `${graphSentence} ${tapVerb(context.state)} one to light its neighbours.`,
    };
  if (!to)
    return {
      ...answerCaption(context),
      detail: `${graphSentence} The neighbours of ${context.name(from)} are lit. Now choose the target.`,
    };
  if (!progress) return searchCaption(context, '');
  const { step, chain, followed, isOver } = progress;
  if (isOver) return endCaption(context, step, chain.length > 0);
  if (!followed) return searchCaption(context, takingSentence(context, step, joined));
  const [later, earlier] = chain
    .slice(followed - 1, followed + 1)
    .map((at) => context.name(squareIn(step.squares, at)));
  return searchCaption(context, `The arrow from ${later} leads to its predecessor, ${earlier}.`, true);
}

/** This mode shows the board as a graph, searches it a square at a time, and reads the route back along the arrows. */
export const graphMode: Mode = {
  label: 'Graph',
  hasOwnRoute: true,
  hidesRoute: (context) => !progressOf(context)?.isOver,
  track: () => [],
  home(context, _track, usual) {
    const { state, settings } = context;
    const board = endsRect(settings);
    const progress = progressOf(context);
    let framing = usual;
    if (progress && !isCut(progress) && areaOf(board) > mostNodes) {
      // The camera frames the squares found so far, and leans towards the target. It must not tell where the search
      // will go.
      const found = boundsOf(progress.step.squares.subarray(0, 2 * progress.step.found));
      const target = clampToRect(settings.to as Square, grown(found, 12), 0);
      const area = overlap(grown(boundsOf([...found.low, ...found.high, ...target]), 2), board);
      framing = ([width, height]) => cameraOn(area, width / height);
    }
    return besideButtons({ ...state, margins: [state.margins[0], stripHeight] }, framing);
  },
  frame(context, viewport) {
    const { state, settings, answers, name } = context;
    const { from, to } = settings;
    const board = endsRect(settings);
    const progress = progressOf(context);
    const { step, total = 0, chain = [], followed = 0, length = 0 } = progress ?? {};
    const { position, playing } = state.playhead;
    const isReadable = areaOf(overlap(board, viewport.squares)) <= mostNodes && viewport.scale >= smallestNode;
    const [edges] = isReadable ? answers.latest('edges', [viewport.grid(board)]) : [];

    const isTaking = !!step?.taken && !followed && !progress?.isOver;
    const current = isTaking ? step.taken - 1 : undefined;
    const joined = isTaking ? indicesFrom(foundAfter(step, step.taken - 1), step.found) : [];
    const lit = (state.local.isBlocking || playing ? undefined : state.hovered) ?? (step?.taken ? undefined : from);
    const neighbours = reachOf(context, lit);
    const isWaiting = !!from && !!to && !progress;
    const share = position < total ? position % 1 : 0;
    const inset = clamp(viewport.box(board)[0], 6, Math.max(6, viewport.width / 2 - 160));
    const speed = position < 1 ? 0.5 : position < total ? filmSpeed(position, total) : Math.max(1.4, chain.length / 5);

    return {
      caption: withNotes(captionOf(context, progress, joined.length), [
        !isReadable && !step && 'Zoom in to see the edges.',
      ]),
      isPending: isWaiting || (isReadable && !edges),
      animation: { length, speed: isWaiting ? 0 : speed },
      timeline: {
        unit: 'step',
        label: followed ? 'Back' : 'Taken',
        count: followed || (step?.taken ?? 0),
        isInCaption: true,
      },
      describe: (square) => (step ? nodeFacts(context, step, square) : ''),
      // The edges need a faint board behind them.
      boardStrength: 0.4,
      paint(draw) {
        const { palette } = draw;
        if (edges)
          paintEdges(
            draw,
            edges,
            step?.taken ? 0.16 : 0.5,
            isTaking ? squareIn(step.squares, step.taken - 1) : undefined,
          );
        if (step) paintArrows(draw, step, indicesFrom(1, step.found), palette.muted, followed ? 0.7 : 1);
        if (lit) paintLitEdges(draw, lit, neighbours);
        if (!step) return;
        paintArrows(draw, step, joined, palette.accent, 2.2);
        paintDistances(draw, step, current);
        if (progress && isCut(progress)) paintRoute(draw, context.best, { outlined: true });
        if (followed) paintChain(draw, step, chain.slice(0, followed + 1));
      },
      footer: { height: stripHeight, paint: (draw) => paintQueue(draw, { step, name, share, inset }) },
    };
  },
};
