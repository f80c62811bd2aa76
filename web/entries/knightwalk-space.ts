import { defineElements } from '../element/define.ts';
import { spaceKind } from '../kinds/space/index.ts';

export type * from '../kinds/space/element-types.ts';

defineElements([spaceKind]);
