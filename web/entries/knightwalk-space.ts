import { defineElements } from '../element/define.ts';
import { spaceKind } from '../kinds/game/solid/index.ts';

export type * from '../kinds/game/solid/element-types.ts';

defineElements([spaceKind]);
