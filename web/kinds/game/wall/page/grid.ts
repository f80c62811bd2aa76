// A wall's tiles in the document. Each is a link to its game, with a star beside it.

import { rollup } from 'd3-array';
import { repeat } from 'lit/directives/repeat.js';
import { nothing, render, type TemplateResult } from 'lit/html.js';
import starIcon from '#icon/outline/star';
import { html, icon } from '../../../../element/widgets.ts';
import { type ListShape, VirtualList } from '../../../../page/virtual-list.ts';
import { numberingWords } from '../../../../settings/numbering.ts';
import { contextOf } from '../../../../view/canvas-painter.ts';
import { clamp } from '../../../../view/geometry.ts';
import { pieceName } from '../../common/names.ts';
import { uses } from '../../common/turns.ts';
import { keptLinks } from '../../plane/page/kept.ts';
import type { GameSettings } from '../../plane/schema.ts';
import type { Tile, TileSource } from './source.ts';
import type { Picture } from './studio.ts';
import type { WallTab } from './tab.ts';

/** These lengths are in CSS pixels. */
const sizes = { tile: 170, leastTile: 100, gap: 6, caption: 22 };
const leastColumns = 3;
/** A tile has a pixel for each of the screen's, so that the browser's own scaling adds no moiré, but at most this many. */
const mostPixels = 340;

const fearWords = { others: '', all: 'They avoid all', previous: 'They avoid the one before' };

/** Names a game by its rules, for a tooltip and for those who cannot see it. */
function describe(settings: GameSettings): string {
  const { players, numbering, fears, turn, solo } = settings;
  const counts = rollup(players, ({ length }) => length, pieceName);
  return [
    [...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name)).join(', '),
    turn !== 'place' && `They ${turn}`,
    uses(settings, 'fears') && (typeof fears === 'string' ? fearWords[fears] : 'Each has its own fears'),
    numbering !== 'spiral' && numberingWords[numbering].name,
    solo && `Only player ${solo}`,
  ]
    .filter(Boolean)
    .join('. ');
}

export class TileGrid {
  readonly element = Object.assign(document.createElement('div'), { className: 'wall' });
  private readonly list = new VirtualList(
    this.element,
    () => this.shape(),
    () => this.render(),
  );
  private source?: TileSource;
  private readonly painted = new WeakMap<HTMLCanvasElement, Picture>();
  private isRendering = false;

  constructor(
    private readonly tab: WallTab,
    private readonly onStar: (link: string) => void,
  ) {}

  /** Shows the tab's tiles, at the place that its address names. */
  show(): void {
    const { source, top } = this.tab;
    const isMoved = source !== this.source || top !== this.list.top;
    this.source = source;
    if (isMoved) this.list.jumpTo(top);
    else this.render();
  }

  /** Does nothing while the tab has tiles that `show` has not been called for. */
  render(): void {
    const { tab, list, element, source } = this;
    if (!element.clientHeight) {
      tab.rest();
      return;
    }
    // Removing a tile that has the focus calls this again.
    if (source !== tab.source || this.isRendering) return;
    const { columns, rowHeight } = this.shape();
    const side = this.side();
    tab.want(...list.nearSight, Math.min(Math.round(side * devicePixelRatio), mostPixels));
    tab.scrollTo(list.top);
    const { places } = list;
    const kept = new Set(keptLinks());
    const tiles = repeat(
      places,
      (place) => place,
      (place) => this.item(source, place, columns, kept),
    );
    const height = Math.ceil(source.length / columns) * rowHeight;
    const style = `height:${height}px;--side:${side}px;--pitch:${rowHeight}px`;
    this.isRendering = true;
    render(html`<div role="list" aria-label="Games" .style=${style}>${tiles}</div>`, element);
    this.isRendering = false;
    for (const [index, canvas] of element.querySelectorAll('canvas').entries()) {
      this.paint(canvas, source.at(places[index] as number));
    }
  }

  private columns(): number {
    const { clientWidth, clientHeight } = this.element;
    // A phone on its side gets smaller tiles, so that it shows more than one row.
    const tile = clamp(clientHeight / 2, sizes.leastTile, sizes.tile);
    return Math.max(leastColumns, Math.round(clientWidth / tile));
  }

  private side(): number {
    return Math.max(1, Math.floor(this.element.clientWidth / this.columns()) - sizes.gap);
  }

  private shape(): ListShape {
    const caption = this.tab.settings.show === 'like' ? sizes.caption : 0;
    const rowHeight = this.side() + sizes.gap + caption;
    return { length: this.tab.source.length, columns: this.columns(), rowHeight, headingRows: 0, spareRows: 1 };
  }

  private item(source: TileSource, place: number, columns: number, kept: Set<string>): TemplateResult {
    const tile = source.at(place);
    const words = tile?.game ? describe(tile.game.settings) : tile ? 'A damaged link' : 'Finding a game';
    const tabIndex = place === this.list.cursor ? 0 : -1;
    const star =
      tile &&
      html`<button type="button" class="star" tabindex=${tabIndex} aria-label=${`Keep ${words}`} title="Keep"
        aria-pressed=${kept.has(tile.link)} @click=${() => this.onStar(tile.link)}>${icon(starIcon)}</button>`;
    // A damaged link leads to the games' tab, which says what is wrong with it. It may lead nowhere else.
    const href = tile?.link.startsWith('#game') ? tile.link : nothing;
    return html`<div role="listitem" aria-posinset=${place + 1} aria-setsize=${source.isOpenEnded ? -1 : source.length}
      .style=${`--row:${Math.floor(place / columns)};--column:${place % columns}`}
      @focusin=${() => this.list.noteFocus(place)}>
      <a role="link" href=${href} aria-disabled=${href === nothing} tabindex=${tabIndex} title=${tile ? words : nothing}
        aria-label=${tile?.caption && !words.includes(tile.caption) ? `${tile.caption}. ${words}` : words}>
        <canvas width="0" height="0"></canvas>
        ${tile && !tile.game ? html`<span class="damaged">${words}</span>` : nothing}
        ${tile?.caption ? html`<span class="change">${tile.caption}</span>` : nothing}
      </a>${star}
    </div>`;
  }

  private paint(canvas: HTMLCanvasElement, tile: Tile | undefined): void {
    const picture = tile?.game && this.tab.studio.pictureOf(tile.game.link);
    if (picture === this.painted.get(canvas)) return;
    canvas.width = canvas.height = picture?.side ?? 0;
    canvas.classList.toggle('drawn', !!picture);
    if (!picture) {
      this.painted.delete(canvas);
      return;
    }
    this.painted.set(canvas, picture);
    contextOf(canvas).putImageData(new ImageData(picture.pixels as Uint8ClampedArray<ArrayBuffer>, picture.side), 0, 0);
  }
}
