import { pathResult, pathSessions } from '../../kinds/path/engine.ts';
import { nameOn, type PathQuestion } from '../../kinds/path/schema.ts';
import type { PathSession, Route } from '../../kinds/path/session.ts';
import type { PathResult } from '../../kinds/path/types.ts';
import type { Square } from '../../settings/square.ts';
import { Inquiry, type InquiryListener } from '../inquiry.ts';

/** All that is known about one path question. */
export class PathAnswer {
  readonly inquiry: Inquiry<PathQuestion, PathSession>;
  /** x, y, x, y, ... */
  readonly blocked: Float64Array;
  route?: Route;
  result?: PathResult;
  /** `null` if past the budget. */
  count?: bigint | null;
  squaresSearched = 0;
  /** The route that the engine has turned to, and by how many places. */
  turned?: Int32Array;
  turns = 0n;

  constructor(
    readonly question: PathQuestion,
    blocking: boolean,
    listener: InquiryListener,
  ) {
    this.blocked = new Float64Array(question.blocked.flat());
    this.inquiry = new Inquiry(blocking, pathSessions, question, listener);
    if (!question.from || !question.to) return;
    const { session } = this.inquiry;
    session.ask(
      'route',
      [],
      (route) => {
        this.route = route;
        this.result = pathResult(route);
        listener.changed();
        if (route.verdict !== 'found') return;
        session.ask('count', [], (count) => {
          this.count = count;
          listener.changed();
        });
      },
      ({ squares }) => {
        this.squaresSearched = squares;
        listener.changed();
      },
    );
  }

  /** The shortest route, or none. */
  get squares(): Int32Array {
    return this.route?.squares ?? new Int32Array();
  }

  get isFound(): boolean {
    return this.route?.verdict === 'found';
  }

  name(square: Square): string {
    return nameOn(this.question, square);
  }
}
