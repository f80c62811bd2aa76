import type { AnswerOf, ArgsOf } from '../engine/client.ts';
import type { Camera } from '../settings/bookmark.ts';
import { SettingError } from '../settings/errors.ts';
import type { Steering } from '../view/camera.ts';
import type { Size } from '../view/viewport.ts';
import { CameraWork } from './camera-work.ts';
import type { Destination } from './destination.ts';
import { FrameSource } from './frame-source.ts';
import type { EditOptions, FigureHandle, FigureListener, LookOptions, Values } from './handle.ts';
import type { FigureKind, Frame, KindTypes } from './kind.ts';
import { advanced, positionOnShow, speedOf, started, stoppedAt } from './playhead.ts';
import { withoutJobs } from './query-cache.ts';
import { ReaderInput } from './reader-input.ts';
import { type Rig, rigOf } from './rig.ts';
import { SettingIntake, type Uptake } from './setting-intake.ts';
import type { SettingTexts } from './setting-texts.ts';
import type { FigureState } from './state.ts';
import { fetchStill } from './still.ts';
import { Travel } from './travel.ts';

export interface FigureOptions {
  prefersStillness?(): boolean;
  /** The reader can mend a wrong setting in a form. Without one, their first tap drops it. */
  hasForm?: boolean;
}

/** One figure of any kind: the record of what is on show, and every action that changes it. */
export class Figure<K extends KindTypes = KindTypes> implements FigureHandle<K> {
  readonly texts: SettingTexts<K['settings']>;
  readonly input: ReaderInput<K> = new ReaderInput(
    this,
    (changes) => this.change(changes),
    () => this.readyForGesture(),
  );
  private record: FigureState<K>;
  private readonly intake: SettingIntake<K['settings']>;
  private readonly travel = new Travel(this, (changes) => this.change(changes));
  private readonly cameraWork = new CameraWork(this);
  private readonly source: FrameSource<K>;
  private readonly listeners = new Set<FigureListener>();
  private isAwake = false;
  private isOnScreen = true;
  private stillsUnderWay = 0;
  private isScheduled = false;

  constructor(
    readonly kind: FigureKind<K>,
    private readonly options: FigureOptions = {},
  ) {
    this.intake = new SettingIntake(kind.schema, {
      onText: (name, text) => {
        for (const listener of this.listeners) listener.onText?.(name, text);
        this.schedule();
      },
      onEdit: (change) => {
        for (const listener of [...this.listeners]) listener.onEdit?.(change);
      },
      onUptake: (uptake) => this.takeUp(uptake),
    });
    this.texts = this.intake.texts;
    this.source = new FrameSource(kind, {
      onAnswer: () => this.schedule(),
      onLost: () => this.restart(),
      onCrowded: () => this.releaseMemory(),
    });
    this.record = {
      settings: this.intake.settings,
      local: kind.local,
      playhead: { position: Infinity, playing: false, speed: 0 },
      camera: null,
      cameraFrom: 'settings',
      follow: false,
      size: [512, 512],
      margins: [0, 0],
      colours: kind.colours?.defaults ?? [],
      prefersStillness: !!options.prefersStillness?.(),
    };
  }

  get state(): FigureState<K> {
    this.intake.settle();
    const { settings } = this.intake;
    if (settings !== this.record.settings) this.record = { ...this.record, settings };
    return this.record;
  }

  get frame(): Frame<K> {
    return this.source.frameOf(this.state);
  }

  get errors(): Error[] {
    const fault = this.frame.refusal ?? this.source.failure;
    const { errors } = this.texts.read();
    return errors.length || !fault ? errors : [fault];
  }

  get rig(): Rig {
    return rigOf(this.state, this.frame.picture);
  }

  get camera(): Camera {
    return this.rig.camera;
  }

  get position(): number {
    return positionOnShow(this.state.playhead, this.frame.picture.animation);
  }

  /** Whether the picture is all there. */
  get isComplete(): boolean {
    return this.frame.phase === 'answered' && !withoutJobs(this.source.needsOf(this.state)).length;
  }

  /** Whether the engine has more to say. */
  get isBusy(): boolean {
    return !!this.source.session && !this.source.failure && this.source.needsOf(this.state).length > 0;
  }

  /** Whether the reader has asked something other than the author did. */
  get isEdited(): boolean {
    return this.intake.isEdited;
  }

