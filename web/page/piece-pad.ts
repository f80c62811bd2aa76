// "Draw a piece": a large diagram of a piece, whose cells are tapped to add a leap or take it away.

import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import eraseIcon from '#icon/outline/eraser';
import drawIcon from '#icon/outline/pencil';
import { html, icon } from '../element/widgets.ts';
import { type Move, maxLeaps, maxOneWayLeaps, writeMoves } from '../settings/piece.ts';
import { isSameSquare, type Square } from '../settings/square.ts';
import { around } from '../view/geometry.ts';
import { hexagonLattice, type Lattice, steppedOn, toPlane } from '../view/lattice.ts';
import type { Form } from './form.ts';
import { cellsWithin, imagesOf, inEachDirection, leapDiagram } from './leap-diagram.ts';

/** Nine cells across are each large enough for a finger on a small phone. */
const reach = 4;
const side = 2 * reach + 1;

/** How a tap draws. */
export interface Pen {
  lattice: Lattice;
  /** Whether a tap also draws the leap's turns and mirror images. */
  mirrors: boolean;
  rides: boolean;
}

/** Joins one-way moves into an ordinary move wherever they go in all its directions, while a piece has room. */
function joined(directions: Move[], lattice: Lattice): Move[] {
  const left = new Map(directions.map((move) => [String(move.leap), move]));
  const ordinary: Move[] = [];
  for (const { leap, rides } of directions) {
    const images = imagesOf(leap, lattice).map(String);
    const isWhole = images.every((image) => left.get(image)?.rides === rides);
    if (!isWhole || leap[0] < 0 || leap[0] > leap[1] || ordinary.length === maxLeaps) continue;
    ordinary.push({ leap, rides, isOneWay: false });
    for (const image of images) left.delete(image);
  }
  return [...ordinary, ...left.values()];
}

/** Gives a piece's moves with the leap to a cell added, or taken away if the piece has it. */
export function withTap(moves: Move[], cell: Square, { lattice, mirrors, rides }: Pen): Move[] {
  const directions = inEachDirection(moves, lattice);
  const tapped = mirrors ? imagesOf(cell, lattice) : [cell];
  const kept = directions.filter(({ leap }) => !tapped.some((other) => isSameSquare(leap, other)));
  const isAdded = !directions.some(({ leap }) => isSameSquare(leap, cell));
  return joined([...kept, ...(isAdded ? tapped.map((leap) => ({ leap, rides, isOneWay: true })) : [])], lattice);
}

/** Says where a cell is from the piece, such as "2 right, 1 up". */
function nameOf([x, y]: Square, lattice: Lattice): string {
  const [up, down] = lattice === hexagonLattice ? ['up to the right', 'down to the left'] : ['up', 'down'];
  const steps = [x && `${Math.abs(x)} ${x > 0 ? 'right' : 'left'}`, y && `${Math.abs(y)} ${y > 0 ? up : down}`];
  return steps.filter(Boolean).join(', ') || 'The piece';
}

const arrowSteps: Record<string, Square> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The cells are one stop for the Tab key, which lands on the piece's own, and the arrow keys move among them. */
function cellButtons(moves: Move[], lattice: Lattice, tap: (cell: Square) => void): TemplateResult[] {
  const landings = inEachDirection(moves, lattice).map(({ leap }) => String(leap));
  const share = (cells: number) => `${(100 * cells) / side}%`;
  const cells = cellsWithin(reach, lattice).sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const home = (button: Element) => button.parentElement?.querySelector<HTMLElement>('[value="0,0"]') as HTMLElement;
  // While another cell has the focus, Tab must leave the pad rather than stop at the piece.
  const onFocusChange = ({ target, type }: FocusEvent) => {
    home(target as Element).tabIndex = type === 'focus' ? -1 : 0;
  };
  return cells.map((cell) => {
    const [x, y] = toPlane(lattice, cell);
    const isHome = isSameSquare(cell, [0, 0]);
    const onKey = (event: KeyboardEvent) => {
      const step = arrowSteps[event.key];
      if (!step) return;
      event.preventDefault();
      const next = steppedOn(lattice, around([0, 0], reach), cell, step);
      (event.target as Element).parentElement?.querySelector<HTMLElement>(`[value="${next}"]`)?.focus();
    };
    const place = `left:${share(x + side / 2)};top:${share(side / 2 - y)};width:${share(1)};height:${share(lattice.rowHeight)}`;
    return html`<button type="button" value=${String(cell)} .style=${place} tabindex=${isHome ? 0 : -1}
      aria-label=${nameOf(cell, lattice)} aria-disabled=${isHome || nothing}
      aria-pressed=${isHome ? nothing : landings.includes(String(cell))} @click=${() => isHome || tap(cell)}
      @keydown=${onKey} @focus=${onFocusChange} @blur=${onFocusChange}></button>`;
  });
}

