import type { AnswerOf, ArgsOf } from '../engine/client.ts';
import { SettingError } from '../settings/errors.ts';
import { type Camera, placeSchema } from '../settings/place.ts';
import { namesWith } from '../settings/roles.ts';
import { contains, type Square } from '../settings/square.ts';
import { textOf } from '../settings/text.ts';
import { isSameCamera, revealing, type Steering } from '../view/camera.ts';
import { perAxis, within } from '../view/geometry.ts';
import type { Size } from '../view/viewport.ts';
import { FrameSource } from './frame-source.ts';
import type { EditOptions, FigureHandle, FigureListener, LookOptions, Values } from './handle.ts';
import type { FigureKind, Frame, KindTypes } from './kind.ts';
import { advanced, positionOnShow, started, stoppedAt } from './playhead.ts';
import { withoutJobs } from './query-cache.ts';
import { consequencesOf } from './resets.ts';
import { type Rig, rigOf } from './rig.ts';
import { SettingTexts } from './setting-texts.ts';
import type { FigureState } from './state.ts';
import { fetchStill } from './still.ts';

export interface FigureOptions {
  prefersStillness?(): boolean;
  /** The reader can mend a wrong setting in a form. Without one, their first tap drops it. */
  hasForm?: boolean;
}

/** One figure of any kind: the record of what is on show, and every action that changes it. */
export class Figure<K extends KindTypes = KindTypes> implements FigureHandle<K> {
  readonly texts: SettingTexts<K['settings']>;
  private record: FigureState<K>;
  private readonly source: FrameSource<K>;
  private readonly listeners = new Set<FigureListener>();
  /** The texts that the author gave, whatever the reader has done since. */
  private readonly authored = new Map<string, string | null>();
  /** Until then, the record holds the defaults of those that are wrong. */
  private hasValidSettings = false;
  private isAwake = false;
  private isOnScreen = true;
  private stillsUnderWay = 0;
  private isScheduled = false;
  /** The camera was reset for a question whose picture has yet to come. */
  private jumpsOnArrival = false;
  private hadLength = false;
  /** A film has been started, and whether its piece is in sight is not yet known. */
  private checksCamera = false;

