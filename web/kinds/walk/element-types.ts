import type { KnightElement } from '../../element/types.ts';
import type { NumberInput } from '../../engine/types.ts';
import type { WalkResult } from './types.ts';

export interface KnightWalkElement extends KnightElement<WalkResult> {
  preset: string | null;
  get numbering(): string;
  set numbering(value: string | null);
  get choose(): string;
  set choose(value: string | null);
  get only(): string;
  set only(value: string | number | null);
  get terms(): string;
  set terms(value: string | null);
  get trap(): string;
  set trap(value: string | null);
  get blocked(): string;
  set blocked(value: NumberInput | Iterable<NumberInput> | null);
  get start(): number;
  set start(value: NumberInput | null);
  get base(): number;
  set base(value: NumberInput | null);
  get limit(): number;
  set limit(value: NumberInput | null);
  get show(): string;
  set show(value: string | null);
  get paint(): string;
  set paint(value: string | null);
}

declare global {
  interface HTMLElementTagNameMap {
    'knight-walk': KnightWalkElement;
  }
}
