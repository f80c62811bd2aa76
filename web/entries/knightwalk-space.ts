// First, because gzip finds no repeats across a module's long text.
import '#wasm/space';
import { defineElements } from '../element/define.ts';
import { spaceKind } from '../kinds/space/index.ts';

export type * from '../kinds/space/element-types.ts';

defineElements([spaceKind]);
