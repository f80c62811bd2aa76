import { defineElements } from '../element/define.ts';
import type { Markable } from '../element/types.ts';
import type { GameElement } from '../kinds/game/common/element-types.ts';
import { gameKind } from '../kinds/game/plane/index.ts';

export interface KnightGameElement extends GameElement, Markable {}

declare global {
  interface HTMLElementTagNameMap {
    'knight-game': KnightGameElement;
  }
}

defineElements([gameKind]);
