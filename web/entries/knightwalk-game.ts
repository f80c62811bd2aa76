import { defineElements } from '../element/define.ts';
import type { Highlightable, KnightStoryElement, Markable } from '../element/types.ts';
import type { GameElement } from '../kinds/game/common/element-types.ts';
import { gameKind } from '../kinds/game/plane/index.ts';

export interface KnightGameElement extends GameElement, Markable, Highlightable {}

declare global {
  interface HTMLElementTagNameMap {
    'knight-game': KnightGameElement;
    'knight-story': KnightStoryElement;
  }
}

defineElements([gameKind]);
