import { defineElements } from '../element/define.ts';
import { pathKind } from '../kinds/path/index.ts';

export type * from '../element/types.ts';
export type * from '../kinds/path/element-types.ts';

defineElements([pathKind]);
