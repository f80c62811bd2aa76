/** To the host. A session's first question is `open`, whose arguments are its kind and its request. */
export type Command =
  | { type: 'ask'; id: number; session: number; method: string; args: unknown[] }
  | { type: 'cancel'; id: number }
  | { type: 'close'; session: number }
  | { type: 'ping' };

/** From the host. After `crash` it says nothing more. */
export type Reply =
  | { type: 'answer' | 'progress'; id: number; value: unknown }
  | { type: 'crash'; message: string /** Trying again would not help. */; final?: boolean }
  | { type: 'pong'; busy: boolean };

/** Yields after each slice of work, with a way to describe its progress if it has one. */
export type Job<Answer, Progress = never> = Generator<(() => Progress) | undefined, Answer, void>;

export interface Host {
  receive(command: Command): void;
  /** Works without yielding until nothing is left or the clock passes `deadline`. */
  drain(deadline: number): void;
}

export type Send = (reply: Reply, transfer?: Transferable[]) => void;
export type StartHost = (wasmBinary: Uint8Array, send: Send) => Host;
