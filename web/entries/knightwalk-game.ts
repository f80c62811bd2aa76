import { defineElements } from '../element/define.ts';
import { gameKind } from '../kinds/game/index.ts';

export type * from '../kinds/game/element-types.ts';

defineElements([gameKind]);
