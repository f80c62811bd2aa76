import type { AnswerOf, ArgsOf, Session, SessionType } from '../engine/client.ts';

export interface InquiryListener {
  changed(): void;
  failed(error: Error): void;
}

interface Slot {
  key?: string;
  busy?: boolean;
  known?: [answer: never, args: never];
}

/** A session that a figure can read while it draws: it gives what it knows, and asks for what is missing. */
export class Inquiry<Question, Methods> {
  readonly session: Session<Methods>;
  private readonly slots = new Map<string, Slot>();

  constructor(
    blocking: boolean,
    type: SessionType<Question, Methods>,
    request: Question,
    private readonly listener: InquiryListener,
  ) {
    this.session = type.open(request, (error) => listener.failed(error), blocking);
  }

  get isBusy(): boolean {
    return [...this.slots.values()].some((slot) => slot.busy);
  }

  /**
   * The last answer in a slot, with the arguments that it was for. A slot has one question under way at most, so a
   * fast pan neither floods the engine nor starves of answers. A new `version` asks again.
   */
  latest<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    slotName = '',
    version = 0,
  ): [answer: AnswerOf<Methods[Name]>, args: ArgsOf<Methods[Name]>] | [] {
    const slot = this.slots.get(method + slotName) ?? {};
    const key = JSON.stringify([args, version]);
    this.slots.set(method + slotName, slot);
    if (!slot.busy && slot.key !== key) {
      slot.busy = true;
      this.session.ask(method, args, (answer) => {
        Object.assign(slot, { key, busy: false, known: [answer, args] });
        this.listener.changed();
      });
    }
    return slot.known ?? [];
  }

  /** As `latest`, but gives nothing that was for other arguments. */
  current<Name extends keyof Methods & string>(
    method: Name,
    args: ArgsOf<Methods[Name]>,
    slotName?: string,
    version?: number,
  ): AnswerOf<Methods[Name]> | undefined {
    const [answer, answered] = this.latest(method, args, slotName, version);
    return JSON.stringify(answered) === JSON.stringify(args) ? answer : undefined;
  }
}
