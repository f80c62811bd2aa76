// A pool spreads one question's queries over a module's workers, one to a core. Tables and walls run on it.

import { type Cancel, Outgrown } from './connection.ts';
import {
  type Asker,
  type PoolType,
  poolSize,
  type Session,
  type SessionListener,
  type WorkerSessionType,
} from './session.ts';

interface Task {
  method: string;
  args: unknown[];
  onAnswer(answer: never): void;
  onProgress?(progress: never): void;
  rank: number;
  /** The task has outgrown another worker's share of memory, so only the first worker may take it. */
  isLarge?: boolean;
}

/** A session on one worker, and the task that it has. */
interface Lane<Methods> {
  session?: Session<Methods>;
  task?: Task;
  cancel?: Cancel;
}

/** Gives a query's place in the order in which answers are wanted. Queries of one rank keep their order. */
export type RankOf = (method: string, args: unknown[]) => number;

/**
 * Each lane has a session of its own and takes one query at a time, so no answer may depend on an earlier query.
 * Only the first worker has a whole heap. A query that outgrows another is begun again on the first, and so gives the
 * answer that it would give with no pool.
 */
export class Pool<Methods> implements Asker<Methods> {
  private readonly lanes: Lane<Methods>[];
  /** The tasks that no lane has, in order of rank. */
  private waiting: Task[] = [];
  private isClosed = false;

  constructor(
    size: number,
    private readonly openOn: (lane: number, listener: SessionListener) => Session<Methods>,
    private readonly listener: SessionListener,
    private readonly rankOf: RankOf,
  ) {
    this.lanes = Array.from({ length: size }, () => ({}));
  }

  readonly ask: Asker<Methods>['ask'] = (method, args, onAnswer, onProgress) => {
    const task: Task = { method, args, onAnswer, onProgress, rank: this.rankOf(method, args) };
    this.enqueue(task);
    this.resume();
    return () => {
      this.waiting = this.waiting.filter((other) => other !== task);
      const lane = this.lanes.find((one) => one.task === task);
      if (!lane) return;
      this.vacate(lane);
      // The caller may be about to cancel the next task too.
      queueMicrotask(() => this.resume());
    };
  };

  /** Gives each free lane the first task that it may take. */
  resume(): void {
    if (this.isClosed) return;
    const first = this.lanes[0] as Lane<Methods>;
    const large = this.waiting.find(({ isLarge }) => isLarge);
    // A large task must not wait for a later one, which may take hours.
    if (large && first.task && large.rank < first.task.rank) this.takeBack(first);
    for (const [index, lane] of this.lanes.entries()) {
      const task = this.waiting.find(({ isLarge }) => !isLarge || !index);
      if (task && !lane.task) this.start(task, lane, index);
    }
  }

  /** Stops all work and gives its memory back. The unanswered queries begin again at the next `ask` or `resume`. */
  release(): void {
    for (const lane of this.lanes) this.closeLane(lane);
  }

  close(): void {
    this.isClosed = true;
    this.release();
    this.waiting = [];
  }

  private enqueue(task: Task): void {
    this.waiting.push(task);
    this.waiting.sort((a, b) => a.rank - b.rank);
  }

  private start(task: Task, lane: Lane<Methods>, index: number): void {
    this.waiting.splice(this.waiting.indexOf(task), 1);
    lane.task = task;
    lane.session ??= this.openOn(index, { onFailure: (error) => this.recoverFrom(error, lane) });
    const onAnswer = (answer: unknown) => {
      lane.task = undefined;
      this.resume();
      task.onAnswer(answer as never);
    };
    lane.cancel = lane.session.ask(task.method as never, task.args as never, onAnswer, task.onProgress as never);
  }

  private vacate(lane: Lane<Methods>): void {
    lane.cancel?.();
    lane.task = lane.cancel = undefined;
  }

  private takeBack(lane: Lane<Methods>): void {
    if (lane.task) this.enqueue(lane.task);
    this.vacate(lane);
  }

  private closeLane(lane: Lane<Methods>): void {
    this.takeBack(lane);
    lane.session?.close();
    lane.session = undefined;
  }

  private recoverFrom(error: Error, lane: Lane<Methods>): void {
    if (!(error instanceof Outgrown)) {
      this.close();
      this.listener.onFailure(error);
      return;
    }
    if (lane.task) lane.task.isLarge = true;
    this.closeLane(lane);
    this.resume();
  }
}

/**
 * Makes a type of session into one whose queries run on the pool. Where queries are short, a worker would idle while the
 * page draws a frame, so each worker may be given more than one lane.
 */
export const pooled = <Question, Methods>(
  type: WorkerSessionType<Question, Methods>,
  rankOf: RankOf,
  lanesEach = 1,
): PoolType<Question, Methods> => ({
  open(question, listener) {
    const workers = poolSize();
    return new Pool(lanesEach * workers, (lane, own) => type.openOn(lane % workers, question, own), listener, rankOf);
  },
});
