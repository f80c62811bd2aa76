import type { KnightElement } from '../../element/types.ts';
import type { NumberInput, SquareInput } from '../../engine/types.ts';
import type { PathResult } from './types.ts';

export interface KnightPathElement extends KnightElement<PathResult> {
  get from(): string | null;
  set from(value: SquareInput | null);
  get to(): string | null;
  set to(value: SquareInput | null);
  get blocked(): string;
  set blocked(value: string | Iterable<SquareInput> | null);
  /** Which shortest path is on show, from 1, as decimal text. */
  get route(): string;
  set route(value: NumberInput | null);
  get show(): string;
  set show(value: string | null);
}

declare global {
  interface HTMLElementTagNameMap {
    'knight-path': KnightPathElement;
  }
}
