import { nothing, type TemplateResult } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import type { Caption } from '../figure/caption.ts';
import type { Figure } from '../figure/figure.ts';
import { sizeOf } from '../view/geometry.ts';
import type { Size } from '../view/viewport.ts';
import type { ElementController } from './controller.ts';
import {
  actionButtons,
  cameraTools,
  dial,
  resetButton,
  settingMenu,
  speedMenu,
  toolButton,
  transport,
} from './controls.ts';
import { html } from './html.ts';
import { handleKey, keyboardHelp } from './keyboard.ts';
import { iconButton, legendBar, swatch } from './widgets.ts';

/** The smallest square, in pixels, that a finger can hit. */
const clickable = 22;
/** Up to this width, styles/narrow.css makes the buttons smaller. */
const narrow = 440;

function statusText({ headline, detail, legend, chips = [], exact }: Caption): TemplateResult {
  const separator = chips[0]?.text.includes(',') ? '; ' : ', ';
  const squares = chips.map(
    ({ text, note, colour }, index) =>
      html`${index ? separator : ''}${colour && swatch(colour)}${note ? `${text} (${note})` : text}`,
  );
  const key = legend ? [legendBar(legend), '. '] : '';
  const more = html`<span class="more">${squares}${exact ? ` Exactly ${exact.digits}.` : ''}</span>`;
  return html`<p class=${headline ? '' : 'error'}><b>${headline && `${headline}. `}</b>${detail} ${key}${more}</p>`;
}

function card(figure: Figure, hasButtons: boolean): TemplateResult | undefined {
  const { text, actions } = figure.frame.card ?? {};
  const close = iconButton('Close', closeIcon, () => figure.dismiss());
  const buttons = hasButtons && actions ? [actionButtons(figure, actions), close] : nothing;
  return text ? html`<div class="card"><p>${text}</p><div>${buttons}</div></div>` : undefined;
}

function squares(figure: Figure, canvas: HTMLCanvasElement): TemplateResult {
  const onFocus = (event: Event) => (event.target as Element).matches(':focus-visible') && figure.input.moveCursor();
  const { marksText } = figure.frame;
  const hideCursor = () => figure.input.hideCursor();
  return html`<div class="squares ${figure.rig.flat ? '' : 'turning'}" role="application" tabindex="0" aria-busy=${figure.isBusy}
      aria-label="${figure.kind.boardName}. ${keyboardHelp(figure)}" aria-describedby=${marksText ? 'marks' : nothing}
      @keydown=${(event: KeyboardEvent) => handleKey(event, figure)}
      @focus=${onFocus} @blur=${hideCursor} @pointerdown=${hideCursor}>${canvas}</div>
    <div class="unseen" aria-live="polite">${figure.frame.cursorText}</div>
    ${marksText ? html`<div class="unseen" id="marks">${marksText}</div>` : nothing}`;
}

const isCramped = ({ state, frame }: Figure): boolean =>
  state.size[0] / Math.max(...sizeOf(frame.picture.board)) < clickable;

/** What lies on the board. A film's row of controls is full, except on the page, which has room for all. */
function overlaysOf({ figure, surroundings }: ElementController): { tools: boolean; actions: boolean } {
  const hasButtons = figure.texts.read().settings.controls !== 'none';
  if (!figure.kind.isFilm) return { tools: hasButtons && surroundings !== 'page' && isCramped(figure), actions: false };
  return { tools: hasButtons && surroundings === 'post', actions: hasButtons && surroundings !== 'page' };
}

/** The strips at the right and at the bottom of the board that the buttons take, which the figure keeps clear of. */
export function marginsOf(controller: ElementController): Size {
  const { tools, actions } = overlaysOf(controller);
  const strip = controller.figure.state.size[0] > narrow ? 50 : 38;
  return [tools ? strip : 0, actions ? strip : 0];
}

function controlRow(controller: ElementController, { actions }: Caption): unknown[] {
  const { figure, theme, surroundings } = controller;
  const { timeline } = figure.frame.picture;
  const isDark = theme === 'system' ? matchMedia('(prefers-color-scheme:dark)').matches : theme === 'dark';
  const scrubber = timeline && transport(figure, timeline, isDark, () => controller.takeOverPlayback());
  const isInPost = surroundings === 'post';
  if (figure.kind.isFilm)
    return [scrubber, timeline && speedMenu(figure), isInPost ? resetButton(figure) : cameraTools(figure)];
  if (surroundings === 'page') return [scrubber, cameraTools(figure)];
  const reset = isInPost ? resetButton(figure) : undefined;
  return [settingMenu(figure), scrubber, actionButtons(figure, actions), toolButton(figure), reset];
}

export function elementTemplate(controller: ElementController): TemplateResult {
  const { figure, canvas, theme, surroundings } = controller;
  const [error] = figure.errors;
  const caption = error ? { headline: '', detail: error.message } : figure.frame.caption;
  const hasButtons = figure.texts.read().settings.controls !== 'none';
  const row = hasButtons ? controlRow(controller, caption) : [];
  const overlays = overlaysOf(controller);
  const dials = figure.frame.dials?.map((one) => dial(figure, one));
  // A reader who has zoomed needs the way back.
  const hasTools =
    overlays.tools || (hasButtons && surroundings !== 'page' && !figure.kind.isFilm && !!figure.state.camera);
  return html`<div class="frame ${surroundings}" data-theme=${theme}>
      <div part="board">
        ${squares(figure, canvas.element)}
        ${canvas.refusal ? html`<p class="missing">${canvas.refusal.message}</p>` : nothing}
        ${card(figure, hasButtons)}
        ${hasTools ? cameraTools(figure) : nothing}
        ${overlays.actions ? html`<div class="actions">${dials}${actionButtons(figure, caption.actions)}</div>` : nothing}
      </div>
      <div part="status" role="status" tabindex="-1" class=${surroundings === 'page' ? 'unseen' : ''}
        aria-live=${caption.isFleeting ? 'off' : 'polite'}>${statusText(caption)}</div>
      <div part="controls" .style=${row.length ? '' : 'display:none'}>${row}</div>
      ${canvas.colours.element}
    </div>${controller.pageInk.element}`;
}
