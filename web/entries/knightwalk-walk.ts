import { defineElements } from '../element/define.ts';
import { walkKind } from '../kinds/walk/index.ts';

export type * from '../element/types.ts';
export type * from '../kinds/walk/element-types.ts';

defineElements([walkKind]);
