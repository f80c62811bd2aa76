import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { writeLink } from '../settings/link.ts';
import { closeDialog, openDialog } from './dialog.ts';
import { allOf, type Example, type Examples, holds, matching, type Variant } from './examples.ts';
import type { Form } from './form.ts';
import { onPlainClick, thumbnail, valueIn } from './widgets.ts';

const mostFeatured = 6;

/**
 * Makes a real link to an example, so that it can be opened in a new window. A link to another kind's example has no
 * click handler, and works by changing the address.
 */
function linkTo({ tab, page, screen }: Form, kind: string, { values }: Variant, content: unknown, isChosen: boolean) {
  const choose = () => {
    closeDialog();
    page.replace(values);
    screen.revealBoard();
  };
  return html`<a href=${writeLink({ kind, values })} aria-current=${isChosen || nothing}
    @click=${kind === tab.name ? onPlainClick(choose) : nothing}>${content}</a>`;
}

const pictureOf = (kind: string, { id, title }: Example) => html`${thumbnail(kind, id)}<span>${title}</span>`;
const numberOf = ({ aNumbers }: Variant) => (aNumbers ? html` <small>${aNumbers[0]}</small>` : nothing);

/** A tile of the whole gallery has its A-number, and a fold that lists its look-alikes. */
function tile(form: Form, kind: string, example: Example, chosen?: string): TemplateResult {
  const { variants = [] } = example;
  const items = variants.map(
    (one) => html`<li>${linkTo(form, kind, one, [one.title, numberOf(one)], one.id === chosen)}</li>`,
  );
  const fold = html`<details ?open=${variants.some(({ id }) => id === chosen)}>
    <summary>${items.length} more like it</summary><ul>${items}</ul>
  </details>`;
  return html`<li>
    ${linkTo(form, kind, example, [pictureOf(kind, example), numberOf(example)], example.id === chosen)}
    ${items.length ? fold : nothing}
  </li>`;
}

const group = (title: string, tiles: TemplateResult[]): TemplateResult =>
  html`<h3>${title}</h3><ul class="tiles">${tiles}</ul>`;

function matchesInOtherTabs(form: Form, query: string): TemplateResult[] {
  return form.page.tabs.flatMap(({ name, info: { title, examples } }) => {
    const found = examples && name !== form.tab.name ? matching(examples, query).flatMap(([, members]) => members) : [];
    return found.length
      ? group(
          `In “${title}”`,
          found.map((one) => tile(form, name, one)),
        )
      : [];
  });
}

function openAll(form: Form, examples: Examples, chosen?: string): void {
  let query = '';
  const dialog = openDialog(`All ${examples.noun}`, ({ update }) => {
    const found = matching(examples, query);
    const onInput = (event: Event) => {
      query = valueIn(event);
      update();
    };
    const groups = found.map(([title, members]) =>
      group(
        title,
        members.map((one) => tile(form, form.tab.name, one, chosen)),
      ),
    );
    const label = allOf(examples).some(({ aNumbers }) => aNumbers) ? 'Find by a word or an A-number' : 'Find by a word';
    return html`<div class="stack all">
      <input type="search" aria-label=${label} placeholder=${label} autocomplete="off" @input=${onInput}>
      <p class="hint" role="status">${found.length ? '' : `None of these ${examples.noun} matches “${query.trim()}”.`}</p>
      ${groups} ${query.trim() ? matchesInOtherTabs(form, query) : nothing}
    </div>`;
  });
  // A search covers the other tabs' examples too. If those cannot be loaded, it still covers this tab's.
  form.screen.loadAllTabs().then(dialog.update, () => {});
}

/** Shows the featured examples, and a control that opens them all. `chosen` is the id of the example on show. */
export function gallery(form: Form, chosen?: string): TemplateResult | undefined {
  const { examples } = form.tab.info;
  if (!examples) return undefined;
  const { name } = form.tab;
  const featured = examples.featured
    .map((id) => allOf(examples).find((example) => example.id === id) as Example)
    .filter((example) => !holds(example, chosen))
    .slice(0, mostFeatured)
    .map((example) => html`<li>${linkTo(form, name, example, pictureOf(name, example), false)}</li>`);
  return html`<section class="gallery" aria-labelledby="gallery-title">
    <div class="labelled">
      <h2 id="gallery-title">More ${examples.noun}</h2>
      <button type="button" class="link" @click=${() => openAll(form, examples, chosen)}>See all</button>
    </div>
    <p class="error">${form.errorOf('preset')}</p>
    <ul class="tiles">${featured}</ul>
  </section>`;
}
