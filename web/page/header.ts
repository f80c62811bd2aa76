import { html, nothing, type TemplateResult } from 'lit/html.js';
import knightIcon from '#icon/filled/chess-knight';
import fullIcon from '#icon/outline/arrows-maximize';
import doneIcon from '#icon/outline/check';
import codeIcon from '#icon/outline/code';
import downloadIcon from '#icon/outline/download';
import linkIcon from '#icon/outline/link';
import { icon } from '../elements/controls.ts';
import type { Puzzle } from '../settings/link.ts';
import { button } from './fields.ts';

export const puzzleNames: Record<Puzzle, string> = { path: 'Shortest path', walk: 'Trapped knight' };

export interface HeaderActions {
  /** The address of a puzzle's current question. */
  linkTo(puzzle: Puzzle): string;
  switchTo(puzzle: Puzzle): void;
  copyLink(): void;
  embed(): void;
  export(): void;
  fullScreen(): void;
}

export function header(active: Puzzle, isCopied: boolean, actions: HeaderActions): TemplateResult {
  const tabs = (Object.keys(puzzleNames) as Puzzle[]).map((puzzle) => {
    const onClick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      actions.switchTo(puzzle);
    };
    return html`<a href=${actions.linkTo(puzzle)} aria-current=${puzzle === active ? 'page' : nothing} @click=${onClick}
      >${puzzleNames[puzzle]}</a>`;
  });
  return html`<h1>${icon(knightIcon, 'logo')}Knightwalk</h1>
    <nav aria-label="Puzzles">${tabs}</nav>
    <div class="buttons">
      ${button('Copy link', isCopied ? doneIcon : linkIcon, actions.copyLink)}
      ${button('Embed', codeIcon, actions.embed)} ${button('Export', downloadIcon, actions.export)}
      ${button('Full screen', fullIcon, actions.fullScreen)}
    </div>
    <p class="toast" role="status">${isCopied ? 'Link copied' : ''}</p>`;
}
