import type { GameElement } from '../../games/element-types.ts';

export type KnightGameElement = GameElement;

declare global {
  interface HTMLElementTagNameMap {
    'knight-game': KnightGameElement;
  }
}
