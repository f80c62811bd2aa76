import type { AnswerOf, ArgsOf, Engine, Kind, Methods, RequestOf, Session } from '../engine/client.ts';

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
export class Inquiry<K extends Kind> {
  readonly session: Session<K>;
  private readonly slots = new Map<string, Slot>();

  constructor(
    engine: Engine,
    kind: K,
    request: RequestOf<K>,
    private readonly listener: InquiryListener,
  ) {
    this.session = engine.open(kind, request, (error) => listener.failed(error));
  }

  get isBusy(): boolean {
    return [...this.slots.values()].some((slot) => slot.busy);
  }

  /**
   * The last answer in a slot, with the arguments that it was for. A slot has one question under way at most, so a
   * fast pan neither floods the engine nor starves of answers. A new `version` asks again.
   */
  latest<Name extends keyof Methods<K> & string>(
    method: Name,
    args: ArgsOf<Methods<K>[Name]>,
    slotName = '',
    version = 0,
  ): [answer: AnswerOf<Methods<K>[Name]>, args: ArgsOf<Methods<K>[Name]>] | [] {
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
  current<Name extends keyof Methods<K> & string>(
    method: Name,
    args: ArgsOf<Methods<K>[Name]>,
    slotName?: string,
    version?: number,
  ): AnswerOf<Methods<K>[Name]> | undefined {
    const [answer, answered] = this.latest(method, args, slotName, version);
    return JSON.stringify(answered) === JSON.stringify(args) ? answer : undefined;
  }
}
