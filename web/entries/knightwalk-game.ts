// First, because gzip finds no repeats across a module's long text.
import '#wasm/game';
import { defineElements } from '../element/define.ts';
import { gameKind } from '../kinds/game/index.ts';

export type * from '../kinds/game/element-types.ts';

defineElements([gameKind]);
