import type { AnswerOf, ArgsOf } from '../engine/session.ts';
import { isOnShow } from '../settings/bookmark.ts';
import { SettingError } from '../settings/errors.ts';
import type { PropertyValue, Values } from '../settings/setting-texts.ts';
import { textOf } from '../settings/text.ts';
import { isSameCamera } from '../view/camera.ts';
import { type QueryCache, withoutJobs } from './answers.ts';
import { advanceCamera, cameraOnShow } from './camera.ts';
import { FrameSource } from './frame-source.ts';
import type { Destination, FigureKind, FigureReading, FigureState, Frame, KindTypes, Next, Update } from './model.ts';
import { advancePlayhead, isPlaying } from './playback.ts';
import { allValues, author, dropWrongText, initialState } from './settings.ts';
import { advanceTransition, finishTransition, startTransition } from './transition.ts';

export interface FigureListener {
  /** Something on show may have changed. Many changes in a row give one call. */
  onUpdate?(): void;
  /** A setting has been given this text, by anyone. */
  onText?(name: string, text: string | null): void;
  /** The reader has changed a setting. */
  onEdit?(change: { setting: string; value: PropertyValue }): void;
  /** A tap or a drag did nothing, because a setting is wrong. */
  onRefusal?(): void;
}

/** What the stills of one export share. It begins as an empty object, and only `Figure.still` looks inside. */
export interface StillSeries<K extends KindTypes = KindTypes> {
  branch?: { of: unknown; cache: QueryCache<K['session']>; state: FigureState<K> };
  resume?(): void;
}

export interface FigureOptions {
  /** Whether the reader has a form in which to mend a wrong setting. With no form, a tap discards the wrong text. */
  hasForm?: boolean;
}

/**
 * One figure of any kind: it holds the state, and keeps the engine and its listeners in step with it. Reading a figure
 * changes nothing. `update` replaces the state, and `flush`, which follows in a microtask, does all that the state
 * calls for.
 */
export class Figure<K extends KindTypes = KindTypes> implements FigureReading<K> {
  private committed: FigureState<K>;
  /**
   * What the author has set since the last update, with the state that it leads to once that has been read. It is taken
   * up as one change, so the order of an element's attributes does not matter.
   */
  private pending?: { values: Values; state?: FigureState<K> } = { values: {} };
  private readonly source = new FrameSource<K>({
    onAnswer: () => this.schedule(),
    onCrowded: () => this.releaseMemory(),
  });
  private readonly listeners = new Set<FigureListener>();
  private onTransitionEnd?: () => void;
  private isOnScreen = true;
  private stillsUnderWay = 0;
  private isScheduled = false;

  constructor(
    readonly kind: FigureKind<K>,
    private readonly options: FigureOptions = {},
  ) {
    this.committed = initialState(kind);
  }

  get state(): FigureState<K> {
    const { pending, committed } = this;
    if (!pending) return committed;
    pending.state ??= author(committed, pending.values);
    return pending.state;
  }

  get frame(): Frame<K> {
    return this.source.frameOf(this.state);
  }

  get errors(): Error[] {
    const { errors } = this.state.texts;
    const fault = this.frame.refusal ?? this.source.failureOf(this.state) ?? this.state.stepError;
    return errors.length || !fault ? errors : [fault];
  }

  /** A figure asks the engine nothing until it is woken. */
  get isAwake(): boolean {
    return this.source.isAwake;
  }

  /** Whether the figure is still waiting for the engine. */
  get isBusy(): boolean {
    return this.source.needsOf(this.state).length > 0;
  }

  /** Whether the picture is all there. */
  get isComplete(): boolean {
    return this.frame.phase === 'answered' && !withoutJobs(this.source.needsOf(this.state)).length;
  }

  /** Adds a listener, and gives a function that removes it. */
  listen(listener: FigureListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * With `blocking` the figure starts afresh on this thread, for a caller that cannot wait and calls `flush` itself.
   */
  wake(blocking = false): void {
    if (this.isAwake && !blocking) return;
    this.source.restart(blocking ? 'blocking' : 'awake');
    this.schedule();
  }

  sleep(): void {
    this.update(finishTransition);
    this.source.restart('asleep');
    this.schedule();
  }

  /** Off screen, a figure gives the engine's memory back as soon as it has its answers. */
  setOnScreen(isOnScreen: boolean): void {
    if (isOnScreen === this.isOnScreen) return;
    this.isOnScreen = isOnScreen;
    if (isOnScreen) return;
    this.update(finishTransition);
    this.schedule();
  }

  /** Sets settings for the author. A text is kept as it was given, and a natural value is written in its clean form. */
  set(given: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(given)) {
      let text = value === null || value === undefined ? null : textOf(value);
      const values = this.pending?.values;
      if (text !== null && typeof value === 'object') {
        text = String(this.committed.texts.with({ ...values, [name]: text }).clean(name) ?? '');
      }
      this.pending = { values: { ...values, [name]: text } };
      for (const listener of this.listeners) listener.onText?.(name, text);
    }
    this.schedule();
  }

  /** Returns to what the author set, for a script. Unlike the reader's own reset, that fires no edit. */
  reset(): void {
    this.commit({ ...this.state, local: this.kind.local });
    this.set(allValues(this.kind, this.state.authored));
  }

  /**
   * Replaces the state by what `update` makes of it. Any setting that this changes is reported as the reader's edit.
   */
  update<Args extends unknown[]>(
    update: (state: FigureState<K>, ...args: Args) => Next<K>,
    ...args: Args
  ): void | Promise<void> {
    const before = this.commit(this.state);
    const next = update(before, ...args);
    if (next instanceof Promise) return next.then((later) => this.update(later, this));
    this.commit(next);
    if (next.texts !== before.texts) this.reportEdits(before.texts, next.texts);
  }

