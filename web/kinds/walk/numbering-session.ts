import type * as bindings from '#bindings/walk';
import { numberingId } from '../../engine/bindings.ts';
import type { Numbering } from '../../settings/numbering.ts';
import type { Rect, Square } from '../../settings/square.ts';

export interface NumberingQuestion {
  numbering: Numbering;
  base: number;
}

/** One numbering. Its numbers count from `base`. */
export class NumberingSession {
  private readonly numbering: bindings.NumberingId;
  private readonly base: number;

  constructor(
    protected readonly module: bindings.MainModule,
    { numbering, base }: NumberingQuestion,
  ) {
    this.numbering = numberingId(module, numbering);
    this.base = base;
  }

  /** Gives an area's numbers row by row from the bottom, with -1 where a square has none. */
  numbers(area: Rect): Float64Array {
    return this.module.labelsIn(this.numbering, this.base, area);
  }

  locate(number: number): Square | null {
    return this.module.squareOf(this.numbering, this.base, number) ?? null;
  }
}

export default NumberingSession;
