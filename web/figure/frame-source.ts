import type { SessionListener } from '../engine/session.ts';
import { type Answers, type Need, QueryCache, readNothing, withoutJobs } from './answers.ts';
import { type FigureState, type Frame, hasPicture, type KindTypes } from './model.ts';

export interface SourceListener {
  /** The engine has answered, reported or failed. */
  onAnswer(): void;
  /** Other figures need the engine's memory. */
  onCrowded(): void;
}

/** A question that has been put to the engine. */
interface Asked<K extends KindTypes> {
  /** The last state whose answers were fetched. */
  state: FigureState<K>;
  cache: QueryCache<K['session']>;
  failure?: Error;
}

/** A frame, with the queries whose answers it looked for and did not find. */
interface MadeFrame<K extends KindTypes> {
  state: FigureState<K>;
  frame: Frame<K>;
  needs: Need[];
  /** The needs of the earlier question, while its picture is on show. */
  earlierNeeds: Need[];
}

/** Makes a figure's frames from the engine's answers. Only `fetch` and `cacheOf` open a session or ask it anything. */
export class FrameSource<K extends KindTypes> {
  /** While asleep, the source asks the engine nothing. While blocking, it runs its sessions on this thread. */
  private mode: 'asleep' | 'awake' | 'blocking' = 'asleep';
  private asked?: Asked<K>;
  /** The earlier question's picture stays until the engine has accepted the one that replaces it. */
  private earlier?: Asked<K>;
  private made?: MadeFrame<K>;

  constructor(private readonly listener: SourceListener) {}

  get isAwake(): boolean {
    return this.mode !== 'asleep';
  }

  /**
   * Drops the question's session, so that the next fetch starts afresh. The old picture stays on show meanwhile, unless
   * `mode` is `asleep`.
   */
  restart(mode: typeof this.mode = 'awake'): void {
    const { asked } = this;
    if (asked && !this.earlier && !asked.failure) this.earlier = asked;
    else asked?.cache.session.close();
    if (mode === 'asleep') this.dropEarlier();
    this.mode = mode;
    this.asked = this.made = undefined;
  }

  /** Gives the engine's memory back, and keeps its answers. */
  release(): void {
    for (const asked of [this.asked, this.earlier]) asked?.cache.session.release();
  }

  frameOf(state: FigureState<K>): Frame<K> {
    return this.make(state).frame;
  }

  /** The queries that the frame is waiting for. */
  needsOf(state: FigureState<K>): Need[] {
    return this.isAsking(state) && !this.failureOf(state) ? this.make(state).needs : [];
  }

  /** What stopped the engine. */
  failureOf(state: FigureState<K>): Error | undefined {
    return this.askedIn(state)?.failure;
  }

  /** The answers to the state's question. Its session is opened if need be. */
  cacheOf(state: FigureState<K>): QueryCache<K['session']> | undefined {
    if (this.isAsking(state) && !this.askedIn(state)) this.open(state);
    return this.asked?.cache;
  }

  /** Asks for what the state's frame lacks. */
  fetch(state: FigureState<K>): void {
    const cache = this.cacheOf(state);
    const { frame, needs, earlierNeeds } = this.make(state);
    if (this.asked) this.asked.state = state;
    cache?.fetch(needs);
    this.earlier?.cache.fetch(withoutJobs(earlierNeeds));
    if (hasPicture(frame)) this.dropEarlier();
  }

  private isAsking(state: FigureState<K>): boolean {
    return this.isAwake && state.question > 0;
  }

  /** A question that failed is asked again once any setting changes. */
  private askedIn(state: FigureState<K>): Asked<K> | undefined {
    const { asked } = this;
    if (asked?.state.question !== state.question) return undefined;
    return asked.failure && asked.state.settings !== state.settings ? undefined : asked;
  }

  private open(state: FigureState<K>): void {
    const isBlocking = this.mode === 'blocking';
    const onAnswer = () => {
      this.made = undefined;
      this.listener.onAnswer();
    };
    const listener: SessionListener = {
      onFailure(error) {
        asked.failure = error;
        onAnswer();
      },
      onLoss: () => asked.cache.forgetUnfinished(),
      onCrowded: () => this.listener.onCrowded(),
    };
    const session = state.kind.sessions.open(state.settings, listener, isBlocking);
    const asked: Asked<K> = { state, cache: new QueryCache(session, onAnswer) };
    this.restart();
    this.asked = asked;
  }

  private make(state: FigureState<K>): MadeFrame<K> {
    if (this.made?.state === state) return this.made;
    const asked = this.askedIn(state);
    const frameIn = (of: FigureState<K>) => (answers: Answers<K['session']>) => of.kind.frame(of, answers);
    const { value: frame, needs } = asked
      ? asked.cache.read(frameIn(state))
      : readNothing(frameIn(state), this.isAsking(state));
    this.made = { state, frame, needs, earlierNeeds: [] };

    const earlier = this.earlier ?? (asked || this.asked?.failure ? undefined : this.asked);
    if (earlier && !hasPicture(frame)) {
      const { settings, local } = earlier.state;
      const shown = earlier.cache.read(frameIn({ ...state, settings, local }));
      this.made = { state, frame: { ...frame, picture: shown.value.picture }, needs, earlierNeeds: shown.needs };
    }
    return this.made;
  }

  private dropEarlier(): void {
    this.earlier?.cache.session.close();
    this.earlier = undefined;
  }
}
