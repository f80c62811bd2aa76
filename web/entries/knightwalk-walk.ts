import { defineElements } from '../element/define.ts';
import type { Highlightable, KnightElement, KnightStoryElement, Numbered } from '../element/types.ts';
import { walkKind } from '../kinds/walk/index.ts';
import type { WalkResult } from '../kinds/walk/types.ts';
import type { NumberInput } from '../settings/option-types.ts';

export type * from '../element/types.ts';

export interface KnightWalkElement extends KnightElement<WalkResult>, Highlightable, Numbered {
  get numbering(): string;
  set numbering(value: string | null);
  get trap(): string;
  set trap(value: string | null);
  get blocked(): string;
  set blocked(value: NumberInput | Iterable<NumberInput> | null);
  get start(): number;
  set start(value: NumberInput | null);
  get show(): string;
  set show(value: string | null);
  get paint(): string;
  set paint(value: string | null);
}

declare global {
  interface HTMLElementTagNameMap {
    'knight-walk': KnightWalkElement;
    'knight-story': KnightStoryElement;
  }
}

defineElements([walkKind]);
