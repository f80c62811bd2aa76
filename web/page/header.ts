// The page's header: the tabs, help, and the ways to take a figure elsewhere.

import { noChange, nothing, type TemplateResult } from 'lit/html.js';
import knightIcon from '#icon/filled/chess-knight';
import fullIcon from '#icon/outline/arrows-maximize';
import doneIcon from '#icon/outline/check';
import codeIcon from '#icon/outline/code';
import downloadIcon from '#icon/outline/download';
import helpIcon from '#icon/outline/help-circle';
import linkIcon from '#icon/outline/link';
import shareIcon from '#icon/outline/share-2';
import { html, icon, iconButton } from '../element/widgets.ts';
import { closeDialog, openDialog } from './dialog.ts';
import type { Tab } from './tab.ts';
import type { TabEntry } from './tab-view.ts';
import { button, onPlainClick } from './widgets.ts';

export interface HeaderActions {
  switchTo(name: string): void;
  shareLink(): void;
  export(): void;
  /** Only a figure can be embedded, or fill the screen. */
  embed?(): void;
  fullScreen?(): void;
}

export interface Header {
  entries: TabEntry[];
  /** The tabs that have been loaded. */
  tabs: Tab[];
  /** The name of the tab on show. */
  active: string;
  isCompact: boolean;
  /** Says what has just been copied. */
  toast?: string;
}

function tabLinks({ entries, tabs, active }: Header, actions: HeaderActions): unknown[] {
  const marked = entries.find(({ name }) => name === active)?.parent ?? active;
  return entries.map(({ name, link }) => {
    if (!link) return nothing;
    const tab = tabs.find((loaded) => loaded.name === name);
    // While the reader paints squares, a long list would be written out again for each of them.
    const href = tab?.isBrushing ? noChange : (tab?.link ?? `#${name}`);
    return html`<a href=${href} aria-current=${name === marked ? 'page' : nothing}
      @click=${onPlainClick(() => actions.switchTo(name))}
      >${icon(link.icon)}<span class="short">${link.shortTitle}</span><span class="full">${link.title}</span></a>`;
  });
}

/** Help opens in a new window, because leaving the page would throw away a long run and the other tabs' questions. */
function helpLink(): TemplateResult {
  return html`<a class="button help" href="help/page.html" target="_blank" aria-label="Help" title="Help"
    >${icon(helpIcon)}</a>`;
}

/** A compact header has one button, which opens this menu of all that a wide header shows. */
function openShareMenu(actions: HeaderActions): void {
  const item = (label: string, path: string, run?: () => void) =>
    run &&
    button(label, path, () => {
      closeDialog();
      run();
    });
  openDialog(
    'Share',
    () => html`<div class="menu">
      ${item('Share a link', linkIcon, actions.shareLink)} ${item('Embed', codeIcon, actions.embed)}
      ${item('Export', downloadIcon, actions.export)} ${item('Full screen', fullIcon, actions.fullScreen)}
    </div>`,
  );
}

export function header(state: Header, actions: HeaderActions): TemplateResult {
  const { isCompact, toast } = state;
  const share = isCompact ? () => openShareMenu(actions) : actions.shareLink;
  return html`<h1>${icon(knightIcon, 'logo')}Knightwalk</h1>
    <nav aria-label="Puzzles">${tabLinks(state, actions)}</nav>
    <div class="buttons">
      ${helpLink()}
      <div class="wide-only">
        ${actions.fullScreen && iconButton('Full screen', fullIcon, actions.fullScreen)}
        ${actions.embed && button('Embed', codeIcon, actions.embed)}
        ${button('Export', downloadIcon, actions.export)}
      </div>
      ${button('Share', toast ? doneIcon : shareIcon, share, 'primary')}
    </div>
    <p class="toast" role="status">${toast}</p>`;
}
