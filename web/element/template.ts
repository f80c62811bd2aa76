import { keyed } from 'lit/directives/keyed.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import dotsIcon from '#icon/outline/dots';
import closeIcon from '#icon/outline/x';
import { isFlat } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import { dismiss, hideCursor, moveCursor } from '../figure/input.ts';
import { type Caption, type Display, wordsInSight } from '../figure/model.ts';
import { isEdited } from '../figure/settings.ts';
import { sizeOf } from '../view/geometry.ts';
import type { Size } from '../view/viewport.ts';
import type { FigureCanvas } from './canvas.ts';
import {
  actionButtons,
  cameraTools,
  dial,
  resetButton,
  settingMenu,
  speedMenu,
  type Transport,
  toolButton,
  transport,
} from './controls.ts';
import type { TextColourProbe } from './host.ts';
import { handleKey, keyboardHelp } from './input.ts';
import { codeListing, html, icon, iconButton, legendBar, swatch } from './widgets.ts';

/**
 * Where an element is shown. In a `post` it stands alone. On Knightwalk's own `page`, the page shows its caption. On a
 * full `screen` there is nothing to scroll.
 */
export type Surroundings = 'post' | 'page' | 'screen';

/** What an element's shadow tree is made from. */
export interface ElementParts {
  readonly figure: Figure;
  readonly canvas: FigureCanvas;
  readonly hostText: TextColourProbe;
  readonly theme: 'system' | 'light' | 'dark';
  readonly surroundings: Surroundings;
  readonly takesSideways: boolean;
  /** Cancels `autoplay` and returns the figure, for a control that plays, pauses or seeks. */
  takeOverPlayback(): Figure;
}

/** The smallest square, in pixels, that a finger can hit. */
const smallestTapSize = 22;
/** Up to this width, styles/narrow.css makes the buttons smaller. */
const narrowWidth = 440;
/** A figure narrower than this has no room for controls, so it need not match one that has them. */
const thumbnailWidth = 200;
/** A board lower than this has no room for a column of tools above its actions, so the tools form a row. */
const lowHeight = 220;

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

/** A card with more characters than this gets a smaller font, so that it fits in half of a phone's board. */
const longestCard = 80;

function card(figure: Figure, hasButtons: boolean): TemplateResult | undefined {
  const { text, actions, y = Infinity } = figure.frame.controls?.card ?? {};
  const close = iconButton('Close', closeIcon, () => figure.update(dismiss, figure));
  const buttons = hasButtons && actions ? [actionButtons(figure, actions), close] : nothing;
  const side = y < figure.state.size[1] / 2 ? 'low' : '';
  return text
    ? html`<div class="card ${side} ${text.length > longestCard ? 'long' : ''}"><p>${text}</p><div>${buttons}</div></div>`
    : undefined;
}

/** The row under the board. Screen readers get the figure's own words even where a `caption` stands in their place. */
function status({ figure, surroundings }: ElementParts, words: Caption): TemplateResult {
  const given = figure.state.settings.caption;
  // An author's words are about the author's question, and may be untrue of the reader's.
  const caption = given !== 'none' && isEdited(figure.state) ? '' : given;
  const { authored, hasOwn } = wordsInSight(caption, figure.frame);
  const isCaptioned = !!caption && surroundings !== 'page';
  const className = surroundings === 'page' ? 'unseen' : isCaptioned ? 'captioned' : '';
  const own = keyed(`${words.headline} ${words.detail}`, statusText(words));
  const content = html`${authored ? html`<div class="caption" dir="auto">${authored}</div>` : nothing}
    <div class=${hasOwn || figure.errors.length ? '' : 'unseen'}>${own}</div>`;
  return html`<div part="status" role="status" tabindex=${isCaptioned ? nothing : -1} class=${className}
    aria-live=${words.isFleeting ? 'off' : 'polite'}>${isCaptioned ? content : own}</div>`;
}

function lesson(figure: Figure, hasButtons: boolean): TemplateResult | undefined {
  const { listing, choices } = figure.frame.controls?.lesson ?? {};
  const buttons = hasButtons ? html`<div>${actionButtons(figure, choices)}</div>` : nothing;
  return listing && html`<div class="lesson">${buttons}${codeListing(listing)}</div>`;
}

function squares({ figure, canvas, takesSideways }: ElementParts): TemplateResult {
  const onFocus = (event: Event) =>
    (event.target as Element).matches(':focus-visible') && figure.update(moveCursor, figure);
  const marksText = figure.frame.spoken?.marks;
  const hide = () => figure.update(hideCursor);
  return html`<div class="squares ${isFlat(figure) ? '' : 'turning'} ${takesSideways ? 'sideways' : ''}" role="application" tabindex="0" aria-busy=${figure.isBusy}
      aria-label="${figure.kind.boardName}. ${keyboardHelp(figure)}" aria-describedby=${marksText ? 'marks' : nothing}
      @keydown=${(event: KeyboardEvent) => handleKey(event, figure)}
      @focus=${onFocus} @blur=${hide} @pointerdown=${hide}>${canvas.element}</div>
    <div class="unseen" aria-live="polite">${figure.frame.spoken?.cursor}</div>
    ${marksText ? html`<div class="unseen" id="marks">${marksText}</div>` : nothing}`;
}

