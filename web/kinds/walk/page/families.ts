import type { Link } from '../../../settings/link.ts';
import { formatCount } from '../../../settings/text.ts';
import { clamp } from '../../../view/geometry.ts';
import type { WalkQuestion } from '../schema.ts';

/** What the families must know of a walk's rules. */
export type Ground = Pick<WalkQuestion, 'numbering' | 'base' | 'board' | 'start'>;

/** A ready-made table. */
export interface Family {
  /** The setting that k stands in. */
  setting: 'start' | 'piece' | 'board';
  /** On its button. */
  label: string;
  /** In the sentence that lists the families. */
  phrase(ground: Ground): string;
  /** What it changes of a walk's settings. */
  changes(ground: Ground): Link['values'];
}

/** In these, a board of side n has just the first n² numbers. */
const fillsBoards = ({ numbering }: Ground): boolean => numbering === 'spiral' || numbering === 'shells';

/** The last of up to 1,000 starts that are all on the board. */
function lastStart(ground: Ground): number {
  const { base, board } = ground;
  if (board === 'infinite') return base + 999;
  // In any numbering, a board holds a triangle of the first numbers that is nearly half of it.
  const onBoard = fillsBoards(ground) ? board ** 2 : Math.ceil((board - 1) ** 2 / 2);
  return base + clamp(onBoard, 1, 1000) - 1;
}

export const families: Family[] = [
  {
    setting: 'start',
    label: 'Starts',
    phrase: (ground) => `Every start from ${ground.base} to ${formatCount(lastStart(ground))}`,
    changes: (ground) => ({ each: `${ground.base}..${lastStart(ground)}`, start: 'k' }),
  },
  {
    setting: 'piece',
    label: 'Leapers',
    phrase: () => 'every (1,k) leaper',
    // The (1,1) leaper is never trapped, and would end the sequence before its first term.
    changes: () => ({ each: '2..100', piece: '1,k' }),
  },
  {
    setting: 'board',
    label: 'Board sizes',
    phrase: () => 'every board size',
    changes(ground) {
      // The first board is one that holds the start.
      const place = ground.start - ground.base + 1;
      const least =
        place === 1 || fillsBoards(ground) ? Math.ceil(Math.sqrt(place)) : Math.ceil(Math.sqrt(2 * place)) + 1;
      return { each: `${least}..${least + 99}`, board: 'k' };
    },
  },
];

/** The family's table for a walk's settings. `each` comes first, as in every clean link. */
export const familyValues = (family: Family, ground: Ground, values: Link['values']): Link['values'] => ({
  each: '',
  ...values,
  ...family.changes(ground),
});
