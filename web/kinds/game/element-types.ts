import type { Markable } from '../../element/types.ts';
import type { GameElement } from '../../games/element-types.ts';

export interface KnightGameElement extends GameElement, Markable {}

declare global {
  interface HTMLElementTagNameMap {
    'knight-game': KnightGameElement;
  }
}