const isCramped = ({ state, frame }: Figure): boolean =>
  state.size[0] / Math.max(...sizeOf(frame.picture.board)) < smallestTapSize;

/**
 * Says which buttons lie on the board of a figure that has controls. A film puts some there because its row of controls
 * is full, except on the page.
 */
function overlaysOf({ figure, surroundings }: ElementParts): { tools: boolean; actions: boolean } {
  if (!figure.kind.isFilm) return { tools: surroundings !== 'page' && isCramped(figure), actions: false };
  return { tools: surroundings === 'post', actions: surroundings !== 'page' };
}

/** The strips at the right and at the bottom of the board that the buttons take, which the figure keeps clear of. */
export function marginsOf(parts: ElementParts): Pick<Display, 'margins' | 'slack'> {
  const { size, texts } = parts.figure.state;
  const { tools, actions } = overlaysOf(parts);
  const strip = size[0] > narrowWidth ? 50 : 38;
  const strips: Size = [tools ? strip : 0, actions ? strip : 0];
  if (texts.settings.controls !== 'none') return { margins: strips, slack: undefined };
  return { margins: [0, 0], slack: size[0] < thumbnailWidth ? undefined : strips };
}

/** Whether the whole board is in view, with squares large enough to tap. A solid never counts, even cut to a layer. */
const fitsWhole = (figure: Figure): boolean =>
  figure.frame.picture.isBounded && !figure.kind.graphics && !isCramped(figure) && !figure.state.camera;

/**
 * The page has one row under the board: the playback, or else a slot for the page's own buttons. In a narrow row the
 * other controls fold into a menu; see styles/page.css.
 */
function pageRow(figure: Figure, playback?: Transport): unknown[] {
  const speed = playback && figure.kind.isFilm ? speedMenu(figure) : undefined;
  const tools = fitsWhole(figure) ? undefined : cameraTools(figure);
  const toggle = (event: Event) => {
    const button = event.currentTarget as HTMLElement;
    button.setAttribute('aria-expanded', String(button.getAttribute('aria-expanded') !== 'true'));
  };
  const menu = html`<button class="more-controls" aria-label="More controls" aria-expanded="false" @click=${toggle}>
      ${icon(dotsIcon)}
    </button><div class="extras">${playback?.steps}${speed}${tools}</div>`;
  return [playback ? [playback.play, playback.scrubber] : html`<slot></slot>`, (playback || tools) && menu];
}

function controlRow(parts: ElementParts, { actions }: Caption): unknown[] {
  const { figure, theme, surroundings } = parts;
  const { timeline } = figure.frame.picture;
  const isDark = theme === 'system' ? matchMedia('(prefers-color-scheme:dark)').matches : theme === 'dark';
  const playback = timeline && transport(figure, timeline, isDark, () => parts.takeOverPlayback());
  const scrubber = playback && [playback.play, playback.steps, playback.scrubber];
  if (surroundings === 'page') return pageRow(figure, playback);
  const isInPost = surroundings === 'post';
  if (figure.kind.isFilm)
    return [scrubber, timeline && speedMenu(figure), isInPost ? resetButton(figure) : cameraTools(figure)];
  const reset = isInPost ? resetButton(figure) : undefined;
  return [settingMenu(figure), scrubber, actionButtons(figure, actions), toolButton(figure), reset];
}

export function elementTemplate(parts: ElementParts): TemplateResult {
  const { figure, canvas, theme, surroundings } = parts;
  const [error] = figure.errors;
  const caption = error ? { headline: '', detail: error.message } : figure.frame.caption;
  const hasButtons = figure.state.texts.settings.controls !== 'none';
  const row = hasButtons ? controlRow(parts, caption) : [];
  const overlays = overlaysOf(parts);
  const dials = figure.frame.controls?.dials?.map((one) => dial(figure, one));
  // A reader who has zoomed needs a button that shows the whole figure again.
  const hasTools =
    hasButtons && (overlays.tools || (surroundings !== 'page' && !figure.kind.isFilm && !!figure.state.camera));
  return html`<div class="frame ${surroundings}" data-theme=${theme}>
      <div part="board" class=${figure.state.size[1] < lowHeight ? 'low' : ''}>
        ${squares(parts)}
        ${canvas.refusal ? html`<p class="missing">${canvas.refusal.message}</p>` : nothing}
        ${card(figure, hasButtons)}
        ${hasTools ? cameraTools(figure) : nothing}
        ${hasButtons && overlays.actions ? html`<div class="actions">${dials}${actionButtons(figure, caption.actions)}</div>` : nothing}
      </div>
      ${surroundings === 'page' ? nothing : lesson(figure, hasButtons)}
      ${status(parts, caption)}
      <div part="controls" .style=${row.length ? '' : 'display:none'}>${row}</div>
      ${canvas.colours.element}
    </div>${parts.hostText.element}`;
}
