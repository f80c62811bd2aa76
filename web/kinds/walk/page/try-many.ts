import type { TemplateResult } from 'lit/html.js';
import tableIcon from '#icon/outline/table';
import { html, icon } from '../../../element/widgets.ts';
import type { FigureForm } from '../../../page/form.ts';
import { valuesOf, writeLink } from '../../../settings/link.ts';
import { withoutBorrowedLimit } from '../actions.ts';
import type { WalkState, WalkTypes } from '../kind-types.ts';
import { type WalkQuestion, walkQuestionSchema } from '../schema.ts';
import { families, familyValues } from './families.ts';

/** Kept, since they are wanted in every frame and may list 100,000 squares. */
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
