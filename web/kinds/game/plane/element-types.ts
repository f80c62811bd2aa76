import type { Markable } from '../../../element/types.ts';
import type { GameElement } from '../shared/element-types.ts';

export interface KnightGameElement extends GameElement, Markable {}

declare global {
  interface HTMLElementTagNameMap {
    'knight-game': KnightGameElement;
  }
}
