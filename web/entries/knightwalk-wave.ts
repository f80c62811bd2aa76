import { defineElements } from '../element/define.ts';
import type { Highlightable, KnightElement, KnightStoryElement, Numbered } from '../element/types.ts';
import { waveKind } from '../kinds/wave/index.ts';
import type { WaveResult } from '../kinds/wave/types.ts';
import type { NumberInput } from '../settings/option-types.ts';

export type * from '../element/types.ts';

export interface KnightWaveElement
  extends KnightElement<WaveResult>,
    Highlightable,
    Omit<Numbered, 'choose' | 'terms'> {
  get walker(): string;
  set walker(value: string | null);
  get start(): number | 'everywhere';
  set start(value: NumberInput | null);
  get marked(): string;
  set marked(value: string | number | null);
  get show(): string;
  set show(value: string | null);
}

declare global {
  interface HTMLElementTagNameMap {
    'knight-wave': KnightWaveElement;
    'knight-story': KnightStoryElement;
  }
}

defineElements([waveKind]);
