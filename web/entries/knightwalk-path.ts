import { defineElements } from '../element/define.ts';
import type { KnightElement, KnightStoryElement } from '../element/types.ts';
import { pathKind } from '../kinds/path/index.ts';
import type { PathResult } from '../kinds/path/types.ts';
import type { NumberInput, SquareInput } from '../settings/option-types.ts';

export type * from '../element/types.ts';

/** A practice puzzle has been finished in `moves`, where `best` would do. */
type SolvedEvent = CustomEvent<{ moves: number; best: number }>;

export interface KnightPathElement extends KnightElement<PathResult> {
  get from(): string | null;
  set from(value: SquareInput | null);
  get to(): string | null;
  set to(value: SquareInput | null);
  get blocked(): string;
  set blocked(value: string | Iterable<SquareInput> | null);
  get enemies(): string;
  set enemies(value: string | Iterable<string> | null);
  /** Whether practice marks the squares in reach. */
  get hints(): boolean;
  set hints(value: boolean | null);
  /** Which shortest path is on show, from 1, as decimal text. */
  get route(): string;
  set route(value: NumberInput | null);
  /** The moves made in practice. */
  get played(): string;
  set played(value: string | Iterable<SquareInput> | null);
  get show(): string;
  set show(value: string | null);

  addEventListener: ((
    type: 'solved',
    listener: (event: SolvedEvent) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    KnightElement<PathResult>['addEventListener'];
}

declare global {
  interface HTMLElementTagNameMap {
    'knight-path': KnightPathElement;
    'knight-story': KnightStoryElement;
  }
}

defineElements([pathKind]);
