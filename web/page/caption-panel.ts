import { html, nothing, type TemplateResult } from 'lit/html.js';
import backIcon from '#icon/outline/arrow-back-up';
import hintIcon from '#icon/outline/bulb';
import previousIcon from '#icon/outline/chevron-left';
import nextIcon from '#icon/outline/chevron-right';
import wholeIcon from '#icon/outline/maximize';
import playIcon from '#icon/outline/player-play';
import cancelIcon from '#icon/outline/x';
import zoomIcon from '#icon/outline/zoom-in';
import type { Action, Caption } from '../elements/caption.ts';
import { icon } from '../elements/controls.ts';
import { PathFigure } from '../elements/path/figure.ts';
import { legendBar } from '../elements/template.ts';
import { WalkFigure } from '../elements/walk/figure.ts';
import { maxMoves } from '../kinds/walk/schema.ts';
import { SettingError } from '../settings/errors.ts';
import { clamp } from '../view/geometry.ts';
import type { AnyBoard } from './board.ts';

const actionIcons: Record<string, string> = {
  'Show the trap': zoomIcon,
  'Zoom to the path': zoomIcon,
  'Show the whole walk': wholeIcon,
  'Step back and go on': backIcon,
  'Go on': playIcon,
  'Raise the limit': playIcon,
  Cancel: cancelIcon,
  Hint: hintIcon,
  Previous: previousIcon,
  Next: nextIcon,
};

/** A short route is lost on a large board. */
function zoomAction({ figure, shell: { stage } }: AnyBoard): Action[] {
  if (!(figure instanceof PathFigure) || !figure.settings?.from) return [];
  const camera = figure.routeCamera(stage.aspect);
  return stage.goal().span > 4 * camera.span ? [{ label: 'Zoom to the path', run: () => stage.moveTo(camera) }] : [];
}

/** The limit may be a preset's, or folded out of sight. */
function raiseAction({ figure, shell }: AnyBoard): Action[] {
  if (!(figure instanceof WalkFigure) || figure.result?.reason !== 'moves' || figure.run?.standing?.stuck) return [];
  const { moves } = figure.result;
  const run = () => shell.write({ move: null, limit: String(clamp(10 * moves, 10, maxMoves)) });
  return figure.move === moves ? [{ label: 'Raise the limit', run }] : [];
}

/** The page opens on an answer, which does not show that the board takes clicks. */
function invitation({ figure }: AnyBoard): string {
  const invites = figure instanceof PathFigure && figure.settings?.show === 'path' && !figure.isBlocking;
  return invites && figure.answer?.isFound ? ' Click two squares for another.' : '';
}

function errorCaption(board: AnyBoard, error: Error): Caption {
  if (!(error instanceof SettingError)) return { headline: 'Something went wrong', detail: error.message };
  // These two come only from links, and have no field to show their message.
  if (['move', 'view'].includes(error.setting)) {
    const run = () => board.shell.write({ [error.setting]: null });
    return { headline: 'This link is damaged', detail: error.message, actions: [{ label: 'Open it without', run }] };
  }
  return { headline: 'Check the marked field', detail: 'The message beside it says what is wrong.' };
}

/** The element's own status, larger. Screen readers hear changes from that one. */
export function captionPanel(board: AnyBoard): TemplateResult {
  const [error] = board.shell.errors;
  const caption = error ? errorCaption(board, error) : board.shell.caption();
  const { headline, detail, chips = [], exactCount, legend, progress } = caption;
  const actions = [...(caption.actions ?? []), ...(error ? [] : [...zoomAction(board), ...raiseAction(board)])];
  const chipItems = chips.map(
    ({ text, state, note }) => html`<li class=${state ?? ''} title=${note ?? nothing}>
      <span>${text}</span>${note ? html`<small>${note}</small>` : nothing}
    </li>`,
  );
  const buttons = actions.map(({ label, run, disabled }) => {
    const path = actionIcons[label];
    return html`<button type="button" class=${label === 'Go on' ? 'primary' : ''} aria-disabled=${!!disabled}
      @click=${() => disabled || run()}>${path ? icon(path) : nothing}${label}</button>`;
  });
  const isTrap = chips.every((chip) => chip.state === 'taken');
  return html`<section class="caption" aria-label="Answer" tabindex="-1">
    <h2 class=${headline.length > 22 ? 'long' : ''}>${headline}</h2>
    <p>${detail}${error ? '' : invitation(board)}</p>
    ${legend ? html`<p class="scale">${legendBar(legend)}</p>` : nothing}
    ${progress === undefined ? nothing : html`<progress aria-label="Progress to the limit" value=${progress}></progress>`}
    ${chips.length ? html`<ul class="chips ${isTrap ? 'explained' : ''}">${chipItems}</ul>` : nothing}
    ${exactCount ? html`<details><summary>The exact number of paths</summary><p class="digits">${exactCount}</p></details>` : nothing}
    ${actions.length ? html`<div class="buttons">${buttons}</div>` : nothing}
  </section>`;
}
