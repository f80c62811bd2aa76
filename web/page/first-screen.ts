// Makes the page's first screen while the site is built, from the same templates, engine and pictures as the live page.
// opening.ts shows it until that page has its first answer.

import { isDirectiveResult, isTemplateResult } from 'lit/directive-helpers.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { withDisplay } from '../figure/model.ts';
import { defaultPalette } from '../view/palette.ts';
import { escapeMarkup, SvgPainter } from '../view/svg-painter.ts';
import { FigureTab } from './figure-tab.ts';
import { type FigurePage, layoutOf, panelOf } from './figure-view.ts';
import { header } from './header.ts';
import type { Opening, Piece } from './opening.ts';
import { PageState } from './page-state.ts';
import { actionRow, caption } from './panel.ts';
import { compactScreen } from './sheets.ts';
import type { Screen, TabEntry } from './tab-view.ts';

/** The board is drawn at a usual width for each screen, in pixels, since its labels do not grow in step with it. */
const boardSides = { compact: 366, wide: 680 };

const ignore = (): void => {};

/** Writes one binding of an attribute, such as `class=` or `@click=`. Listeners and properties have no markup. */
function attributeOf(name: string, value: unknown): string {
  if (/^[@.]/.test(name) || value === nothing) return '';
  if (name.startsWith('?')) return value ? ` ${name.slice(1)}` : '';
  return ` ${name}="${markupOf(value)}"`;
}

function templateMarkup({ strings, values }: TemplateResult): string {
  const written = values.map((value, index) => {
    const text = strings[index] as string;
    const [, before, name] = /^(.*?)\s+([\w@.?-]+)=$/s.exec(text) ?? [];
    return name ? before + attributeOf(name, value) : text + markupOf(value);
  });
  return written.join('') + strings.at(-1);
}

/** Writes what Lit would render. A directive is taken to render its last argument, as `keyed` does. */
function markupOf(value: unknown): string {
  if (value === nothing || value === undefined || value === null) return '';
  if (Array.isArray(value)) return value.map(markupOf).join('');
  if (isTemplateResult(value)) return templateMarkup(value as TemplateResult);
  return isDirectiveResult(value) ? markupOf(Reflect.get(value, 'values').at(-1)) : escapeMarkup(String(value));
}

async function boardOf({ figure }: FigureTab, side: number, isDark: boolean): Promise<string> {
  const { picture } = await figure.still({ size: [side, side] });
  const painter = new SvgPainter(picture.viewport);
  picture.paint(painter, defaultPalette(isDark));
  return painter.toBlob('').text();
}

/** `home` is the kind whose tab is the first of `entries`. */
export async function firstScreen(entries: TabEntry[], home: FigurePage): Promise<Omit<Opening, 'tabFiles'>> {
  const tab = new FigureTab(home);
  const page = new PageState({ read: () => '', readBorrowed: () => [], push: ignore, replace: ignore }, ignore);
  page.add(tab);
  page.open('', tab.name);
  tab.figure.flush();
  await new Promise<void>((resolve) => tab.figure.listen({ onUpdate: () => !tab.figure.isBusy && resolve() }));

  const actions = { switchTo: ignore, shareLink: ignore, export: ignore, embed: ignore, fullScreen: ignore };
  const pieces: Piece[] = entries.map(({ name }) => {
    const top = { entries, tabs: [tab], active: name, isCompact: false };
    return { into: '#header', tab: name, markup: markupOf(header(top, actions)) };
  });
  for (const isCompact of [false, true]) {
    for (const hasTouch of [false, true]) {
      tab.figure.update(withDisplay, { hasTouch });
      const panel = panelOf(home, tab, page, {} as Screen);
      const media = { [compactScreen]: isCompact, '(pointer:coarse)': hasTouch };
      const stage = html`<div class="stand-in"><div class="board" aria-hidden="true"></div><div class="row">${panel.row}</div></div>`;
      pieces.push(
        { into: '#caption', media, markup: markupOf(caption(panel, isCompact)) },
        { into: '#actions', media, markup: markupOf(actionRow(panel, { isCompact, show: ignore })) },
        { into: '#figure', media, markup: markupOf(stage) },
      );
    }
  }
  for (const isCompact of [false, true]) {
    for (const isDark of [false, true]) {
      const media = { [compactScreen]: isCompact, '(prefers-color-scheme:dark)': isDark };
      pieces.push({
        into: '.stand-in .board',
        media,
        markup: await boardOf(tab, boardSides[isCompact ? 'compact' : 'wide'], isDark),
      });
    }
  }
  const { name, link } = tab;
  tab.figure.sleep();
  return { home: { name, link, layout: layoutOf(home) }, pieces };
}
