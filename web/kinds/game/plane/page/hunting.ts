// The buttons of the games' tab that find another game, or keep the one on show.

import type { TemplateResult } from 'lit/html.js';
import wallIcon from '#icon/outline/binoculars';
import starIcon from '#icon/outline/star';
import { html, icon } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import type { PageState } from '../../../../page/page-state.ts';
import { toggleButton } from '../../../../page/widgets.ts';
import type { GameTypes } from '../moment.ts';
import { keptLinks, keptWarning, setKept } from './kept.ts';
import { findSurprise } from './tiles.ts';

type PlaneForm = FigureForm<GameTypes>;

/** Turns a game's link into that of the wall of its neighbours, which takes the same keys. */
export const likeLink = (link: string): string => link.replace('?', '&').replace('#game', '#wall?show=like');

/** Stars a game or takes its star away, and warns if that will not last. */
export function toggleKept(page: Pick<PageState, 'notify'>, link: string): void {
  setKept(link, !keptLinks().includes(link));
  const warning = keptWarning();
  page.notify(...(warning ? [warning] : []));
}

let search: AbortController | undefined;

/** Shows a game that the wall might show, unless the reader has turned to something else before it is found. */
export async function surprise({ page, tab }: PlaneForm): Promise<void> {
  search?.abort();
  search = new AbortController();
  const { signal } = search;
  const { link } = tab;
  try {
    const { values } = await findSurprise(Math.random, signal);
    // The reader's colours and board stay, so that they can hunt for a poster in them.
    const look = Object.entries(tab.values).filter(([name]) => name === 'palette' || name === 'grid');
    if (page.active === tab && tab.link === link) page.replace({ ...values, ...Object.fromEntries(look) });
  } catch (error) {
    if (!signal.aborted) page.notify((error as Error).message);
  }
}

export function huntingButtons({ page, tab }: PlaneForm): TemplateResult {
  const { link } = tab;
  const check = (event: Event) => page.checkValid() || event.preventDefault();
  return html`<div class="buttons hunting">
    ${toggleButton('Keep', starIcon, keptLinks().includes(link), () => page.checkValid() && toggleKept(page, link))}
    <a class="button" href=${likeLink(link)} @click=${check}>Like this one</a>
    <a class="button" href="#wall">${icon(wallIcon)}Find a game</a>
  </div>`;
}
