import { defineElements } from '../element/define.ts';
import type { KnightStoryElement } from '../element/types.ts';
import type { GameElement } from '../kinds/game/common/element-types.ts';
import { spaceKind } from '../kinds/game/solid/index.ts';
import type { NumberInput } from '../settings/option-types.ts';

export interface KnightSpaceElement extends GameElement {
  get solid(): string;
  set solid(value: string | null);
  /** `corner`, `half`, `none`, or the z of one layer. */
  get cut(): string | number;
  set cut(value: NumberInput | null);
}

declare global {
  interface HTMLElementTagNameMap {
    'knight-space': KnightSpaceElement;
    'knight-story': KnightStoryElement;
  }
}

defineElements([spaceKind]);
