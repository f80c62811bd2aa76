import { nothing, render, type TemplateResult } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import { html, iconButton } from '../element/widgets.ts';
import { FocusKeeper } from './steadiness.ts';

export interface OpenDialog {
  update(): void;
  /** This signal aborts when the dialog closes. */
  signal: AbortSignal;
}

/** The element is looked up at each use, since the templates that open dialogs also run where there is no document. */
const pageDialog = () => document.querySelector('dialog') as HTMLDialogElement;
const focus = new FocusKeeper(() => pageDialog().querySelector('h2'));
let current: AbortController | undefined;

function onClose(): void {
  if (pageDialog().open) return;
  current?.abort();
  render(nothing, pageDialog());
}

/** A press on the dialog itself is on its backdrop, or on its scroll bar. */
function onPress({ target, clientX, clientY }: PointerEvent): void {
  const { left, right, top, bottom } = pageDialog().getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  if (target === pageDialog() && !isInside) closeDialog();
}

export const closeDialog = (): void => pageDialog().close();

/** Shows `content` in the page's one dialog, in place of anything that it held. */
export function openDialog(title: string, content: (dialog: OpenDialog) => TemplateResult): OpenDialog {
  const dialog = pageDialog();
  dialog.addEventListener('close', onClose);
  dialog.addEventListener('pointerdown', onPress);
  dialog.close();
  current?.abort();
  current = new AbortController();
  const { signal } = current;
  const update = () => {
    if (signal.aborted) return;
    const whole = html`<div>
      <div class="labelled">
        <h2 id="dialog-title" tabindex="-1">${title}</h2>${iconButton('Close', closeIcon, closeDialog)}
      </div>
      ${content({ update, signal })}
    </div>`;
    focus.during(() => render(whole, dialog));
  };
  update();
  dialog.showModal();
  return { update, signal };
}

export const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
