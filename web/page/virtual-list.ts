// A long list or grid of links, of which only those in sight are in the document. They are one stop for Tab, and the
// arrow keys move among them.

import { range } from 'd3-array';
import { clamp } from '../view/geometry.ts';

export interface ListShape {
  length: number;
  columns: number;
  /** A row's height, in whole CSS pixels. */
  rowHeight: number;
  /** The rows' worth of headings that stay at the top. */
  headingRows: number;
  /** The rows that are rendered beyond each edge, so that a scroll shows no gap before the next frame. */
  spareRows: number;
}

export class VirtualList {
  /** The place in the list that the keyboard is on. Its link must have `tabindex="0"`. */
  cursor = 0;
  /** The first place in sight. It is kept here, since the browser forgets it while the list is hidden. */
  top = 0;
  /** The share of the first row that has scrolled out of sight. */
  private hiddenShare = 0;

  /** `element` scrolls, and `render` fills it with the `places`. */
  constructor(
    private readonly element: HTMLElement,
    private readonly shape: () => ListShape,
    private readonly render: () => void,
  ) {
    element.addEventListener('keydown', (event) => this.onKey(event));
    element.addEventListener('scroll', () => this.onScroll());
    new ResizeObserver(() => this.restore()).observe(element);
  }

  /** The places from `first` up to `end` are in sight or nearly so. They may reach past the end of the list. */
  get nearSight(): [first: number, end: number] {
    const { columns, rowHeight, spareRows } = this.shape();
    const row = Math.floor(this.top / columns);
    const rows = Math.ceil(this.element.clientHeight / rowHeight + this.hiddenShare);
    return [Math.max(0, row - spareRows) * columns, (row + rows + spareRows) * columns];
  }

  /** The places to render, in order. The cursor's is among them even when out of sight, so that it keeps the focus. */
  get places(): number[] {
    const { length } = this.shape();
    const places = new Set([this.cursor, ...range(...this.nearSight)]);
    return [...places].filter((place) => place < length).sort((a, b) => a - b);
  }

  /** Scrolls a place's row to the top, and puts the cursor on it. */
  jumpTo(place: number): void {
    this.cursor = this.top = place;
    this.hiddenShare = 0;
    this.restore();
  }

  /** Call this when the link at a place gets the focus. */
  noteFocus(place: number): void {
    this.cursor = place;
    this.render();
  }

  private restore(): void {
    // The list must have its height before it can be scrolled.
    this.render();
    const { columns, rowHeight } = this.shape();
    this.element.scrollTop = (Math.floor(this.top / columns) + this.hiddenShare) * rowHeight;
    this.onScroll();
  }

  private onScroll(): void {
    const { element } = this;
    if (!element.clientHeight) return;
    const { columns, rowHeight, length } = this.shape();
    const rows = Math.max(0, Math.round(element.scrollTop)) / rowHeight;
    this.top = Math.floor(rows) * columns;
    this.hiddenShare = rows % 1;
    // Tab comes into the list where the reader has scrolled to.
    const [first, end] = this.nearSight;
    const isAway = this.cursor < first || this.cursor >= Math.min(end, length);
    if (isAway && !element.contains(document.activeElement)) this.cursor = this.top;
    this.render();
  }

  private onKey(event: KeyboardEvent): void {
    const { element } = this;
    const { length, columns, rowHeight, headingRows } = this.shape();
    const page = Math.max(1, Math.floor(element.clientHeight / rowHeight) - headingRows) * columns;
    const steps: Record<string, number> = {
      ...(columns > 1 && { ArrowRight: 1, ArrowLeft: -1 }),
      ArrowDown: columns,
      ArrowUp: -columns,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key];
    const isOnItem = (event.target as Element).closest('a, [role=listitem]');
    // With Alt or the Command key, an arrow is the browser's Back or Forward.
    if (!step || event.altKey || event.metaKey || !isOnItem) return;
    event.preventDefault();
    this.cursor = clamp(this.cursor + step, 0, length - 1);
    const top = Math.floor(this.cursor / columns) * rowHeight;
    element.scrollTop = clamp(element.scrollTop, top + (1 + headingRows) * rowHeight - element.clientHeight, top);
    this.onScroll();
    element.querySelector<HTMLElement>('a[tabindex="0"]')?.focus({ preventScroll: true });
  }
}
