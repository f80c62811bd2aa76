import { defineElements } from '../element/define.ts';
import { pathKind } from '../kinds/path/index.ts';
import { walkKind } from '../kinds/walk/index.ts';

export type * from './knightwalk-path.ts';
export type * from './knightwalk-walk.ts';

defineElements([pathKind, walkKind]);