  /**
   * Runs a tap or a drag. While a setting is wrong, the gesture is refused, or first restores the last valid settings.
   */
  gesture<Args extends unknown[]>(update: Update<K, Args>, ...args: Args): void {
    const wrong = this.errors.find((error) => error instanceof SettingError);
    if (!this.isAwake) return;
    if (!wrong) {
      void this.update(update, this, ...args);
    } else if (this.options.hasForm) {
      for (const listener of this.listeners) listener.onRefusal?.();
    } else {
      this.update(dropWrongText, wrong.setting);
      this.gesture(update, ...args);
    }
  }

  /**
   * Starts a transition, and resolves when it arrives or is interrupted. The figure jumps to the destination if it is
   * off screen or the reader prefers reduced motion.
   */
  animateTo(destination: Destination): Promise<void> {
    this.update(startTransition, destination);
    const ended = new Promise<void>((resolve) => {
      this.onTransitionEnd = resolve;
    });
    if (destination.seconds === 0 || !this.isOnScreen || this.state.prefersStillness) this.update(finishTransition);
    return ended;
  }

  /** Lets some time pass. Says whether the playhead or the camera is still moving. */
  tick(seconds: number): boolean {
    // Each step reads the frame that the last one led to.
    this.update(advancePlayhead, this.frame, seconds);
    if (this.state.transition) this.update(advanceTransition, this, this.state.glide ?? cameraOnShow(this), seconds);
    this.update(advanceCamera, this.frame, seconds);
    const { state, frame } = this;
    const isGliding = !!state.glide && !isSameCamera(state.glide, cameraOnShow(this));
    return isPlaying(state, frame) || !!state.transition?.course || isGliding;
  }

  /** Does what the state calls for: applies the frame's follow-up, and asks the engine for what the frame lacks. */
  flush(): void {
    this.commit(this.state);
    const { followUp } = this.frame;
    if (followUp) this.update(followUp, this);
    if (this.frame.phase === 'outdated') this.source.restart();
    this.source.fetch(this.state);
    if (!this.isOnScreen) this.releaseMemory();
  }

  ask<Name extends keyof K['session'] & string>(
    method: Name,
    ...args: ArgsOf<K['session'][Name]>
  ): Promise<AnswerOf<K['session'][Name]>> {
    const cache = this.source.cacheOf(this.commit(this.state));
    return new Promise((resolve) => cache?.session.ask(method, args, resolve));
  }

  /**
   * The frame of this state with `changes`, once the engine has sent all of it. It is fetched apart from the frame on
   * show, for an export. If the question changes on the way, it starts again with the new one. Stills that are given one
   * `series`, one after another, share their answers and show the same instant.
   */
  async still(changes: Partial<FigureState<K>>, signal?: AbortSignal, series: StillSeries<K> = {}): Promise<Frame<K>> {
    const stopListening = this.listen({ onUpdate: () => series.resume?.() });
    this.stillsUnderWay++;
    try {
      for (;;) {
        signal?.throwIfAborted();
        this.wake();
        const [error] = this.errors;
        if (error) throw error;
        const cache = this.source.cacheOf(this.commit(this.state));
        if (series.branch?.of !== cache) series.branch = undefined;
        // An export does not wait for a long run, and shows the moves that have been made so far.
        if (cache && (this.frame.phase === 'answered' || this.frame.work?.isCostly)) {
          const state = { ...this.state, glide: undefined, hovered: undefined, cursor: undefined };
          // The still's answers come straight here: a film has thousands, and the screen must not be redrawn for each.
          series.branch ??= { of: cache, cache: cache.branch(() => queueMicrotask(() => series.resume?.())), state };
        }
        const { branch } = series;
        const frame = branch && wholeFrame({ ...branch.state, ...changes }, branch.cache);
        if (frame) return frame;
        await new Promise<void>((resolve) => {
          series.resume = resolve;
        });
      }
    } finally {
      stopListening();
      this.stillsUnderWay--;
      if (!this.isOnScreen) this.schedule();
    }
  }

  private commit(state: FigureState<K>): FigureState<K> {
    const last = this.committed;
    this.committed = state;
    this.pending = undefined;
    if (state.transition?.destination !== last.transition?.destination) this.onTransitionEnd?.();
    if (state !== last) this.schedule();
    return state;
  }

  /** Playing and panning do not count as edits, so the settings that they change fire no event. */
  private reportEdits(before: FigureState['texts'], after: FigureState['texts']): void {
    const names = Object.keys(after.schema).filter((name) => before.given(name) !== after.given(name));
    for (const name of names) for (const listener of this.listeners) listener.onText?.(name, after.given(name));
    for (const setting of names.filter((name) => !isOnShow(name) && before.clean(name) !== after.clean(name))) {
      for (const listener of [...this.listeners]) listener.onEdit?.({ setting, value: after.clean(setting) });
    }
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    queueMicrotask(() => {
      this.commit(this.state);
      this.isScheduled = false;
      this.flush();
      for (const listener of [...this.listeners]) listener.onUpdate?.();
    });
  }

  private releaseMemory(): void {
    if (!this.stillsUnderWay && !this.frame.work?.keepsSession) this.source.release();
  }
}

/** Gives a state's frame if `cache` has all its answers, and otherwise asks for them. */
function wholeFrame<K extends KindTypes>(state: FigureState<K>, cache: QueryCache<K['session']>): Frame<K> | undefined {
  const { value, needs } = cache.read((answers) => state.kind.frame(state, answers));
  cache.fetch(withoutJobs(needs));
  return withoutJobs(needs).length ? undefined : value;
}
