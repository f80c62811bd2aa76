// Where the playhead has got to in a queue search: what waits, what is taken, and how much of the route is read back.

import { memo } from '../../../figure/answers.ts';
import { squareIn } from '../../../settings/square.ts';
import type { PathContext } from '../model.ts';
import type { Queue } from '../session.ts';

/** A queue search, part of the way through. Its lists hold the indices of entries. */
export interface QueueStep extends Queue {
  /** How many squares have left the queue. */
  taken: number;
  /** The entries that have joined the queue and have not been replaced. */
  found: number[];
  /** Those of them that are still in the queue, with the next first. */
  waiting: number[];
}

export interface SearchProgress {
  step: QueueStep;
  /** The entry that has just been taken, while the search is under way, and those that it put in the queue. */
  current?: number;
  joined: number[];
  /** The route as x, y, x, y, ... It is empty if the search finds none. */
  route: Int32Array;
  /** For each arrival, the entries that have been read back from it so far. */
  chains: number[][];
  /** How many arrows have been followed. */
  followed: number;
  length: number;
  isOver: boolean;
}

/** For each arrival, the entries from it back to its end, and the route that they make. */
export const readBack = memo(({ arrivals, predecessors, squares }: Queue) => {
  const chains = Array.from(arrivals, (arrival) => {
    const chain: number[] = [];
    for (let entry = arrival; entry >= 0; entry = predecessors[entry] as number) chain.push(entry);
    return chain;
  });
  const [toStart = [], toTarget = []] = chains;
  const entries = [...toStart].reverse().concat(toTarget.slice(1));
  return { chains, route: Int32Array.from(entries.flatMap((entry) => squareIn(squares, entry))) };
});

function stepOf(queue: Queue, taken: number): QueueStep {
  const { order, joinedAt, replacedAt, takenAt } = queue;
  const found = Array.from(
    order.filter((entry) => (joinedAt[entry] as number) <= taken && (replacedAt[entry] as number) > taken),
  );
  return { ...queue, taken, found, waiting: found.filter((entry) => (takenAt[entry] as number) > taken) };
}

export function progressOf({ settings, answers, state }: PathContext): SearchProgress | undefined {
  const queue = settings.from && settings.to && answers.current('queue', [settings.algorithm]);
  if (!queue) return undefined;
  const { chains, route } = readBack(queue);
  const length = queue.total + Math.max(0, route.length / 2 - 1);
  const position = Math.floor(Math.min(state.playhead.position, length));
  const step = stepOf(queue, Math.min(position, queue.total));
  const followed = position - step.taken;
  const isOver = position === length;
  const isTaking = step.taken > 0 && !followed && !isOver;
  const [toStart = [], toTarget = []] = chains;
  const read = [toStart.slice(0, followed + 1), toTarget.slice(0, Math.max(0, followed + 2 - toStart.length))];
  return {
    step,
    current: isTaking ? queue.takenAt.indexOf(step.taken) : undefined,
    joined: isTaking ? step.waiting.filter((entry) => queue.joinedAt[entry] === step.taken) : [],
    route,
    chains: read.filter((chain) => chain.length > 1),
    followed,
    length,
    isOver,
  };
}
