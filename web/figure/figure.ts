import type { AnswerOf, ArgsOf } from '../engine/client.ts';
import type { Camera } from '../settings/display.ts';
import { differences, namesWith } from '../settings/roles.ts';
import { contains, type Square } from '../settings/square.ts';
import { textOf } from '../settings/text.ts';
import { glideTowards, isSameCamera, revealing, type Steering, steered } from '../view/camera.ts';
import { perAxis, within } from '../view/geometry.ts';
import type { Size } from '../view/viewport.ts';
import { FrameSource } from './frame-source.ts';
import type { FigureHandle, FigureListener, LookOptions, Values } from './handle.ts';
import type { Change, FigureKind, Frame, KindTypes } from './kind.ts';
import { advanced, positionOnShow, started, stoppedAt } from './playhead.ts';
import { withoutJobs } from './query-cache.ts';
import { SettingTexts } from './setting-texts.ts';
import { cameraOf, type FigureState } from './state.ts';

/** One figure of any kind: the record of what is on show, and every action that changes it. */
export class Figure<K extends KindTypes = KindTypes> implements FigureHandle<K> {
  readonly texts: SettingTexts<K['settings']>;
  private record: FigureState<K>;
  private readonly source: FrameSource<K>;
  private readonly listeners = new Set<FigureListener>();
  /** Until then, the record holds the defaults. */
  private hasValidSettings = false;
  private isAwake = false;
  private isScheduled = false;
  /** The camera was reset for a question whose picture has yet to come. */
  private jumpsOnArrival = false;

  constructor(
    readonly kind: FigureKind<K>,
    private readonly prefersStillness: () => boolean = () => false,
  ) {
    this.texts = new SettingTexts(kind.schema);
    this.source = new FrameSource(kind, { onAnswer: () => this.schedule(), onLost: () => this.restart() });
    this.record = {
      settings: this.texts.read().settings,
      local: kind.local,
      playhead: { position: Infinity, playing: false, speed: 0 },
      camera: null,
      follow: false,
      size: [512, 512],
    };
  }

