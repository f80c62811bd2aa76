import { startOffBoard, walkResult } from '../../kinds/walk/engine.ts';
import { maxMoves, type WalkSettings, walkSchema } from '../../kinds/walk/schema.ts';
import type { WalkStatus } from '../../kinds/walk/session.ts';
import type { WalkResult } from '../../kinds/walk/types.ts';
import type { Camera } from '../../settings/display.ts';
import { differences, isSameQuestion } from '../../settings/roles.ts';
import { isSameSquare, type Rect, type Square } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { paintBoard } from '../../view/board-layer.ts';
import { around } from '../../view/geometry.ts';
import { frame } from '../../view/marks.ts';
import type { Sheet } from '../../view/painter.ts';
import type { Action, Caption, Inspection, Timeline } from '../caption.ts';
import { type Change, Figure } from '../figure.ts';
import { filmCamera, filmSpeed } from './film.ts';
import { type Moment, momentAt } from './moment.ts';
import { paintWalk } from './picture.ts';
import { WalkRun } from './run.ts';
import { choiceCaption, describeSquare, endCaption, historyNote, optionChips } from './words.ts';

/** The most moves that are made without the reader asking. */
const unaskedMoves = 10_000_000;

export class WalkFigure extends Figure<WalkSettings> {
  /** On show. */
  run?: WalkRun;
  /** Replaces `run` once its start is known to be on the board, so that a wrong one keeps the last good picture. */
  private nextRun?: WalkRun;
  /** The square whose card stays open. */
  private pinned?: Square;
  private readonly results = new WeakMap<WalkStatus, WalkResult>();
  /** Set by "Step back and go on" for the run that it causes. */
  private stepsBackFrom?: WalkStatus;
  /** A camera that a button chose, not the reader, so the film may take it back. */
  private closeUp?: Camera;

  /** Of the question asked, never of an earlier one. */
  private get standing(): WalkStatus | undefined {
    return this.nextRun || this.failure ? undefined : this.run?.standing;
  }

  get isAnswered(): boolean {
    return !!this.standing && this.run?.goal === undefined;
  }

  get isFetching(): boolean {
    return !!this.run?.inquiry.isBusy;
  }

  override get isPrecious(): boolean {
    return this.length > 1e6;
  }

  /** Its settings may yet be refused, or get the limit of the next dead end. */
  get isUnsettled(): boolean {
    return !!this.nextRun || !!this.run?.hasErrand;
  }

  get result(): WalkResult | undefined {
    const { standing, settings } = this;
    if (!standing || !settings || !this.isAnswered) return undefined;
    if (standing.state === 'moves' && standing.moves < settings.limit) return undefined;
    if (!this.results.has(standing)) this.results.set(standing, walkResult(standing));
    return this.results.get(standing);
  }

  /** What to reset along with a rule, so that the new walk is shown whole. A dead end's move is no limit for it. */
  get anew(): Record<string, null> {
    const { stuck, state } = this.standing ?? {};
    return { move: null, view: null, ...(stuck && state === 'moves' && { limit: null }) };
  }

  private get length(): number {
    return this.run?.standing?.moves ?? 0;
  }

  /** The move on show. */
  get move(): number {
    const { position } = this.playhead;
    return Math.floor(this.run?.standing || position === Infinity ? Math.min(position, this.length) : position);
  }

  protected adopt(settings: WalkSettings, previous: WalkSettings | undefined, { touched, byReader }: Change): void {
    const { stage } = this.host;
    const { run } = this;
    // The attributes say where the figure opened, which the reader may have long since left.
    const [view, move] = [
      byReader && !touched.has('view') ? null : settings.view,
      byReader && !touched.has('move') ? null : settings.move,
    ];
    const sameRules = previous && isSameQuestion(walkSchema, previous, settings) && !this.failure;
    const isNew = !sameRules || previous.limit !== settings.limit;
    const hasMoved =
      !previous ||
      differences(walkSchema, previous, settings, 'question').some((name) => !walkSchema[name].keepsCamera);
    if (touched.has('view') || hasMoved) {
      stage.moveTo(view);
      stage.jump();
    }
    // A film that was asked for before the first question still plays.
    if (previous ? touched.has('move') || isNew : !this.playhead.playing) this.playhead.seek(move ?? Infinity);
    if (touched.has('move') && !stage.camera) stage.jump();
    if (!isNew) return;
    if (sameRules && run && this.isAnswered && settings.limit >= this.length) this.walkOn(run);
    else this.restart();
  }

  protected ask(blocking: boolean): void {
    this.nextRun?.inquiry.session.close();
    this.nextRun = this.pinned = undefined;
    if (!this.isAwake) {
      this.run?.inquiry.session.close();
      this.run = undefined;
      return;
    }
    const rules = this.settings as WalkSettings;
    const { stepsBackFrom } = this;
    const run: WalkRun = new WalkRun(rules, blocking, this, (isOnBoard) => {
      this.nextRun = undefined;
      (isOnBoard ? this.run : run)?.inquiry.session.close();
      if (!isOnBoard) {
        this.failure = startOffBoard(rules);
        return;
      }
      this.run = run;
      this.piece = undefined;
      if (stepsBackFrom) this.walkToNextTrap(run, stepsBackFrom);
      else this.walkOn(run);
      if (!stepsBackFrom) this.host.stage.jump();
    });
    this.nextRun = run;
  }

  private walkOn(run: WalkRun): void {
    run.go(Math.min((this.settings as WalkSettings).limit, unaskedMoves));
  }

