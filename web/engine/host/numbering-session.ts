import type { MainModule } from '#module';
import type { Rect } from '../../settings/square.ts';

/** One numbering, counting from 1. */
export class NumberingSession {
  constructor(
    private readonly module: MainModule,
    private readonly numbering: number,
  ) {}

  /** Row by row from the bottom; 0 where a square has no number. */
  numbers(area: Rect): Float64Array {
    return this.module.numbersIn(this.numbering, area);
  }

  /** Empty where no square has the number. */
  locate(number: number): Int32Array {
    return this.module.squareOf(this.numbering, number);
  }
}
