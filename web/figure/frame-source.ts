import { EngineLost, type Session } from '../engine/client.ts';
import { ResumableSession } from '../engine/resumable-session.ts';
import type { FigureKind, Frame, KindTypes } from './kind.ts';
import { type Need, QueryCache, withoutJobs } from './query-cache.ts';
import type { FigureState } from './state.ts';

export interface SourceListener {
  onAnswer(): void;
  /** The engine was lost, and is worth another try. */
  onLost(): void;
  /** Other figures need the engine's memory. */
  onCrowded(): void;
}

/** A question that has been put to the engine. */
interface Asked<K extends KindTypes> extends Pick<FigureState<K>, 'settings' | 'local'> {
  cache: QueryCache<K['session']>;
}

interface Made<K extends KindTypes> {
  state: FigureState<K>;
  frame: Frame<K>;
  needs: Need[];
  /** Those of the earlier question, whose picture is on show. */
  earlierNeeds: Need[];
}

/** Makes a figure's frames, and keeps the session that feeds them. */
export class FrameSource<K extends KindTypes> {
  /** What stopped the engine. */
  failure?: Error;
  private cache = this.cacheOn(undefined);
  /** Its picture stays until the engine has accepted the question that replaces it. */
  private earlier?: Asked<K>;
  private made?: Made<K>;
  private wasLost = false;

  constructor(
    private readonly kind: FigureKind<K>,
    private readonly listener: SourceListener,
  ) {}

  get session(): Session<K['session']> | undefined {
    return this.cache.session;
  }

  /** `last` is the state under the question that this one replaces. With `blocking`, it runs on this thread. */
  open(settings: K['settings'], last: FigureState<K>, blocking?: boolean): void {
    if (this.session && !this.earlier && !this.failure) this.earlier = { ...last, cache: this.cache };
    else this.session?.close();
    const onFailure = (error: Error) => session === this.session && this.fail(error);
    const { sessions, foundation } = this.kind;
    const reopen = () => sessions.open(settings, onFailure);
    const session: Session<K['session']> = new ResumableSession(
      sessions.open(settings, onFailure, blocking),
      reopen,
      foundation,
    );
    session.onCrowded = () => this.listener.onCrowded();
    this.use(session);
  }

  /** Gives the engine's memory back, and keeps its answers. */
  release(): void {
    for (const { session } of [this.cache, this.earlier?.cache ?? this.cache]) {
      if (session instanceof ResumableSession) session.release();
    }
  }

  close(): void {
    this.session?.close();
    this.dropEarlier();
    this.use(undefined);
  }

  /** Allows one more try at a lost engine. */
  forgiveLoss(): void {
    this.wasLost = false;
  }

  frameOf(state: FigureState<K>): Frame<K> {
    return this.make(state).frame;
  }

  /** What the frame looked for and did not find. */
  needsOf(state: FigureState<K>): Need[] {
    return this.make(state).needs;
  }

  /** Asks for what the frame lacks. */
  fetch(state: FigureState<K>): void {
    const { frame, needs, earlierNeeds } = this.make(state);
    this.cache.fetch(needs);
    this.earlier?.cache.fetch(withoutJobs(earlierNeeds));
    if (hasPicture(frame)) this.dropEarlier();
  }

  /** Gives a function that fetches the frame of `state` apart from the one on show, and returns it once it is whole. */
  branch(state: FigureState<K>, onAnswer: () => void): () => Frame<K> | undefined {
    const cache = this.cache.branch(onAnswer);
    return () => {
      const { value, needs } = cache.read((answers) => this.kind.frame(state, answers));
      cache.fetch(withoutJobs(needs));
      return withoutJobs(needs).length ? undefined : value;
    };
  }

  private make(state: FigureState<K>): Made<K> {
    if (this.made?.state === state) return this.made;
    const { value: frame, needs } = this.cache.read((answers) => this.kind.frame(state, answers));
    this.made = { state, frame, needs, earlierNeeds: [] };
    if (this.earlier && !hasPicture(frame)) {
      const { settings, local, cache } = this.earlier;
      const earlier = cache.read((answers) => this.kind.frame({ ...state, settings, local }, answers));
      this.made = { state, frame: { ...frame, picture: earlier.value.picture }, needs, earlierNeeds: earlier.needs };
    }
    return this.made;
  }

  private use(session: Session<K['session']> | undefined): void {
    this.cache = this.cacheOn(session);
    this.made = this.failure = undefined;
  }

  private cacheOn(session: Session<K['session']> | undefined): QueryCache<K['session']> {
    return new QueryCache(session, () => {
      this.made = undefined;
      this.listener.onAnswer();
    });
  }

  private dropEarlier(): void {
    this.earlier?.cache.session?.close();
    this.earlier = undefined;
  }

  /** A lost engine gets one more try: if this question is what stops it, it would do so for ever. */
  private fail(error: Error): void {
    const triesAgain = error instanceof EngineLost && !this.wasLost;
    this.failure = error;
    this.wasLost = true;
    if (triesAgain) this.listener.onLost();
    else this.listener.onAnswer();
  }
}

/** Whether its picture is its own question's. */
export const hasPicture = ({ phase }: Frame): boolean => phase === 'working' || phase === 'answered';
