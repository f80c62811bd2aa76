import { html, nothing, type TemplateResult } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import type { Caption } from '../figure/caption.ts';
import type { Figure } from '../figure/figure.ts';
import { sizeOf } from '../view/geometry.ts';
import type { ElementController } from './controller.ts';
import { actionButtons, cameraTools, settingMenu, speedMenu, toolButton, transport } from './controls.ts';
import { handleKey, keyboardHelp } from './keyboard.ts';
import { iconButton, legendBar } from './widgets.ts';

/** The smallest square, in pixels, that a finger can hit. */
const clickable = 22;

function statusText({ headline, detail, legend, chips = [], exact }: Caption): TemplateResult {
  const separator = chips[0]?.text.includes(',') ? '; ' : ', ';
  const squares = chips.map(({ text, note }) => (note ? `${text} (${note})` : text)).join(separator);
  const key = legend ? [legendBar(legend), '. '] : '';
  const rest = `${detail ?? ''} ${squares}${exact ? ` Exactly ${exact.digits}.` : ''}`;
  return html`<p class=${headline ? '' : 'error'}><b>${headline && `${headline}. `}</b>${key}${rest}</p>`;
}

function card(figure: Figure, hasButtons: boolean): TemplateResult | undefined {
  const { text, actions } = figure.frame.card ?? {};
  const close = iconButton('Close', closeIcon, () => figure.dismiss());
  const buttons = hasButtons && actions ? [actionButtons(figure, actions), close] : nothing;
  return text ? html`<div class="card"><p>${text}</p><div>${buttons}</div></div>` : undefined;
}

function squares(figure: Figure, canvas: HTMLCanvasElement): TemplateResult {
  const onFocus = (event: Event) => (event.target as Element).matches(':focus-visible') && figure.moveCursor();
  const hideCursor = () => figure.hideCursor();
  return html`<div class="squares" role="application" tabindex="0" aria-busy=${figure.isBusy}
      aria-label="${figure.kind.boardName}. ${keyboardHelp}"
      @keydown=${(event: KeyboardEvent) => handleKey(event, figure)}
      @focus=${onFocus} @blur=${hideCursor} @pointerdown=${hideCursor}>${canvas}</div>
    <div class="unseen" aria-live="polite">${figure.frame.cursorText}</div>`;
}

function needsCameraTools({ kind, state, frame }: Figure): boolean {
  const isCramped = state.size[0] / Math.max(...sizeOf(frame.picture.board)) < clickable;
  return !!kind.isFilm || !!state.camera || isCramped;
}

/** A film fills the row with its own controls, so its actions lie on the board. */
function controlRow(controller: ElementController, { actions }: Caption): unknown[] {
  const { figure, theme, surroundings } = controller;
  const { timeline } = figure.frame.picture;
  const isDark = theme === 'auto' ? matchMedia('(prefers-color-scheme:dark)').matches : theme === 'dark';
  const scrubber = timeline && transport(figure, timeline, isDark, () => controller.takeOverPlayback());
  if (figure.kind.isFilm) return [scrubber, speedMenu(figure)];
  if (surroundings === 'page') return scrubber ? [scrubber] : [];
  return [settingMenu(figure), scrubber, actionButtons(figure, actions), toolButton(figure)];
}

export function elementTemplate(controller: ElementController): TemplateResult {
  const { figure, canvas, theme } = controller;
  const [error] = figure.errors;
  const caption = error ? { headline: '', detail: error.message } : figure.frame.caption;
  const isOnPage = controller.surroundings === 'page';
  const hasButtons = figure.texts.read().settings.controls !== 'none';
  const row = hasButtons ? controlRow(controller, caption) : [];
  const hasBoardActions = hasButtons && figure.kind.isFilm && !isOnPage;
  return html`<div class="frame" data-theme=${theme}>
    <div part="board">
      ${squares(figure, canvas.element)}
      ${card(figure, hasButtons)}
      ${hasButtons && needsCameraTools(figure) ? cameraTools(figure) : nothing}
      ${hasBoardActions ? html`<div class="actions">${actionButtons(figure, caption.actions)}</div>` : nothing}
    </div>
    <div part="status" role="status" tabindex="-1" class=${isOnPage ? 'unseen' : ''}
      aria-live=${caption.isFleeting ? 'off' : 'polite'}>${statusText(caption)}</div>
    <div part="controls" .style=${row.length ? '' : 'display:none'}>${row}</div>
    ${canvas.colours.element}
  </div>`;
}
