import type { NumberInput } from '../../../settings/option-types.ts';
import type { GameElement } from '../shared/element-types.ts';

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
  }
}