export interface PadOptions {
  moves: Move[];
  lattice: Lattice;
  /** Whether the piece may ride and leap one way. */
  allowsSpecials: boolean;
  /** Takes the clean text of the piece that has been drawn. */
  choose(piece: string): void;
}

/** The pad's states, as keys of a tab's `opened`. */
const keys = { open: 'pad', blank: 'pad blank', oneWay: 'pad one way', blankRides: 'pad blank rides' };

/** Shows the piece on the pad again, if the pad has been wiped. */
export const endBlankPad = ({ tab }: Form): boolean => tab.opened.delete(keys.blank);

/** A button that opens the pad, and the pad. A piece must have a move, so while the pad is blank it keeps its last. */
export function piecePad(form: Form, options: PadOptions): TemplateResult {
  const { tab, page, screen } = form;
  const { lattice, allowsSpecials, choose } = options;
  const set = (key: string, isOn: boolean) => {
    tab.opened[isOn ? 'add' : 'delete'](key);
    screen.render();
  };
  const isOpen = tab.opened.has(keys.open);
  const toggle = () => {
    set(keys.open, !isOpen);
    // On a phone the pad opens below the sheet's edge.
    requestAnimationFrame(() => document.querySelector('.pad + .ticks')?.scrollIntoView({ block: 'nearest' }));
  };
  const opener = html`<button type="button" aria-expanded=${isOpen} @click=${toggle}>
    ${icon(drawIcon)}Draw a piece
  </button>`;
  const isBlank = tab.opened.has(keys.blank);
  const moves = isBlank ? [] : options.moves;
  const rides = allowsSpecials && (isBlank ? tab.opened.has(keys.blankRides) : moves.every((move) => move.rides));
  const mirrors = !allowsSpecials || !tab.opened.has(keys.oneWay);

  const draw = (drawn: Move[], willRide = rides) => {
    if (drawn.filter(({ isOneWay }) => isOneWay).length > (allowsSpecials ? maxOneWayLeaps : 0)) {
      return page.notify('This piece has no room for more leaps. Take some away first.');
    }
    if (drawn.length) choose(writeMoves(drawn));
    set(keys.blankRides, willRide);
    set(keys.blank, !drawn.length);
  };
  const toggleRides = () =>
    draw(
      moves.map((move) => ({ ...move, rides: !rides })),
      !rides,
    );
  const tick = (label: string, isOn: boolean, onChange: () => void) =>
    html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${onChange}>${label}</label>`;
  const ticks = () => [
    tick('Mirror images too', mirrors, () => set(keys.oneWay, mirrors)),
    tick('Rides on in a line', rides, toggleRides),
  ];
  const pad = () => html`<div class="pad" role="group" aria-label="Where the piece can leap. Arrow keys move about.">
      ${leapDiagram(moves, lattice, reach)}
      ${cellButtons(moves, lattice, (cell) => draw(withTap(moves, cell, { lattice, mirrors, rides })))}
    </div>
    <div class="ticks">${allowsSpecials ? ticks() : nothing}</div>
    <p class="hint">Choose where it can leap. Choose a dot again to take it away.</p>`;
  const wipe = html`<button type="button" aria-disabled=${isBlank} @click=${() => draw([])}>${icon(eraseIcon)}Wipe</button>`;
  return html`<div class="toolbar">${opener}${isOpen ? wipe : nothing}</div>${isOpen ? pad() : nothing}`;
}
