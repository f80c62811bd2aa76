import { nothing, render, type TemplateResult } from 'lit/html.js';
import closeIcon from '#icon/outline/x';
import { html, iconButton } from '../element/widgets.ts';
import { FocusKeeper } from './steadiness.ts';

export interface OpenDialog {
  update(): void;
  /** This signal aborts when the dialog closes. */
  signal: AbortSignal;
}

const dialog = document.querySelector('dialog') as HTMLDialogElement;
const focus = new FocusKeeper(() => dialog.querySelector('h2'));
let current: AbortController | undefined;

dialog.addEventListener('close', () => {
  if (dialog.open) return;
  current?.abort();
  render(nothing, dialog);
});
// A press on the dialog itself is on its backdrop, or on its scroll bar.
dialog.addEventListener('pointerdown', ({ target, clientX, clientY }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  if (target === dialog && !isInside) dialog.close();
});

export const closeDialog = (): void => dialog.close();

/** Shows `content` in the page's one dialog, in place of anything that it held. */
export function openDialog(title: string, content: (dialog: OpenDialog) => TemplateResult): OpenDialog {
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
