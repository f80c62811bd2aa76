// The mode that teaches a search with a queue, beside its code and on the board as a graph.

import { besideButtons } from '../../../figure/camera.ts';
import { withNotes } from '../../../figure/caption.ts';
import { type Caption, tapVerb } from '../../../figure/model.ts';
import { filmSpeed } from '../../../figure/playback.ts';
import { edit } from '../../../figure/settings.ts';
import { isSameSquare, type Square, squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { cameraOn } from '../../../view/camera.ts';
import { areaOf, boundsOf, clamp, clampToRect, grown, overlap } from '../../../view/geometry.ts';
import { distanceRamp } from '../../../view/ramp.ts';
import { maxQueuedSquares } from '../engine.ts';
import { type Mode, type ModeFrame, type PathContext, type PathTypes, reachOf } from '../model.ts';
import { paintRoute } from '../picture.ts';
import { algorithmNames, endsRect } from '../schema.ts';
import { answerCaption, routeChips, searchCaption } from '../words.ts';
import { lessons, listingOf, type Stage } from './graph-code.ts';
import {
  paintArrows,
  paintChain,
  paintDistances,
  paintEdges,
  paintLitEdges,
  paintQueue,
  stripHeight,
} from './graph-picture.ts';
import { progressOf, type QueueStep, type SearchProgress } from './graph-progress.ts';

const graphSentence = 'Squares are nodes, and leaps are edges.';

/** Says which square has just been taken from the queue, and what it did. */
function takingSentence({ name }: PathContext, { step, current, joined }: SearchProgress): string {
  const nameOf = (index: number) => name(squareIn(step.squares, index));
  if (current === undefined)
    return `${graphSentence} The queue begins with ${step.waiting.map(nameOf).join(' and ')}, at distance 0.`;
  const origin = step.sides[current] ? ' from the target' : '';
  const guess = step.estimates[current] ? `, with at least ${formatCount(step.estimates[current])} to go` : '';
  const take = `Take ${nameOf(current)}, at distance ${formatCount(step.distances[current] as number)}${origin}${guess}`;
  if (step.arrivals.includes(current))
    return `${take}: ${step.arrivals.length > 1 ? 'the other end has found it' : 'it is the target'}.`;
  const turned = step.replacedAt.filter((count) => count === step.taken).length;
  const added = joined.length - turned;
  const sentence = added
    ? `${take}: ${counted(added, 'new neighbour')} ${added > 1 ? 'join' : 'joins'} the queue.`
    : `${take}. It has no new neighbours.`;
  return turned ? `${sentence} ${counted(turned, 'arrow')} ${turned > 1 ? 'turn' : 'turns'} to it.` : sentence;
}

/** The caption of a queue search that is over. */
function endCaption(context: PathContext, { step, route }: SearchProgress): Caption<PathTypes> {
  const caption = answerCaption(context);
  const { name, moral } = lessons[context.settings.algorithm];
  const took = `${name} took ${counted(step.total, 'square')}.`;
  if (route.length)
    return { ...caption, detail: `${took} ${moral}`, chips: routeChips(context, route), exact: undefined };
  const ending = step.isCut
    ? `The graph stops once ${formatCount(maxQueuedSquares)} squares have joined the queue; “Search” goes further.`
    : `${step.waiting.length ? 'One end’s' : 'The'} queue is empty. ${took}`;
  return { ...caption, detail: `${ending} ${caption.detail}` };
}

/** Says what the search knows of a square. */
function nodeFacts({ name }: PathContext, step: QueueStep, square: Square): string {
  const facts = step.found
    .filter((index) => isSameSquare(squareIn(step.squares, index), square))
    .map((index) => {
      const predecessor = step.predecessors[index] as number;
      const place = step.waiting.indexOf(index) + 1;
      return [
        `distance ${step.distances[index]}${step.sides[index] ? ' from the target' : ''}`,
        predecessor >= 0 && `from ${name(squareIn(step.squares, predecessor))}`,
        place ? `number ${formatCount(place)} in the queue` : 'taken',
      ];
    });
  return facts.flat().filter(Boolean).join(', ') || 'not found yet';
}

/** With more squares in view, or squares of fewer pixels, the edges would be a blur. */
const mostNodes = 600;
const smallestNode = 18;

/** At more steps a second than this, a light that ran through every line of the code would only flicker. */
const fastestTrace = 3;

/** Whether the search has stopped at its limit, so that the route is shown without it. */
const isCut = ({ isOver, step }: SearchProgress): boolean => isOver && step.isCut;

/** The last thing that the search has done. */
function stageOf({ step, current, joined, followed, route, isOver }: SearchProgress): Stage | undefined {
  if (isOver) return route.length ? 'end' : undefined;
  if (followed) return 'back';
  if (current === undefined) return 'start';
  if (step.arrivals.includes(current)) return 'test';
  return joined.length ? 'queue' : 'try';
}

function lessonOf(
  { settings, state }: PathContext,
  progress: SearchProgress | undefined,
  speed: number,
): ModeFrame['lesson'] {
  const { playing, position } = state.playhead;
  const isTraced = playing && progress?.current !== undefined && (state.playhead.speed || speed) <= fastestTrace;
  return {
    listing: listingOf(settings.algorithm, progress && stageOf(progress), isTraced ? position % 1 : undefined),
    choices: algorithmNames.map((algorithm) => ({
      id: algorithm,
      label: lessons[algorithm].label,
      pressed: algorithm === settings.algorithm,
      run: (before) => edit(before, { algorithm }),
    })),
  };
}

function captionOf(context: PathContext, progress: SearchProgress | undefined): Caption<PathTypes> {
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
  const { step, chains, followed, isOver } = progress;
  if (isOver) return endCaption(context, progress);
  if (!followed) return searchCaption(context, takingSentence(context, progress));
  const [later, earlier] = (chains.at(-1) as number[]).slice(-2).map((at) => context.name(squareIn(step.squares, at)));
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
      const { squares, found: entries } = progress.step;
      const found = boundsOf(entries.flatMap((index) => squareIn(squares, index)));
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
    const { step, current, joined = [], chains = [], followed = 0, length = 0 } = progress ?? {};
    const total = step?.total ?? 0;
    const { position, playing } = state.playhead;
    const isReadable = areaOf(overlap(board, viewport.squares)) <= mostNodes && viewport.scale >= smallestNode;
    const [edges] = isReadable ? answers.latest('edges', [viewport.grid(board)]) : [];

    const lit = (state.local.isBlocking || playing ? undefined : state.hovered) ?? (step?.taken ? undefined : from);
    const neighbours = reachOf(context, lit);
    const isWaiting = !!from && !!to && !progress;
    const share = position < total ? position % 1 : 0;
    const inset = clamp(viewport.box(board)[0], 6, Math.max(6, viewport.width / 2 - 160));
    const speed =
      position < 1 ? 0.5 : position < total ? filmSpeed(position, total) : Math.max(1.4, (length - total + 1) / 5);

    return {
      caption: withNotes(captionOf(context, progress), [!isReadable && !step && 'Zoom in to see the edges.']),
      isCutShort: progress && isCut(progress),
      isPending: isWaiting || (isReadable && !edges),
      animation: { length, speed: isWaiting ? 0 : speed },
      timeline: {
        unit: 'step',
        label: followed ? 'Back' : 'Taken',
        count: followed || (step?.taken ?? 0),
        isInCaption: true,
      },
      lesson: lessonOf(context, progress, speed),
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
            step && current !== undefined ? squareIn(step.squares, current) : undefined,
          );
        if (step) paintArrows(draw, step, step.found, palette.muted, followed ? 0.7 : 1);
        if (lit) paintLitEdges(draw, lit, neighbours);
        if (!step) return;
        paintArrows(draw, step, joined, step.sides[current ?? 0] ? palette.end : palette.accent, 2.2);
        paintDistances(draw, step, distanceRamp(context.settings.palette), current);
        if (progress && isCut(progress)) paintRoute(draw, context.best, { outlined: true });
        for (const chain of chains) paintChain(draw, step, chain);
      },
      footer: { height: stripHeight, paint: (draw) => paintQueue(draw, { step, name, share, inset }) },
    };
  },
};
