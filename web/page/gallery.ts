import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { writeLink } from '../settings/link.ts';
import { closeDialog, openDialog } from './dialog.ts';
import { allOf, type Example, type Examples, matching } from './examples.ts';
import type { Form } from './form.ts';
import { onPlainClick, thumbnail, valueIn } from './widgets.ts';

const mostFeatured = 6;

/** A tile is a link, so that the browser can open it in a new window. A tile of another kind works by its address alone. */
function tile(
  { tab, page, screen }: Form,
  kind: string,
  example: Example,
  isChosen = false,
  hasNumber = false,
): TemplateResult {
  const { id, title, values, aNumbers } = example;
  const choose = () => {
    closeDialog();
    page.replace(values);
    screen.revealBoard();
  };
  return html`<li>
    <a href=${writeLink({ kind, values })} aria-current=${isChosen || nothing} @click=${kind === tab.name ? onPlainClick(choose) : nothing}>
      ${thumbnail(kind, id)}<span>${title}</span> ${hasNumber && aNumbers ? html`<small>${aNumbers[0]}</small>` : nothing}
    </a>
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
          found.map((one) => tile(form, name, one, false, true)),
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
        members.map((one) => tile(form, form.tab.name, one, one.id === chosen, true)),
      ),
    );
    const label = allOf(examples).some(({ aNumbers }) => aNumbers) ? 'Find by name or A-number' : 'Find by name';
    return html`<div class="stack all">
      <input type="search" aria-label=${label} placeholder=${label} autocomplete="off" @input=${onInput}>
      <p class="hint" role="status">${found.length ? '' : `None of these ${examples.noun} matches “${query.trim()}”.`}</p>
      ${groups} ${query.trim() ? matchesInOtherTabs(form, query) : nothing}
    </div>`;
  });
  // A search covers the other tabs' examples too. If those cannot be loaded, it still covers this tab's.
  form.screen.loadAllTabs().then(dialog.update, () => {});
}

/** A few pictures to go to next, and the way to all of them. `chosen` is the id of the one on show. */
export function gallery(form: Form, chosen?: string): TemplateResult | undefined {
  const { examples } = form.tab.info;
  if (!examples) return undefined;
  const featured = examples.featured
    .filter((id) => id !== chosen)
    .slice(0, mostFeatured)
    .map((id) => allOf(examples).find((example) => example.id === id) as Example);
  return html`<section class="gallery" aria-labelledby="gallery-title">
    <div class="labelled">
      <h2 id="gallery-title">More ${examples.noun}</h2>
      <button type="button" class="link" @click=${() => openAll(form, examples, chosen)}>See all</button>
    </div>
    <p class="error">${form.errorOf('preset')}</p>
    <ul class="tiles">${featured.map((example) => tile(form, form.tab.name, example))}</ul>
  </section>`;
}