  constructor(
    readonly kind: FigureKind<K>,
    private readonly options: FigureOptions = {},
  ) {
    this.texts = new SettingTexts(kind.schema);
    this.source = new FrameSource(kind, {
      onAnswer: () => this.schedule(),
      onLost: () => this.restart(),
      onCrowded: () => this.releaseMemory(),
    });
    this.record = {
      settings: this.texts.read().settings,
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
    const names = namesWith(this.kind.schema, 'question', 'limit');
    return names.some((name) => this.texts.given(name) !== (this.authored.get(name) ?? null));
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

  /** Off screen, a figure gives the engine's memory back as soon as it has its answers. */
  setOnScreen(isOnScreen: boolean): void {
    if (isOnScreen === this.isOnScreen) return;
    this.isOnScreen = isOnScreen;
    if (!isOnScreen) this.schedule();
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
    const hasArrived = this.source.fetch(this.state);
    if (hasArrived && this.jumpsOnArrival) this.jump();
    if (hasArrived) this.jumpsOnArrival = false;
    // Until a film has a length its framing is a guess, and a glide from there would pass over thousands of numbers.
    const hasLength = !!this.frame.picture.animation;
    if (this.kind.isFilm && hasLength && !this.hadLength) this.jump();
    this.hadLength = hasLength;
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

  /** Sets one setting for the author. Text is kept as it was given, and a natural value is written in its clean form. */
  set(name: string, value: unknown): void {
    let text = value === null || value === undefined ? null : textOf(value);
    if (text !== null && typeof value === 'object') {
      this.texts.set(name, text);
      text = String(this.texts.clean(name) ?? '');
    }
    this.authored.set(name, text);
    this.write(name, text);
  }

  load(values: Values): void {
    for (const name of Object.keys(this.kind.schema)) this.set(name, values[name]);
  }

  edit(values: Values, options: EditOptions = {}): void {
    this.reportingEdits(Object.keys(values), () => {
      for (const [name, text] of Object.entries(values)) this.write(name, text, name === options.typed);
      for (const name of Object.keys(values).filter((one) => this.texts.isDefault(one))) this.write(name, null);
      this.settle(options);
    });
  }

  /** Returns to what the author set. If the reader asked for that, it is reported as their edit. */
  reset(byReader = false): void {
    const names = Object.keys(this.kind.schema);
    const restore = () => {
      for (const name of names) this.write(name, this.authored.get(name) ?? null);
      this.change({ local: this.kind.local, playhead: { ...this.state.playhead, speed: 0 } });
    };
    if (byReader) this.reportingEdits(names, restore);
    else restore();
  }

  setLocal(changes: Partial<K['local']>): void {
    this.change({ local: { ...this.state.local, ...changes } });
  }

  seek(position: number): void {
    this.change({ playhead: stoppedAt(this.state.playhead, position) });
  }

  play(): void {
    if (this.state.cameraFrom === 'button') this.look(null);
    this.change({ playhead: started(this.state.playhead, this.frame.picture.animation?.length) });
    this.checksCamera = true;
  }

  pause(): void {
    this.seek(this.frame.picture.animation?.onShow ?? Math.floor(this.state.playhead.position));
  }

  animate(): void {
    if (this.options.prefersStillness?.()) this.seek(Infinity);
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
    if (plays) this.checkOpeningCamera();
    if (plays) this.change({ playhead: advanced(playhead, seconds, animation) });
    const { rig } = this;
    const { camera } = rig;
    const { glide = camera } = this.state;
    const prefersStillness = !!this.options.prefersStillness?.();
    const next = prefersStillness ? camera : rig.glide(glide, seconds);
    this.record = { ...this.record, glide: next, prefersStillness };
    if (!isSameCamera(next, glide)) this.schedule();
    return plays || next !== camera;
  }

  look(camera: Camera | null, { follow = false, isCloseUp }: LookOptions = {}): void {
    this.change({ camera, follow, cameraFrom: isCloseUp ? 'button' : 'reader' });
  }

  /** Skips any glide. */
  jump(): void {
    this.change({ glide: undefined });
  }

  steer(steering: Steering): void {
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

  /** With no square, the pointer has left. */
  hover(square?: Square): void {
    const hovered = square && this.rig.flat && contains(this.frame.picture.board, square) ? square : undefined;
    if (String(hovered) !== String(this.state.hovered)) this.change({ hovered });
  }

  /** Shows the keyboard's cursor, and moves it, with the camera if need be. */
  moveCursor(step?: Square): Square {
    const { origin, picture } = this.frame;
    const { flat } = this.rig;
    if (!flat) return origin;
    const from = this.state.cursor ?? origin;
    const moved = perAxis((axis) => Math.round(from[axis]) + (step?.[axis] ?? 0));
    const cursor = within(moved, picture.board, 0);
    this.change({ cursor, hovered: cursor });
    const steering = step && revealing(flat, this.state.size, cursor);
    if (steering) this.steer(steering);
    return cursor;
  }

  hideCursor(): void {
    if (this.state.cursor) this.change({ cursor: undefined, hovered: undefined });
  }

  tap(square: Square): void {
    if (this.takesGesture([square])) this.frame.tap?.(this, square);
  }

  carry(from: Square, to: Square): void {
    if (!this.frame.carry || !contains(this.frame.picture.board, from)) this.tap(to);
    else if (this.takesGesture([to])) this.frame.carry?.(this, from, to);
  }

  brush(squares: Square[], begins: boolean): void {
    if (this.takesGesture([])) this.frame.brush?.(this, squares, begins);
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

  private write(name: string, text: string | null, isTyped?: boolean): void {
    this.texts.set(name, text, isTyped);
    for (const listener of this.listeners) listener.onText?.(name, text);
    this.schedule();
  }

  /** Tells the listeners which of the named settings `edit` has changed. Playing and panning are no edits. */
  private reportingEdits(names: string[], edit: () => void): void {
    this.settle();
    const reported = [...new Set([...names, ...namesWith(this.kind.schema, 'place')])]
      .filter((name) => !(name in placeSchema))
      .map((setting) => ({ setting, before: this.texts.clean(setting) }));
    edit();
    const changes = reported.flatMap(({ setting, before }) => {
      const value = this.texts.clean(setting);
      return value === before ? [] : [{ setting, value }];
    });
    for (const change of changes) for (const listener of [...this.listeners]) listener.onEdit?.(change);
  }

  /** A gesture on a picture that is out of date must not pass unseen: it is refused, or brings the figure back. */
  private takesGesture(squares: Square[]): boolean {
    if (!this.isAwake || !squares.every((square) => contains(this.frame.picture.board, square))) return false;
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

  /** A link to a close-up of a film's end would play it on an empty board, so the film takes the camera back. */
  private checkOpeningCamera(): void {
    const { piece, viewport } = this.frame.picture;
    const { camera, cameraFrom, follow } = this.state;
    if (!this.checksCamera || !piece) return;
    this.checksCamera = false;
    const isAsGiven = !!this.kind.isFilm && !!camera && cameraFrom === 'settings' && !follow;
    if (isAsGiven && !contains(viewport.squares, piece)) this.look(null);
  }

  /** Takes up the settings that have been set, once they are all valid. `edit` is given if the reader set them. */
  private settle(edit?: EditOptions): void {
    const last = this.record;
    const isFirst = !this.hasValidSettings;
    const touched = this.texts.takeTouched();
    let { settings } = this.texts.read();
    if (!touched) {
      if (isFirst && settings !== last.settings) this.record = { ...last, settings };
      return;
    }
    const factsBefore = this.source.frameOf(last).facts;
    const consequences = consequencesOf(this.kind.schema, last.settings, settings, edit?.keepsCamera);
    const { changed, outdated } = consequences;
    if (edit) {
      // These texts say where the figure opened, which the reader has since left.
      for (const name of outdated.filter((one) => !touched.has(one) && this.texts.given(one) !== null)) {
        this.write(name, null);
      }
      this.texts.takeTouched();
      settings = this.texts.read().settings;
    }
    const isNewSession = isFirst || consequences.isNewQuestion || !!this.source.failure;
    const resets = (name: string) => isFirst || touched.has(name) || outdated.includes(name);
    this.hasValidSettings = true;
    this.record = { ...last, settings };

    if (resets('view')) {
      this.change({ camera: settings.view, cameraFrom: 'settings', glide: undefined });
      this.jumpsOnArrival = isNewSession;
    }
    if (resets('view') || resets('follow')) this.change({ follow: settings.follow });
    // A film that was started before the first question still plays.
    if (resets('move') && !(isFirst && last.playhead.playing)) this.seek(settings.move ?? Infinity);
    if (touched.has('move') && !this.record.camera) this.jump();

    this.source.forgiveLoss();
    if (isNewSession && this.isAwake) this.source.open(settings, last);
    this.kind.onChange?.(this, { changed, isNewSession, byReader: !!edit, factsBefore });
    this.schedule();
  }

  private restart(blocking?: boolean): void {
    if (!this.hasValidSettings) return;
    const factsBefore = this.frame.facts;
    this.source.open(this.record.settings, this.record, blocking);
    this.kind.onChange?.(this, { changed: [], isNewSession: true, byReader: false, factsBefore });
    this.schedule();
  }
}
