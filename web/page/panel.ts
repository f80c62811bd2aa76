// The templates of what stands around the stage: the caption, the row of actions, and the sheet.

import { keyed } from 'lit/directives/keyed.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import changeIcon from '#icon/outline/adjustments-horizontal';
import moreIcon from '#icon/outline/layout-grid';
import { html, icon, legendBar, swatch } from '../element/widgets.ts';
import type { Chip, Legend } from '../figure/caption.ts';
import type { Panel, PanelButton, SheetName } from './tab-view.ts';

function chipContent({ text, note, colour, toggle }: Chip, change: Panel['change']): TemplateResult {
  const content = html`${colour && swatch(colour)}<span>${text}</span>${note ? html`<small>${note}</small>` : nothing}`;
  if (!toggle) return content;
  const { setting, value, isOn, hint } = toggle;
  return html`<button type="button" title=${hint} aria-pressed=${isOn}
    @click=${() => change?.({ [setting]: isOn ? null : value })}>${content}</button>`;
}

const chipList = (chips: Chip[], change: Panel['change']): TemplateResult => {
  const items = chips.map(
    (chip) => html`<li class=${chip.state ?? ''} title=${chip.note ?? nothing}>${chipContent(chip, change)}</li>`,
  );
  // Where every chip has a reason or a value, those are the point, and are shown in full.
  return html`<ul class="chips ${chips.every(({ note }) => note) ? 'explained' : ''}">${items}</ul>`;
};

const oeisLink = (aNumber: string): TemplateResult =>
  html`<a href="https://oeis.org/${aNumber}" target="_blank" rel="noopener">${aNumber} in the OEIS</a>`;

export const legendLine = (legend: Legend): TemplateResult => html`<p class="scale">${legendBar(legend)}</p>`;

/** The whole of an answer after its headline. A phone has room for it only under "More". */
function fullAnswer({ words: { detail, legend, chips = [], exact }, aNumber, change }: Panel): TemplateResult {
  return html`<p dir="auto">${detail} ${aNumber ? oeisLink(aNumber) : nothing}</p>
    ${legend ? legendLine(legend) : nothing}
    ${chips.length ? chipList(chips, change) : nothing}
    ${exact ? html`<details><summary>${exact.label}</summary><p class="digits">${exact.digits}</p></details>` : nothing}`;
}

/** Longer texts than these are set in a smaller font, because the caption's height is fixed. */
const longest = { headline: 25, sentence: 92 };

/** A tab's answer in words. Screen readers hear of changes from its stage, and not from here. */
export function caption(panel: Panel, isCompact: boolean): TemplateResult {
  const { headline, detail = '', progress } = panel.words;
  const sentence = html`<p dir="auto" class="sentence ${detail.length > longest.sentence ? 'long' : ''}">${detail}</p>`;
  return html`<h2 dir="auto" class=${headline.length > longest.headline ? 'long' : ''}><span>${headline}</span></h2>
    ${isCompact ? sentence : html`<div class="answer" tabindex="0">${fullAnswer(panel)}</div>`}
    ${progress === undefined ? nothing : html`<progress aria-label="Progress to the limit" value=${progress}></progress>`}`;
}

/** A changed label is rendered in new elements, since reused ones would visibly shift to their new positions. */
export const panelButton = ({ label, icon: path, disabled, onClick }: PanelButton, className = ''): TemplateResult =>
  html`<button type="button" class=${className} aria-disabled=${!!disabled} @click=${onClick}
  >${keyed(label, html`${path ? icon(path) : nothing}<span>${label}</span>`)}</button>`;

/** The sheet that is open, if any, and how to open another or close it. */
export interface SheetControl {
  open?: SheetName;
  /** A compact screen shows "More" only when asked. A wide one shows it whenever "Change" is closed. */
  isCompact: boolean;
  show(name?: SheetName): void;
}

export function actionRow({ primary }: Panel, { open, isCompact, show }: SheetControl): TemplateResult {
  const opener = (name: SheetName, label: string, path: string) =>
    html`<button type="button" id="open-${name}" aria-expanded=${open === name} aria-controls="sheet"
      @click=${() => show(open === name ? undefined : name)}>${icon(path)}<span>${label}</span></button>`;
  return html`${primary ? panelButton(primary, 'primary') : nothing}
    ${isCompact ? opener('more', 'More', moreIcon) : nothing} ${opener('change', 'Change', changeIcon)}`;
}

/** "Cancel" comes and goes with every run, so it stands at the foot of the sheet, where it pushes nothing aside. */
const isCancel = ({ id }: PanelButton): boolean => id === 'cancel';

function more(panel: Panel, isCompact: boolean): TemplateResult {
  const buttons = panel.buttons.filter((one) => !isCancel(one)).map((one) => panelButton(one));
  return html`${panel.views()}
    ${buttons.length ? html`<div class="buttons">${buttons}</div>` : nothing}
    ${isCompact ? html`<div class="answer">${fullAnswer(panel)}</div>` : nothing}
    ${panel.more()}`;
}

const sheetTitles: Record<SheetName, string> = { more: 'More', change: 'Change the rules' };

export function sheet(panel: Panel, { open, isCompact, show }: SheetControl): TemplateResult | typeof nothing {
  if (isCompact && !open) return nothing;
  const heading = html`<div class="labelled sheet-heading">
    <h2 tabindex="-1">${open && sheetTitles[open]}</h2>
    <button type="button" class="link" @click=${() => show()}>Done</button>
  </div>`;
  const content = open === 'change' ? html`<div class="fields">${panel.fields()}</div>` : more(panel, isCompact);
  const cancel = open === 'change' ? undefined : panel.buttons.find(isCancel);
  return html`${open ? heading : nothing}<div class="sheet-content stack">${content}</div>
    ${cancel ? panelButton(cancel, 'sheet-foot') : nothing}`;
}
