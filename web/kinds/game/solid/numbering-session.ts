import type * as space from '#bindings/space';
import type { SpaceQuestion } from './schema.ts';
import type { Cell } from './types.ts';
import { boxAround } from './vectors.ts';

export type NumberingQuestion = Pick<SpaceQuestion, 'solid' | 'base'>;

/** A solid's numbers, with no game. Both queries answer `null` past the last shell. */
export class NumberingSession {
  constructor(
    private readonly module: space.MainModule,
    private readonly question: NumberingQuestion,
  ) {}

  numberAt(cell: Cell): number | null {
    const { solid, base } = this.question;
    const [number = -1] = this.module.labelsIn(this.module.Solid[solid], base, boxAround(cell, 0));
    return number < 0 ? null : number;
  }

  cellOf(number: number): Cell | null {
    return this.module.cellOf(this.module.Solid[this.question.solid], this.question.base, number) ?? null;
  }
}

export default NumberingSession;
