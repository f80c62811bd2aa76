import { contains, type Square } from '../settings/square.ts';
import { dragToReveal, type Steering } from '../view/camera.ts';
import { clampToRect, perAxis } from '../view/geometry.ts';
import type { FigureHandle } from './handle.ts';
import type { KindTypes } from './kind.ts';
import type { Rig } from './rig.ts';
import type { FigureState } from './state.ts';

type Steerable<K extends KindTypes> = FigureHandle<K> & { readonly rig: Rig; steer(steering: Steering): void };

/** What the pointer and the keyboard's cursor do on a figure's squares. */
export class ReaderInput<K extends KindTypes> {
  constructor(
    private readonly figure: Steerable<K>,
    private readonly change: (changes: Partial<Pick<FigureState, 'cursor' | 'hovered'>>) => void,
    /** Says whether the figure can take a gesture now, and makes it ready if it can. */
    private readonly makeReady: () => boolean,
  ) {}

  /** With no square, the pointer has left. */
  hover(square?: Square): void {
    const hovered = square && this.figure.rig.flat && this.isOnBoard(square) ? square : undefined;
    if (String(hovered) !== String(this.figure.state.hovered)) this.change({ hovered });
  }

  /** Shows the keyboard's cursor, and moves it, with the camera if need be. */
  moveCursor(step?: Square): Square {
    const { figure } = this;
    const { origin, picture } = figure.frame;
    const { flat } = figure.rig;
    if (!flat) return origin;
    const from = figure.state.cursor ?? origin;
    const moved = perAxis((axis) => Math.round(from[axis]) + (step?.[axis] ?? 0));
    const cursor = clampToRect(moved, picture.board, 0);
    this.change({ cursor, hovered: cursor });
    const steering = step && dragToReveal(flat, figure.state.size, cursor);
    if (steering) figure.steer(steering);
    return cursor;
  }

  hideCursor(): void {
    if (this.figure.state.cursor) this.change({ cursor: undefined, hovered: undefined });
  }

  tap(square: Square): void {
    if (this.isOnBoard(square) && this.makeReady()) this.figure.frame.tap?.(this.figure, square);
  }

  carry(from: Square, to: Square): void {
    const { figure } = this;
    if (!figure.frame.carry || !this.isOnBoard(from)) this.tap(to);
    else if (this.isOnBoard(to) && this.makeReady()) figure.frame.carry?.(figure, from, to);
  }

  brush(squares: Square[], begins: boolean): void {
    if (this.makeReady()) this.figure.frame.brush?.(this.figure, squares, begins);
  }

  private isOnBoard(square: Square): boolean {
    return contains(this.figure.frame.picture.board, square);
  }
}