  /** The move of the next dead end becomes the limit, so that the settings still describe the figure. */
  private walkToNextTrap(run: WalkRun, { moves, traps }: WalkStatus): void {
    run.go(Math.min(moves + unaskedMoves, maxMoves), traps + 1, (end) => this.host.write({ limit: String(end.moves) }));
  }

  private stepBack(run: WalkRun, standing: WalkStatus): void {
    this.host.stage.moveTo(null);
    if (run.rules.trap === 'back') {
      this.walkToNextTrap(run, standing);
      return;
    }
    this.stepsBackFrom = standing;
    this.host.write({ trap: 'back' });
    this.stepsBackFrom = undefined;
  }

  board(): Rect {
    return this.run?.layout?.board ?? around([0, 0], 3e7);
  }

  isFinite(): boolean {
    return !!this.run && this.run.rules.board !== 'infinite';
  }

  home(aspect: number): Camera {
    return filmCamera(this.run, this.board(), this.playhead.position, aspect);
  }

  /** Goes close enough to read the squares in reach. From the piece's own square, it goes on to follow the piece. */
  showClose([x, y]: Square, holdsPiece: boolean): void {
    const { stage } = this.host;
    this.closeUp = { x, y, span: (2 * (this.run?.reach ?? 0) + 2.7) * Math.max(1, stage.aspect) };
    stage.moveTo(this.closeUp, holdsPiece);
  }

  private get speed(): number {
    const { playing, speed, position } = this.playhead;
    return playing ? speed || filmSpeed(position, this.length) : 0;
  }

  play(): void {
    const { stage } = this.host;
    if (stage.camera === this.closeUp) stage.moveTo(null);
    this.playhead.play(this.standing?.moves);
    this.changed();
  }

  tick(seconds: number): boolean {
    const moved = !!this.standing && this.playhead.advance(seconds, this.length, this.speed);
    this.piece = (this.run && this.momentOf(this.run).piece) ?? this.piece;
    return moved;
  }

  timeline(): Timeline {
    return { at: this.move, length: this.length, stage: 'Move', count: this.move, unit: 'move' };
  }

  private momentOf(run: WalkRun): Moment {
    return momentAt(run, Math.min(this.playhead.position, this.length), this.speed);
  }

  paint(sheet: Sheet): void {
    if (this.run) paintWalk(sheet, this.run, this.momentOf(this.run));
    else paintBoard(sheet, this.board(), 0.45);
    const marked = this.pinned ?? this.hovered;
    if (marked && !sheet.fineness) frame(sheet, marked, sheet.palette.muted);
  }

  caption(): Caption {
    const { run, standing, settings } = this;
    if (!run || !standing || !settings) return { headline: 'Walking', restless: true };
    const { move, position, isStuck } = this.momentOf(run);
    const restless = this.playhead.playing;
    const actions: Action[] = [];
    if (run.goal !== undefined) {
      actions.push({ label: 'Cancel', run: () => run.stop() });
    } else if (standing.state === 'moves' && standing.moves < settings.limit) {
      actions.push({ label: 'Go on', run: () => run.go(settings.limit) });
    }

    if (move < standing.moves) {
      if (position?.next) return { ...choiceCaption(run.rules, position, position.next), restless, actions };
      const detail = move < standing.firstKept ? historyNote(standing) : 'Pause to see why a square is chosen.';
      return {
        headline: `Move ${formatCount(move)}`,
        detail: detail.trim(),
        restless: restless || !standing.firstKept,
        actions,
      };
    }
    if (run.goal !== undefined) {
      const detail = `${counted(move, 'move')} so far, of ${formatCount(Math.max(move, run.goal))} at most.`;
      return {
        headline: 'Walking',
        detail: detail + historyNote(standing),
        progress: move / (run.goal || move),
        restless: true,
        actions,
      };
    }
    if (isStuck) {
      const { stage } = this.host;
      const isClose = isSameSquare(standing.at, stage.camera && [stage.camera.x, stage.camera.y]);
      actions.push({
        label: isClose ? 'Show the whole walk' : 'Show the trap',
        run: () => (isClose ? stage.moveTo(null) : this.showClose(standing.at, true)),
      });
      const canStepBack = run.rules.trap === 'back' ? standing.state === 'moves' : move > 0;
      if (canStepBack) actions.push({ label: 'Step back and go on', run: () => this.stepBack(run, standing) });
      const chips = isClose && position ? optionChips(position) : undefined;
      return { ...endCaption(standing, run.rules, settings.limit), chips, actions };
    }
    return { ...endCaption(standing, run.rules, settings.limit), actions };
  }

  origin(): Square {
    return this.pinned ?? this.piece ?? [0, 0];
  }

  describe(square: Square): string {
    const [finding] = this.run?.survey(square, false, 'cursor') ?? [];
    return finding ? describeSquare(finding, this.move) : '';
  }

  override inspection(): Inspection | undefined {
    const square = this.pinned ?? this.hovered;
    const { run, host } = this;
    const [finding] = (square && run?.survey(square, false, 'pointer')) ?? [];
    if (!run || !finding) return undefined;
    const { number, blocked } = finding;
    const others = run.rules.blocked.filter((other) => other !== number);
    const list = (blocked ? others : [...others, number]).join(' ') || null;
    return {
      text: describeSquare(finding, this.move),
      actions: this.pinned && [
        { label: 'Start here', run: () => host.write({ ...this.anew, start: String(number) }) },
        {
          label: blocked ? 'Unblock' : 'Block',
          disabled: host.isWrong('blocked'),
          run: () => host.write({ move: null, blocked: list }),
        },
      ],
    };
  }

  tap(square: Square): void {
    this.pinned = isSameSquare(square, this.pinned) ? undefined : square;
    this.changed();
  }

  override dismiss(): void {
    this.pinned = undefined;
  }
}
