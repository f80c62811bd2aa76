import type { Caption } from '../../../figure/model.ts';
import { isSameSquare, type Square, squareIn } from '../../../settings/square.ts';
import { counted, formatCount } from '../../../settings/text.ts';
import { maxQueuedSquares } from '../engine.ts';
import type { PathTypes } from '../kind-types.ts';
import { answerCaption } from '../words.ts';
import type { QueueStep } from './graph-layer.ts';
import type { PathContext } from './mode.ts';

export const graphSentence = 'Squares are nodes, and leaps are edges.';

const dijkstraSentence =
  'With equal edges, squares join the queue in order of distance, so Dijkstra’s algorithm is breadth-first search.';

/** `joined` is how many squares the last one taken has found. */
export function takingSentence({ name, settings }: PathContext, step: QueueStep, joined: number): string {
  const nameOf = (index: number) => name(squareIn(step.squares, index));
  if (!step.taken) return `${graphSentence} The queue begins with ${nameOf(0)}, at distance 0.`;
  const index = step.taken - 1;
  const take = `Take ${nameOf(index)}, at distance ${formatCount(step.distances[index] as number)}`;
  if (isSameSquare(squareIn(step.squares, index), settings.to)) return `${take}: it is the target.`;
  if (!joined) return `${take}. It has no new neighbours.`;
  return `${take}: ${counted(joined, 'new neighbour')} ${joined > 1 ? 'join' : 'joins'} the queue.`;
}

/** What the search has shown, once it is over. */
export function endCaption(context: PathContext, step: QueueStep, hasArrived: boolean): Caption<PathTypes> {
  const caption = answerCaption(context);
  if (hasArrived) return { ...caption, detail: dijkstraSentence, exact: undefined };
  const ending =
    step.found > step.taken
      ? `The graph stops once ${formatCount(maxQueuedSquares)} squares have joined the queue; “Search” goes further.`
      : 'The queue is empty.';
  return { ...caption, detail: `${ending} ${caption.detail}` };
}

/** What the search knows of a square. */
export function nodeFacts({ name }: PathContext, step: QueueStep, square: Square): string {
  const index = step.distances.findIndex((_, at) => isSameSquare(squareIn(step.squares, at), square));
  if (index < 0 || index >= step.found) return 'not found yet';
  const predecessor = index ? `, from ${name(squareIn(step.squares, step.predecessors[index] as number))}` : '';
  const place = index < step.taken ? 'taken' : `number ${formatCount(index - step.taken + 1)} in the queue`;
  return `distance ${step.distances[index]}${predecessor}, ${place}`;
}
