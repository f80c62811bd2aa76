import type { AnswerOf, ArgsOf, Cancel, ProgressOf, Session } from '../engine/client.ts';

export interface QueryOptions {
  /** Tells apart two uses of one method. */
  slot?: string;
  /** A new version is asked again, though its arguments are the same. */
  version?: number;
  /** Takes what there is, and asks for nothing. */
  isIdle?: boolean;
}

export interface JobState<Answer, Progress> {
  /** Whether `answer` is for these arguments, rather than earlier ones. */
  isDone: boolean;
  answer?: Answer;
  /** Only if it came after `answer`. */
  progress?: Progress;
}

/** What the engine has said so far, as a frame reads it. */
export interface Answers<Methods> {
  /** False while the figure is asleep, and so has asked nothing. */
  isOpen: boolean;
  /** The last answer of a method, with the arguments that it was for: better an old picture than none. */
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
  /** For long work, which reports progress, is cancelled when its arguments change, and holds up no export. */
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
  /** What `answer` is for. */
  answered?: Need;
  answer?: unknown;
  progress?: unknown;
  pending?: { key: string; cancel: Cancel };
}

const keyOf = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? String(part) : part));

/** The answers of one session. Reading them and fetching more are separate steps, so that frames stay pure. */
export class QueryCache<Methods> {
  constructor(
    readonly session: Session<Methods> | undefined,
    private readonly onAnswer: () => void,
    private readonly slots = new Map<string, Slot>(),
  ) {}

  /** Runs `read` over what is known, and lists what it missed. */
  read<Value>(read: (answers: Answers<Methods>) => Value): { value: Value; needs: Need[] } {
    const needs: Need[] = [];
    const look = (method: string, args: unknown[], options: QueryOptions = {}, isJob = false) => {
      const need = { slot: `${method} ${options.slot}`, key: keyOf([args, options.version]), method, args, isJob };
      const { answered, answer, progress, pending } = this.slots.get(need.slot) ?? {};
      const isDone = answered?.key === need.key && !(isJob && pending);
      if (!isDone && !options.isIdle) needs.push(need);
      return { answered, answer: answer as never, progress: progress as never, isDone };
    };
    const value = read({
      isOpen: !!this.session,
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

  /** A slot has one query under way at most, so a fast pan neither floods the engine nor starves of answers. */
  fetch(needs: Need[]): void {
    for (const need of needs) {
      const slot = this.slots.get(need.slot) ?? {};
      if (!this.session || (slot.pending && (!need.isJob || slot.pending.key === need.key))) continue;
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
      slot.pending = { key: need.key, cancel };
      this.slots.set(need.slot, slot);
    }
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
