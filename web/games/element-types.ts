import type { FigureElement } from '../element/types.ts';
import type { NumberInput } from '../engine/types.ts';
import type { GameOptions, GameResult } from './types.ts';

export interface GameElement extends FigureElement<GameResult> {
  preset: string | null;
  get players(): string;
  set players(value: NonNullable<GameOptions['players']> | null);
  get turn(): string;
  set turn(value: string | null);
  get fears(): string;
  set fears(value: NonNullable<GameOptions['fears']> | null);
  get opening(): string;
  set opening(value: string | null);
  get choose(): string;
  set choose(value: string | null);
  get only(): string;
  set only(value: string | number | null);
  get terms(): string;
  set terms(value: string | null);
  get rings(): number;
  set rings(value: NumberInput | null);
  get limit(): number;
  set limit(value: NumberInput | null);
  get player(): number;
  set player(value: NumberInput | null);
  get base(): number;
  set base(value: NumberInput | null);
}
