import { defineElements } from '../element/define.ts';
import { gameKind } from '../kinds/game/plane/index.ts';

export type * from '../kinds/game/plane/element-types.ts';

defineElements([gameKind]);
