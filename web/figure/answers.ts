import type { Cancel } from '../engine/connection.ts';
import { type AnswerOf, type ArgsOf, keyOf, type ProgressOf, type Session } from '../engine/session.ts';

export interface QueryOptions {
  /** The slot tells apart two uses of one method. */
  slot?: string;
  /** A query with a new version is asked again, though its arguments are the same. */
  version?: number;
  /** The frame uses an answer if one is cached, and the engine is never asked. */
  isIdle?: boolean;
}

export interface JobState<Answer, Progress> {
  /** Whether `answer` is for these arguments, rather than earlier ones. */
  isDone: boolean;
  answer?: Answer;
  /** The job's last progress report, if that came after `answer`. */
  progress?: Progress;
}

/** What the engine has said so far, as a frame reads it. */
export interface Answers<Methods> {
  /** This is false while the figure is asleep, and so has asked nothing. */
  isOpen: boolean;
  /** The last answer of a method, with the arguments that it was for. A frame may draw an old answer while it waits. */
  latest<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    options?: QueryOptions,
  ): [answer: AnswerOf<Methods[Name]>, args: ArgsOf<Methods[Name]>] | [];
  /** As `latest`, but gives nothing that was for other arguments. */
  current<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    options?: QueryOptions,
  ): AnswerOf<Methods[Name]> | undefined;
  /** Asks for long work, which reports progress, is cancelled when its arguments change, and holds up no export. */
  job<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
  ): JobState<AnswerOf<Methods[Name]>, ProgressOf<Methods[Name]>>;
}

/** A query whose answer a frame looked for and did not find. */
export interface Need {
  slot: string;
  key: string;
  method: string;
  args: unknown[];
  isJob: boolean;
}

interface Slot {
  /** The query that `answer` answers. */
  answered?: Need;
  answer?: unknown;
  progress?: unknown;
  pending?: Need & { cancel: Cancel };
}

/** A value that was made from some answers, with the queries that it missed. */
export interface Read<Value> {
  value: Value;
  needs: Need[];
}

type Reader<Methods, Value> = (answers: Answers<Methods>) => Value;

function readSlots<Methods, Value>(
  slots: Map<string, Slot>,
  reader: Reader<Methods, Value>,
  isOpen: boolean,
): Read<Value> {
  const needs: Need[] = [];
  const look = (method: string, args: unknown[], options: QueryOptions = {}, isJob = false) => {
    const need = { slot: `${method} ${options.slot}`, key: keyOf([args, options.version]), method, args, isJob };
    const { answered, answer, progress, pending } = slots.get(need.slot) ?? {};
    const isDone = answered?.key === need.key && !(isJob && pending);
    if (!isDone && !options.isIdle) needs.push(need);
    return { answered, answer: answer as never, progress: progress as never, isDone };
  };

  const value = reader({
    isOpen,
    latest(method, args, options) {
      const { answered, answer } = look(method, args, options);
      return answered ? [answer, answered.args as never] : [];
    },
    current(method, args, options) {
      const { answered, answer } = look(method, args, options);
      return keyOf(answered?.args) === keyOf(args) ? answer : undefined;
    },
    job: (method, args) => look(method, args, {}, true),
  });
  return { value, needs };
}

/** Runs `reader` for a question that has no session yet. */
export const readNothing = <Methods, Value>(reader: Reader<Methods, Value>, isOpen: boolean): Read<Value> =>
  readSlots(new Map(), reader, isOpen);

/** The answers of one session. Reading them and fetching more are separate steps, so that frames stay pure. */
export class QueryCache<Methods> {
  constructor(
    readonly session: Session<Methods>,
    private readonly onAnswer: () => void,
    private readonly slots = new Map<string, Slot>(),
  ) {}

  read<Value>(reader: Reader<Methods, Value>): Read<Value> {
    return readSlots(this.slots, reader, true);
  }

  /**
   * Asks the engine for the missing answers. A slot has at most one query under way, and only a job is cancelled for a
   * newer one, so a fast pan does not flood the engine and still gets answers.
   */
  fetch(needs: Need[]): void {
    for (const need of needs) {
      const slot = this.slots.get(need.slot) ?? {};
      if (slot.pending && (!need.isJob || slot.pending.key === need.key)) continue;
      const update = (changes: Slot) => {
        Object.assign(slot, changes);
        this.onAnswer();
      };
      slot.pending?.cancel();
      const cancel = this.session.ask(
        need.method as never,
        need.args as never,
        (answer) => update({ answered: need, answer, progress: undefined, pending: undefined }),
        (progress) => need.isJob && update({ progress }),
      );
      slot.pending = { ...need, cancel };
      this.slots.set(need.slot, slot);
    }
  }

  /** A job starts again when its engine is lost, so its progress is dropped, with the answers that depended on it. */
  forgetUnfinished(): void {
    for (const slot of this.slots.values()) {
      slot.progress = undefined;
      if (slot.pending?.isJob) continue;
      slot.pending?.cancel();
      slot.pending = undefined;
    }
    this.onAnswer();
  }

  /** A copy on the same session, in which another picture can be fetched without upsetting this one. */
  branch(onAnswer: () => void): QueryCache<Methods> {
    const copies = [...this.slots].map(([name, slot]): [string, Slot] => [
      name,
      // A job that is under way goes on in the original; the copy keeps it as far as it has got.
      { ...slot, pending: undefined },
    ]);
    return new QueryCache(this.session, onAnswer, new Map(copies));
  }
}

export const withoutJobs = (needs: Need[]): Need[] => needs.filter(({ isJob }) => !isJob);
/**
 * Remembers a pure function's value for each object that it is given. Frames are made many times a second, from answers
 * that seldom change.
 */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
