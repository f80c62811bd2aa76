// Shows the wall's tab in the document. The tiles take the room of the actions and the sheets, so it has neither.

import { nothing, render, type TemplateResult } from 'lit/html.js';
import shuffleIcon from '#icon/outline/arrows-shuffle';
import fileIcon from '#icon/outline/device-floppy';
import starIcon from '#icon/outline/star';
import { html, icon } from '../../../../element/widgets.ts';
import type { PageState } from '../../../../page/page-state.ts';
import type { Panel, Screen, TabView } from '../../../../page/tab-view.ts';
import { button } from '../../../../page/widgets.ts';
import { likeLink, toggleKept } from '../../plane/page/hunting.ts';
import { keptLinks, keptStore, keptWarning } from '../../plane/page/kept.ts';
import { TileGrid } from './grid.ts';
import { damageWords, openKeptDialog } from './kept-dialog.ts';
import { mostSeed, type WallSettings, WallTab } from './tab.ts';

const spoken: Record<WallSettings['show'], string> = {
  surprises: 'Surprising games, without end.',
  like: 'Games with one thing changed.',
  kept: 'Your kept games.',
};

export class WallView implements TabView {
  readonly tab = new WallTab(() => this.renderSoon());
  readonly stage = Object.assign(document.createElement('div'), { className: 'wall-stage' });
  readonly layout = 'wall';
  readonly isAnswered = true;
  private readonly grid = new TileGrid(this.tab, (link) => this.page && toggleKept(this.page, link));
  private page?: PageState;
  private screen?: Screen;
  private nextFrame?: number;

  constructor() {
    this.stage.addEventListener('click', () => this.page?.flushAddress());
  }

  export(): void {
    openKeptDialog(() => this.screen?.render());
  }

  render(page: PageState, screen: Screen): Panel {
    const { tab, grid } = this;
    this.page = page;
    this.screen = screen;
    const { show } = tab.settings;
    const isEmpty = show === 'kept' && !tab.source.length && !keptLinks().length && !keptStore.damagedText;
    render(
      html`<div class="wall-bar">${this.viewLinks(page)}</div>
        <div class="wall-action">${this.action(page)}</div>
        ${this.warning(screen)}
        ${isEmpty ? html`<p class="wall-empty">${icon(starIcon)}Nothing is kept yet. Press the star on a game that you like.</p>` : nothing}
        ${grid.element}
        <p class="unseen" aria-live="polite">${spoken[show]}</p>`,
      this.stage,
    );
    grid.show();
    return {
      words: { headline: 'Find a game' },
      buttons: [],
      views: () => nothing,
      more: () => nothing,
      fields: () => nothing,
    };
  }

  /** Many tiles may arrive in one frame. */
  private renderSoon(): void {
    this.nextFrame ??= requestAnimationFrame(() => {
      this.nextFrame = undefined;
      if (this.tab.studio.failure) this.screen?.render();
      else this.grid.render();
    });
  }

  private viewLinks(page: PageState): TemplateResult[] {
    const { settings, link, surprisesFragment } = this.tab;
    const lastGame = page.tabs.find(({ name }) => name === 'game')?.link ?? '#game';
    const links: [WallSettings['show'], string, unknown][] = [
      ['surprises', settings.show === 'surprises' ? link : surprisesFragment, 'Surprises'],
      ['like', settings.show === 'like' ? link : likeLink(lastGame), 'Like this one'],
      ['kept', '#wall?show=kept', html`${icon(starIcon)}Kept`],
    ];
    return links.map(
      ([show, href, label]) =>
        html`<a class="button" href=${href} aria-current=${show === settings.show ? 'true' : nothing}>${label}</a>`,
    );
  }

  private action(page: PageState): unknown {
    const shuffle = () => page.replace({ seed: String(1 + Math.floor(Math.random() * mostSeed)) });
    const { show } = this.tab.settings;
    if (show === 'like') return nothing;
    return show === 'kept'
      ? button('Save or read', fileIcon, () => this.export())
      : button('Shuffle', shuffleIcon, shuffle);
  }

  private warning(screen: Screen): unknown {
    const { studio, settings } = this.tab;
    const notice = (words: string, action?: TemplateResult) =>
      html`<div class="notice labelled" role="alert"><p>${words}</p>${action}</div>`;
    const retry = () => {
      this.tab.rest();
      screen.render();
    };
    if (studio.failure) return notice(studio.failure.message, button('Try again', undefined, retry));
    if (settings.show !== 'kept') return nothing;
    if (keptStore.damagedText)
      return notice(
        damageWords,
        button('Rescue', undefined, () => this.export()),
      );
    const warning = keptWarning();
    return warning ? notice(warning) : nothing;
  }
}
