import type * as space from '#bindings/space';
import { finish } from '../../../engine/bindings.ts';
import type { Job } from '../../../engine/protocol.ts';
import type { SolidQuestion } from './schema.ts';
import type { Cell } from './types.ts';
import { boxAround } from './vectors.ts';

export type NumberingQuestion = Pick<SolidQuestion, 'solid' | 'base'>;

/** A solid's numbers, with no game. Both queries answer `null` past the last shell. */
export class NumberingSession {
  constructor(
    private readonly module: space.MainModule,
    private readonly question: NumberingQuestion,
  ) {}

  numberAt(cell: Cell): Job<number | null> {
    const { solid, base } = this.question;
    return finish(this.module.labelsIn(this.module.Solid[solid], base, boxAround(cell, 0)), (found) => {
      const [number = -1] = found.labels();
      return number < 0 ? null : number;
    });
  }

  cellOf(number: number): Cell | null {
    return this.module.cellOf(this.module.Solid[this.question.solid], this.question.base, number) ?? null;
  }
}

export default NumberingSession;