  get state(): FigureState<K> {
    this.settle();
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

  get camera(): Camera {
    const { home, piece } = this.frame.picture;
    return cameraOf(this.state, home, piece);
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

  listen(listener: FigureListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  wake(): void {
    this.settle();
    if (this.isAwake) return;
    this.isAwake = true;
    this.restart();
  }

  sleep(): void {
    this.isAwake = false;
    this.source.close();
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
    if (!this.source.fetch(this.state)) return;
    if (this.jumpsOnArrival) this.jump();
    this.jumpsOnArrival = false;
  }

  ask<Name extends keyof K['session'] & string>(
    method: Name,
    ...args: ArgsOf<K['session'][Name]>
  ): Promise<AnswerOf<K['session'][Name]>> {
    return new Promise((resolve) => this.source.session?.ask(method, args, resolve));
  }

  async still(changes: Partial<FigureState<K>>, signal?: AbortSignal): Promise<Frame<K>> {
    let branch: { session: unknown; poll(): Frame<K> | undefined } | undefined;
    for (;;) {
      signal?.throwIfAborted();
      this.wake();
      const [error] = this.errors;
      if (error) throw error;
      const { session } = this.source;
      if (branch?.session !== session) branch = undefined;
      // A long walk is taken as far as it has got.
      if (this.frame.phase === 'answered' || this.frame.isCostly) {
        const state = { ...this.state, glide: undefined, hovered: undefined, cursor: undefined, ...changes };
        branch ??= { session, poll: this.source.branch(state) };
      }
      const frame = branch?.poll();
      if (frame) return frame;
      await new Promise<void>((resolve) => {
        const stop = this.listen({ onUpdate: () => resolve(stop()) });
      });
    }
  }

  /** Sets one setting for the author. Text is kept as it was given, and a natural value is written in its clean form. */
  set(name: string, value: unknown): void {
    const isAbsent = value === null || value === undefined;
    this.texts.set(name, isAbsent ? null : textOf(value));
    if (!isAbsent && typeof value === 'object') this.texts.set(name, String(this.texts.clean(name) ?? ''));
    for (const listener of this.listeners) listener.onText?.(name, this.texts.given(name));
    this.schedule();
  }

  load(values: Values): void {
    for (const name of Object.keys(this.kind.schema)) this.set(name, values[name]);
  }

  edit(values: Values, { keepsCamera } = { keepsCamera: false }): void {
    this.settle();
    const { texts } = this;
    const places: string[] = namesWith(this.kind.schema, 'place');
    const names = Object.keys(values).filter((name) => !places.includes(name));
    const before = names.map((name) => texts.clean(name));
    for (const [name, text] of Object.entries(values)) this.set(name, text);
    for (const name of names.filter((one) => texts.isDefault(one))) this.set(name, null);
    const changes = names
      .map((setting) => ({ setting, value: texts.clean(setting) }))
      .filter(({ value }, index) => value !== before[index]);
    this.settle({ keepsCamera });
    for (const change of changes) for (const listener of [...this.listeners]) listener.onEdit?.(change);
  }

  setLocal(changes: Partial<K['local']>): void {
    this.change({ local: { ...this.state.local, ...changes } });
  }

  seek(position: number): void {
    this.change({ playhead: stoppedAt(this.state.playhead, position) });
  }

  play(): void {
    if (this.state.isCloseUp) this.look(null);
    this.change({ playhead: started(this.state.playhead, this.frame.picture.animation?.length) });
  }

  pause(): void {
    this.seek(Math.floor(this.state.playhead.position));
  }

  animate(): void {
    if (this.prefersStillness()) this.seek(Infinity);
    else this.play();
  }

  setSpeed(speed: number): void {
    this.change({ playhead: { ...this.state.playhead, speed } });
  }

  /** Lets some time pass. Says whether the playhead or the camera is still moving. */
  tick(seconds: number): boolean {
    const { playhead } = this.state;
    const { animation } = this.frame.picture;
    const plays = playhead.playing && !!animation?.speed;
    if (plays) this.change({ playhead: advanced(playhead, seconds, animation) });
    const { camera } = this;
    const { glide = camera } = this.state;
    const next = this.prefersStillness() ? camera : glideTowards(glide, camera, seconds);
    this.record = { ...this.record, glide: next };
    if (!isSameCamera(next, glide)) this.schedule();
    return plays || next !== camera;
  }

  look(camera: Camera | null, { follow = false, isCloseUp }: LookOptions = {}): void {
    this.change({ camera, follow, isCloseUp });
  }

  /** Skips any glide. */
  jump(): void {
    this.change({ glide: undefined });
  }

  steer(steering: Steering): void {
    const isDragged = steering.drag?.some(Boolean);
    const camera = steered(this.camera, this.state.size, this.frame.picture, steering);
    this.look(camera, { follow: this.state.follow && !isDragged });
  }

  resize(size: Size): void {
    this.change({ size, glide: undefined });
  }

  /** With no square, the pointer has left. */
  hover(square?: Square): void {
    const hovered = square && contains(this.frame.picture.board, square) ? square : undefined;
    if (String(hovered) !== String(this.state.hovered)) this.change({ hovered });
  }

  /** Shows the keyboard's cursor, and moves it, with the camera if need be. */
  moveCursor(step?: Square): Square {
    const { origin, picture } = this.frame;
    const from = this.state.cursor ?? origin;
    const moved = perAxis((axis) => Math.round(from[axis]) + (step?.[axis] ?? 0));
    const cursor = within(moved, picture.board, 0);
    this.change({ cursor, hovered: cursor });
    const steering = step && revealing(this.camera, this.state.size, cursor);
    if (steering) this.steer(steering);
    return cursor;
  }

  hideCursor(): void {
    if (this.state.cursor) this.change({ cursor: undefined, hovered: undefined });
  }

  tap(square: Square): void {
    const { frame } = this;
    if (this.source.session && contains(frame.picture.board, square)) frame.tap?.(this, square);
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

  /** Takes up the settings that have been set, once they are all valid. Their roles say what is reset. */
  private settle(edit?: { keepsCamera: boolean }): void {
    const touched = this.texts.takeTouched();
    if (!touched) return;
    const { schema } = this.kind;
    const last = this.record;
    const { settings } = this.texts.read();
    const isFirst = !this.hasValidSettings;
    const changed = differences(schema, last.settings, settings, 'question', 'limit', 'picture');
    const asked = changed.filter((name) => schema[name].role === 'question');
    const reframes = !edit?.keepsCamera && asked.some((name) => !schema[name].keepsCamera?.(settings));
    const isNewSession = isFirst || asked.length > 0 || !!this.source.failure;
    this.hasValidSettings = true;
    this.record = { ...last, settings };

    // The texts say where the figure opened, which a reader has since left: their edit drops what it resets.
    const opening = <Name extends 'view' | 'move'>(name: Name) => {
      if (!edit || touched.has(name)) return settings[name];
      if (this.texts.given(name) !== null) this.set(name, null);
      this.texts.takeTouched();
      return null;
    };
    if (isFirst || reframes || touched.has('view')) {
      this.change({ camera: opening('view'), follow: false, isCloseUp: false, glide: undefined });
      this.jumpsOnArrival = isNewSession;
    }
    // A film that was started before the first question still plays.
    if (isFirst ? !last.playhead.playing : changed.length || touched.has('move'))
      this.seek(opening('move') ?? Infinity);
    if (touched.has('move') && !this.record.camera) this.jump();

    this.source.forgiveLoss();
    if (isNewSession && this.isAwake) this.source.open(settings, last);
    this.notifyKind({ changed, isNewSession, byReader: !!edit });
  }

  private restart(blocking?: boolean): void {
    if (!this.hasValidSettings) return;
    this.source.open(this.record.settings, this.record, blocking);
    this.notifyKind({ changed: [], isNewSession: true, byReader: false });
  }

  private notifyKind(change: Change): void {
    this.kind.onChange?.(this, change);
    this.schedule();
  }
}
