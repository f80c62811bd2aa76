import { nothing, render } from 'lit/html.js';
import exitIcon from '#icon/outline/arrows-minimize';
import { html } from '../element/widgets.ts';
import { button } from './widgets.ts';

/** Makes the board cover the page, and the whole screen too in a browser that allows it. An iPhone does not. */
export class FullScreen {
  private readonly bar = document.createElement('div');
  private opener?: Element | null;

  constructor(
    private readonly holder: HTMLElement,
    private readonly onChange: (isFull: boolean) => void,
  ) {
    this.bar.className = 'exit';
    holder.prepend(this.bar);
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || this.show(false));
    addEventListener('keydown', (event) => event.key === 'Escape' && this.leave());
  }

  enter(): void {
    this.opener = document.activeElement;
    this.show(true);
    this.bar.querySelector('button')?.focus();
    // If the browser refuses, covering the page is the next best thing, and is already done.
    this.holder.requestFullscreen?.().catch(() => {});
  }

  leave(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else this.show(false);
  }

  private show(isFull: boolean): void {
    if (isFull === this.holder.classList.contains('full')) return;
    this.holder.classList.toggle('full', isFull);
    for (const other of document.querySelectorAll('header, #workspace > :not(#figure), #about, footer'))
      other.toggleAttribute('inert', isFull);
    this.onChange(isFull);
    render(isFull ? html`${button('Leave full screen', exitIcon, () => this.leave())}` : nothing, this.bar);
    if (!isFull && this.opener instanceof HTMLElement) this.opener.focus();
  }
}
