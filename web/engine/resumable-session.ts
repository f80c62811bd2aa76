import type { AnswerOf, ArgsOf, Cancel, ProgressOf, Session } from './client.ts';

/** A session that can give its memory back while nothing is asked of it, and opens again at the next query. */
export class ResumableSession<Methods> implements Session<Methods> {
  onCrowded?: () => void;
  private inner?: Session<Methods>;
  private isClosed = false;
  private readonly unanswered = new Set<object>();
  /** The last arguments with which the foundation was done. */
  private foundationArgs?: unknown[];
  /** While the foundation is being done again, the queries that wait for it. */
  private waiting?: (() => void)[];

  /** `foundation` names the job that later queries build on, if there is one. */
  constructor(
    first: Session<Methods>,
    private readonly reopen: () => Session<Methods>,
    private readonly foundation?: string,
  ) {
    this.use(first);
  }

  ask<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    onAnswer: (answer: AnswerOf<Methods[Name]>) => void,
    onProgress?: (progress: ProgressOf<Methods[Name]>) => void,
  ): Cancel {
    const query: { cancel?: Cancel } = {};
    const answered = (answer: AnswerOf<Methods[Name]>) => {
      this.unanswered.delete(query);
      if (method === this.foundation) this.foundationArgs = args;
      onAnswer(answer);
    };
    this.unanswered.add(query);
    this.whenOpen(() => {
      if (this.unanswered.has(query)) query.cancel = this.inner?.ask(method, args, answered, onProgress);
    });
    return () => {
      this.unanswered.delete(query);
      query.cancel?.();
    };
  }

  /** Does nothing while a query is under way. */
  release(): void {
    if (this.unanswered.size || this.waiting) return;
    this.inner?.close();
    this.inner = undefined;
  }

  close(): void {
    this.isClosed = true;
    this.inner?.close();
  }

  private use(inner: Session<Methods>): Session<Methods> {
    this.inner = inner;
    inner.onCrowded = () => this.onCrowded?.();
    return inner;
  }

  private whenOpen(send: () => void): void {
    if (this.isClosed) return;
    if (!this.inner) this.resume();
    if (this.waiting) this.waiting.push(send);
    else send();
  }

  private resume(): void {
    const inner = this.use(this.reopen());
    if (!this.foundationArgs) return;
    const waiting: (() => void)[] = [];
    this.waiting = waiting;
    inner.ask(this.foundation as never, this.foundationArgs as never, () => {
      this.waiting = undefined;
      for (const send of waiting) send();
    });
  }
}
