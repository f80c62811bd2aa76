import { noChange, nothing, type TemplateResult } from 'lit/html.js';
import knightIcon from '#icon/filled/chess-knight';
import fullIcon from '#icon/outline/arrows-maximize';
import doneIcon from '#icon/outline/check';
import codeIcon from '#icon/outline/code';
import downloadIcon from '#icon/outline/download';
import shareIcon from '#icon/outline/share-2';
import { html, icon, iconButton } from '../element/widgets.ts';
import type { Tab } from './tab.ts';
import { button, onPlainClick } from './widgets.ts';

export interface HeaderActions {
  switchTo(tab: Tab): void;
  share(): void;
  export(): void;
  /** Only a figure can be embedded, or fill the screen. */
  embed?(): void;
  fullScreen?(): void;
}

export function header(tabs: Tab[], active: Tab, isCopied: boolean, actions: HeaderActions): TemplateResult {
  // Under the brush, a long list would be written out again for each square.
  const hrefOf = (tab: Tab) => (tab === active && tab.isBrushing ? noChange : tab.link);
  const links = tabs
    .filter(({ info }) => !info.parent)
    .map(
      (
        tab,
      ) => html`<a href=${hrefOf(tab)} aria-current=${[active.name, active.info.parent].includes(tab.name) ? 'page' : nothing}
      @click=${onPlainClick(() => actions.switchTo(tab))}>${tab.info.title}</a>`,
    );
  return html`<h1>${icon(knightIcon, 'logo')}Knightwalk</h1>
    <nav aria-label="Puzzles">${links}</nav>
    <div class="buttons">
      ${actions.fullScreen && iconButton('Full screen', fullIcon, actions.fullScreen)}
      ${actions.embed && button('Embed', codeIcon, actions.embed)}
      ${button('Export', downloadIcon, actions.export)}
      ${button('Share', isCopied ? doneIcon : shareIcon, actions.share, 'primary')}
    </div>
    <p class="toast" role="status">${isCopied ? 'Link copied' : ''}</p>`;
}