  listen(listener: FigureListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  wake(): void {
    this.intake.settle();
    if (this.isAwake) return;
    this.isAwake = true;
    this.restart();
  }

  sleep(): void {
    this.arrive();
    this.isAwake = false;
    this.source.close();
    this.schedule();
  }

  /** Off screen, a figure gives the engine's memory back as soon as it has its answers. */
  setOnScreen(isOnScreen: boolean): void {
    if (isOnScreen === this.isOnScreen) return;
    this.isOnScreen = isOnScreen;
    if (isOnScreen) return;
    this.arrive();
    this.schedule();
  }

  /** Starts afresh on this thread, for a caller that cannot wait for a worker and calls `fetch` itself. */
  wakeBlocking(): void {
    this.isAwake = true;
    this.restart(true);
  }

  /** Asks for what the frame lacks. */
  fetch(): void {
    this.frame.followUp?.(this);
    if (this.frame.phase === 'overrun') this.restart();
    this.source.fetch(this.state);
    this.cameraWork.onFetch();
    if (!this.isOnScreen) this.releaseMemory();
  }

  ask<Name extends keyof K['session'] & string>(
    method: Name,
    ...args: ArgsOf<K['session'][Name]>
  ): Promise<AnswerOf<K['session'][Name]>> {
    return new Promise((resolve) => this.source.session?.ask(method, args, resolve));
  }

  async still(changes: Partial<FigureState<K>>, signal?: AbortSignal): Promise<Frame<K>> {
    this.stillsUnderWay++;
    try {
      return await fetchStill(this, this.source, changes, signal);
    } finally {
      this.stillsUnderWay--;
      if (!this.isOnScreen) this.schedule();
    }
  }

  /** Sets one setting for the author, to its text or its natural value. */
  set(name: string, value: unknown): void {
    this.intake.set(name, value);
  }

  load(values: Values): void {
    for (const name of Object.keys(this.kind.schema)) this.set(name, values[name]);
  }

  edit(values: Values, options: EditOptions = {}): void {
    this.intake.edit(values, options);
  }

  /** Returns to what the author set. If the reader asked for that, it is reported as their edit. */
  reset(byReader = false): void {
    const restore = () => {
      this.intake.restore();
      this.change({ local: this.kind.local });
    };
    if (byReader) this.intake.reportingEdits(Object.keys(this.kind.schema), restore);
    else restore();
  }

  setLocal(changes: Partial<K['local']>): void {
    this.change({ local: { ...this.state.local, ...changes } });
  }

  seek(position: number): void {
    this.takeOver('move');
    this.change({ playhead: stoppedAt(this.state.playhead, position) });
  }

  play(): void {
    this.takeOver('move');
    if (this.state.cameraFrom === 'button') this.look(null);
    this.change({ playhead: started(this.state.playhead, this.frame.picture.animation?.length) });
    this.cameraWork.onPlay();
  }

  pause(): void {
    this.seek(this.frame.picture.animation?.onShow ?? Math.floor(this.state.playhead.position));
  }

  animate(): void {
    if (this.options.prefersStillness?.()) this.seek(Infinity);
    else this.play();
  }

  /** For the reader. 0 lets the figure choose. */
  setSpeed(speed: number): void {
    this.edit({ speed: speed ? String(speed) : null });
  }

  /** Resolves on arrival, or when something else takes over. Where nobody would see it move, it jumps. */
  travelTo(destination: Destination): Promise<void> {
    this.intake.settle();
    const trip = this.travel.begin(destination);
    if (destination.seconds === 0 || !this.isOnScreen || this.options.prefersStillness?.()) this.arrive();
    return trip;
  }

  /** Skips the rest of any trip. */
  arrive(): void {
    this.intake.settle();
    this.travel.finish();
  }

  /** Lets some time pass. Says whether the playhead or the camera is still moving. */
  tick(seconds: number): boolean {
    const { playhead } = this.state;
    const { picture, phase } = this.frame;
    const { animation } = picture;
    const plays = playhead.playing && !!animation?.speed && !this.travel.holds('move');
    if (plays) {
      this.cameraWork.checkOpening();
      this.change({ playhead: advanced(playhead, seconds, animation, phase === 'working') });
    }
    const travels = this.travel.tick(seconds);
    if (travels && this.travel.holds('view')) return true;
    const prefersStillness = !!this.options.prefersStillness?.();
    const { glide, hasMoved, hasArrived } = this.cameraWork.glide(seconds, prefersStillness);
    this.record = { ...this.record, glide, prefersStillness };
    if (hasMoved) this.schedule();
    return plays || travels || !hasArrived;
  }

  look(camera: Camera | null, { follow = false, isCloseUp }: LookOptions = {}): void {
    this.takeOver('view');
    this.change({ camera, follow, cameraFrom: isCloseUp ? 'button' : 'reader' });
  }

  /** Skips any glide. */
  jump(): void {
    this.change({ glide: undefined });
  }

  steer(steering: Steering): void {
    this.takeOver('view');
    const { rig } = this;
    const isPanned = !!rig.flat && steering.drag?.some(Boolean);
    this.look(rig.steered(steering), { follow: this.state.follow && !isPanned });
  }

  resize(size: Size): void {
    this.change({ size, glide: undefined });
  }

  setMargins(margins: Size): void {
    if (String(margins) !== String(this.state.margins)) this.change({ margins, glide: undefined });
  }

  setColours(colours: number[]): void {
    if (String(colours) !== String(this.state.colours)) this.change({ colours });
  }

  /** Takes up whether the browser can draw as the kind would like. A sleeping figure does not make it find out. */
  checkGraphics(): void {
    const lack = this.isAwake ? this.kind.graphics?.lack() : undefined;
    if (lack !== this.state.lack) this.change({ lack });
  }

  dismiss(): void {
    this.frame.dismiss?.(this);
  }

  private change(changes: Partial<FigureState<K>>): void {
    this.record = { ...this.state, ...changes };
    this.schedule();
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    queueMicrotask(() => {
      this.isScheduled = false;
      this.fetch();
      for (const listener of [...this.listeners]) listener.onUpdate?.();
    });
  }

  private releaseMemory(): void {
    if (!this.stillsUnderWay && !this.frame.keepsSession) this.source.release();
  }

  /** A trip gives way to whatever else moves the same part. Settings that came before it are taken up first. */
  private takeOver(part: 'move' | 'view'): void {
    this.intake.settle();
    this.travel.yieldTo(part);
  }

  /** A gesture on a picture that is out of date must not pass unseen: it is refused, or brings the figure back. */
  private readyForGesture(): boolean {
    if (!this.isAwake) return false;
    for (;;) {
      const wrong = this.errors.find((error) => error instanceof SettingError);
      if (!wrong) return true;
      if (this.options.hasForm) {
        for (const listener of this.listeners) listener.onRefusal?.();
        return false;
      }
      this.edit({ [wrong.setting]: this.texts.fallbackFor(wrong.setting) });
    }
  }

  private takeUp({
    settings,
    changed,
    isNewQuestion,
    isFirst,
    byReader,
    touched,
    resets,
  }: Uptake<K['settings']>): void {
    const last = this.record;
    const factsBefore = this.source.frameOf(last).facts;
    const isNewSession = isFirst || isNewQuestion || !!this.source.failure;
    this.record = { ...last, settings };

    if (resets('view')) {
      this.travel.yieldTo('view');
      this.change({ camera: settings.view, cameraFrom: 'settings', glide: undefined });
      if (isNewSession) this.cameraWork.onNewQuestion();
    }
    if (resets('view') || resets('follow')) this.change({ follow: settings.follow });
    // A film that was started before the first question still plays.
    if (resets('move') && !(isFirst && last.playhead.playing)) this.seek(settings.move ?? Infinity);
    if (touched.has('move') && !this.record.camera) this.jump();
    const { playhead } = this.record;
    if (resets('speed') && !playhead.isDirected) this.change({ playhead: { ...playhead, speed: speedOf(settings) } });

    this.source.forgiveLoss();
    if (isNewSession && this.isAwake) this.source.open(settings, last);
    this.kind.onChange?.(this, { changed, isNewSession, byReader, factsBefore });
    this.schedule();
  }

  private restart(blocking?: boolean): void {
    if (!this.intake.hasValidSettings) return;
    const factsBefore = this.frame.facts;
    this.source.open(this.record.settings, this.record, blocking);
    this.kind.onChange?.(this, { changed: [], isNewSession: true, byReader: false, factsBefore });
    this.schedule();
  }
}
