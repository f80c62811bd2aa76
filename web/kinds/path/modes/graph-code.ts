// The name of each search of the graph, its code in the manner of Python, and which line of that is running.

import type { Listing } from '../../../figure/model.ts';
import type { Algorithm } from '../schema.ts';

/** What a search does, in order: it starts, takes and tests a square, tries and queues neighbours, and reads back. */
export type Stage = 'start' | 'take' | 'test' | 'try' | 'queue' | 'back' | 'end';

interface Lesson {
  /** The name on a button, and as the subject of a sentence. */
  label: string;
  name: string;
  /** Why the search takes the squares that it does. */
  moral: string;
  code: [text: string, stage?: Stage][];
}

const readBack: Lesson['code'] = [
  ['path = [goal]'],
  ['while path[0] != start:'],
  ['  path.insert(0, back[path[0]])', 'back'],
  ['return path', 'end'],
];

export const lessons: Record<Algorithm, Lesson> = {
  'breadth-first': {
    label: 'Breadth-first',
    name: 'Breadth-first search',
    moral: 'With equal edges, its queue is in order of distance, like Dijkstra’s.',
    code: [
      ['queue, back = [start], {start: None}', 'start'],
      ['while queue:'],
      ['  here = queue.pop(0)', 'take'],
      ['  if here == goal: break', 'test'],
      ['  for to in leaps(here):'],
      ['    if to not in back:', 'try'],
      ['      back[to] = here'],
      ['      queue.append(to)', 'queue'],
      ...readBack,
    ],
  },
  dijkstra: {
    label: 'Dijkstra',
    name: 'Dijkstra’s algorithm',
    moral: 'It always takes the nearest to the start.',
    code: [
      ['dist[start] = queue[start] = 0', 'start'],
      ['while queue:'],
      ['  here = queue.pop_least()', 'take'],
      ['  if here == goal: break', 'test'],
      ['  for to in leaps(here):'],
      ['    d = dist[here] + 1'],
      ['    if d <= dist.get(to, inf):', 'try'],
      ['      dist[to], back[to] = d, here'],
      ['      queue[to] = d', 'queue'],
      ...readBack,
    ],
  },
  'a-star': {
    label: 'A*',
    name: 'A*',
    moral: 'A guess at the moves left steers it to the target.',
    code: [
      ['dist[start] = queue[start] = 0', 'start'],
      ['while queue:'],
      ['  here = queue.pop_least()', 'take'],
      ['  if here == goal: break', 'test'],
      ['  for to in leaps(here) - queue.taken:'],
      ['    d = dist[here] + 1'],
      ['    if d <= dist.get(to, inf):', 'try'],
      ['      dist[to], back[to] = d, here'],
      ['      queue[to] = d + guess(to, goal)', 'queue'],
      ...readBack,
    ],
  },
  'both-ends': {
    label: 'Both ends',
    name: 'Searching from both ends',
    moral: 'Two small searches meet in the middle.',
    code: [
      ['a, b = Search(start), Search(goal)', 'start'],
      ['while a.queue:'],
      ['  for _ in range(len(a.queue)):'],
      ['    here = a.queue.pop(0)', 'take'],
      ['    if here in b.back:', 'test'],
      ['      return join(a, here, b)', 'back'],
      ['    for to in leaps(here):'],
      ['      if to not in a.back:', 'try'],
      ['        a.back[to] = here'],
      ['        a.queue.append(to)', 'queue'],
      ['  a, b = b, a  # swap ends'],
    ],
  },
};

/**
 * Gives a search's code with the line of `stage` running, or none if there is no stage. With a `share` of a step's
 * time, the light runs down to that line from the one that takes a square.
 */
export function listingOf(algorithm: Algorithm, stage?: Stage, share?: number): Listing {
  const { name, code } = lessons[algorithm];
  const lineOf = (wanted?: Stage) => (wanted ? code.findIndex(([, its]) => its === wanted) : -1);
  // Code that returns as it reads back has no line of its own for the end.
  const last = stage === 'end' ? Math.max(lineOf('end'), lineOf('back')) : lineOf(stage);
  const run = code.flatMap(([, its], line) => (line >= lineOf('take') && line <= last && its !== 'back' ? [line] : []));
  const running = share === undefined ? last : (run[Math.floor(share * run.length)] ?? last);
  return { label: `${name}, as code`, lines: code.map(([text]) => text), running };
}
