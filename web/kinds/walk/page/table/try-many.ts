import type { TemplateResult } from 'lit/html.js';
import tableIcon from '#icon/outline/table';
import { html } from '../../../../element/html.ts';
import { icon } from '../../../../element/widgets.ts';
import type { Form } from '../../../../page/form.ts';
import { valuesOf, writeLink } from '../../../../settings/link.ts';
import type { WalkTypes } from '../../kind-types.ts';
import { type WalkQuestion, walkQuestionSchema } from '../../schema.ts';
import { families, familyValues } from './families.ts';

/** Kept, since they are wanted in every frame and may list 100,000 squares. */
const linksOf = new WeakMap<WalkQuestion, string[]>();

function familyLinks(question: WalkQuestion): string[] {
  const values = valuesOf(walkQuestionSchema, question);
  return families.map((family) => writeLink({ kind: 'table', values: familyValues(family, question, values) }));
}

/** Leads from a walk to tables of walks like it. */
export function tryMany({ tab: { settings }, page }: Form<WalkTypes>): TemplateResult {
  const links = linksOf.get(settings) ?? familyLinks(settings);
  linksOf.set(settings, links);
  const check = (event: Event) => page.checkValid() || event.preventDefault();
  const [starts, leapers, boards] = families.map(
    ({ phrase }, index) => html`<a href=${links[index]} @click=${check}>${phrase(settings)}</a>`,
  );
  return html`<div class="try-many">
    <a class="button" href=${links[0]} @click=${check}>${icon(tableIcon)}Try many</a>
    <p class="hint">${starts}, ${leapers} or ${boards}.</p>
  </div>`;
}
