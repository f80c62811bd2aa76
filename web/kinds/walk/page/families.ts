// The ready-made tables of walks, and the links that lead to them from a walk.

import type { TemplateResult } from 'lit/html.js';
import tableIcon from '#icon/outline/table';
import { html, icon } from '../../../element/widgets.ts';
import type { FigureForm } from '../../../page/form.ts';
import { type Link, valuesOf, writeLink } from '../../../settings/link.ts';
import { hexagonsOn, isHexagonal, type Numbering } from '../../../settings/numbering.ts';
import { formatCount } from '../../../settings/text.ts';
import { withoutBorrowedLimit } from '../actions.ts';
import type { WalkState, WalkTypes } from '../model.ts';
import { type WalkQuestion, walkQuestionSchema } from '../schema.ts';

/** The settings of a walk that decide which values of k a family takes. */
export type FamilyRules = Pick<WalkQuestion, 'numbering' | 'base' | 'board' | 'start'>;

/** A ready-made table. */
export interface Family {
  /** The setting that k stands in. */
  setting: 'start' | 'piece' | 'board';
  /** The text of the family's button. */
  label: string;
  /** Names the family in the sentence that lists them all. */
  phrase(rules: FamilyRules): string;
  /** Gives the settings that turn a walk into the family's table. */
  changes(rules: FamilyRules): Link['values'];
}

/** How many of the first numbers are sure to lie on a board. */
function firstNumbersOn(side: number, numbering: Numbering): number {
  if (isHexagonal(numbering)) return hexagonsOn(side);
  if (['spiral', 'shells', 'snake'].includes(numbering)) return side ** 2;
  // In any other numbering, a board holds a triangle of the first numbers that is nearly half of it.
  return Math.max(1, Math.ceil((side - 1) ** 2 / 2));
}

/** The side of the least board that is sure to hold the start. */
function leastSide({ start, base, numbering }: FamilyRules): number {
  let [tooSmall, enough] = [0, 2 ** 28];
  while (enough - tooSmall > 1) {
    const side = (tooSmall + enough) / 2;
    if (firstNumbersOn(side, numbering) > start - base) enough = side;
    else tooSmall = side;
  }
  return enough;
}

/** The last of up to 1,000 starts that are all on the board. */
const lastStart = ({ base, board, numbering }: FamilyRules): number =>
  base + Math.min(board === 'infinite' ? Infinity : firstNumbersOn(board, numbering), 1000) - 1;

export const families: Family[] = [
  {
    setting: 'start',
    label: 'Starts',
    phrase: (rules) => `Every start from ${rules.base} to ${formatCount(lastStart(rules))}`,
    changes: (rules) => ({ each: `${rules.base}..${lastStart(rules)}`, start: 'k' }),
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
    changes(rules) {
      const least = leastSide(rules);
      return { each: `${least}..${least + 99}`, board: 'k' };
    },
  },
];

/** The family's table for a walk's settings. `each` comes first, as in every clean link. */
export const familyValues = (family: Family, rules: FamilyRules, values: Link['values']): Link['values'] => ({
  each: '',
  ...values,
  ...family.changes(rules),
});

/**
 * The family links of each set of texts. They are cached, since every frame wants them and they may list 100,000
 * squares.
 */
const linksOf = new WeakMap<object, string[]>();

/** The links to each family's table of a walk. A limit that the reader never chose is left behind. */
export function familyLinks(state: WalkState): string[] {
  const question: WalkQuestion = state.texts.with(withoutBorrowedLimit(state)).settings;
  const values = valuesOf(walkQuestionSchema, question);
  return families.map((family) => writeLink({ kind: 'table', values: familyValues(family, question, values) }));
}

/** Leads from a walk to tables of walks like it. */
export function tryMany({ figure: { state }, page }: FigureForm<WalkTypes>): TemplateResult {
  const { settings } = state.texts;
  const links = linksOf.get(state.texts) ?? familyLinks(state);
  linksOf.set(state.texts, links);
  const check = (event: Event) => page.checkValid() || event.preventDefault();
  const [starts, leapers, boards] = families.map(
    ({ phrase }, index) => html`<a href=${links[index]} @click=${check}>${phrase(settings)}</a>`,
  );
  return html`<div class="try-many">
    <a class="button" href=${links[0]} @click=${check}>${icon(tableIcon)}Try many</a>
    <p class="hint">${starts}, ${leapers} or ${boards}.</p>
  </div>`;
}
