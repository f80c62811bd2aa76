import type { FigureElement, Numbered } from '../../../element/types.ts';
import type { NumberInput } from '../../../settings/option-types.ts';
import type { GameOptions, GameResult } from './types.ts';

export interface GameElement extends FigureElement<GameResult>, Numbered {
  get players(): string;
  set players(value: NonNullable<GameOptions['players']> | null);
  get turn(): string;
  set turn(value: string | null);
  get fears(): string;
  set fears(value: NonNullable<GameOptions['fears']> | null);
  get opening(): string;
  set opening(value: string | null);
  get rings(): number;
  set rings(value: NumberInput | null);
  get list(): string;
  set list(value: string | null);
  /** The one player who is not faded. */
  get solo(): number | null;
  set solo(value: NumberInput | null);
  get player(): number;
  set player(value: NumberInput | null);
}
