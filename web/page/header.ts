import { nothing, type TemplateResult } from 'lit/html.js';
import knightIcon from '#icon/filled/chess-knight';
import fullIcon from '#icon/outline/arrows-maximize';
import doneIcon from '#icon/outline/check';
import codeIcon from '#icon/outline/code';
import downloadIcon from '#icon/outline/download';
import linkIcon from '#icon/outline/link';
import { html } from '../element/html.ts';
import { icon } from '../element/widgets.ts';
import type { Tab } from './tab.ts';
import { button } from './widgets.ts';

export interface HeaderActions {
  switchTo(tab: Tab): void;
  copyLink(): void;
  embed(): void;
  export(): void;
  fullScreen(): void;
}

export function header(tabs: Tab[], active: Tab, isCopied: boolean, actions: HeaderActions): TemplateResult {
  const links = tabs.map((tab) => {
    const onClick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      actions.switchTo(tab);
    };
    return html`<a href=${tab.link} aria-current=${tab === active ? 'page' : nothing} @click=${onClick}
      >${tab.kind.title}</a>`;
  });
  return html`<h1>${icon(knightIcon, 'logo')}Knightwalk</h1>
    <nav aria-label="Puzzles">${links}</nav>
    <div class="buttons">
      ${button('Copy link', isCopied ? doneIcon : linkIcon, actions.copyLink)}
      ${button('Embed', codeIcon, actions.embed)} ${button('Export', downloadIcon, actions.export)}
      ${button('Full screen', fullIcon, actions.fullScreen)}
    </div>
    <p class="toast" role="status">${isCopied ? 'Link copied' : ''}</p>`;
}
