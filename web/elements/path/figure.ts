import { endsRect, nameOn, type PathSettings, type PathViewName } from '../../kinds/path/schema.ts';
import type { PathResult } from '../../kinds/path/types.ts';
import type { Camera } from '../../settings/display.ts';
import { maxBlocked } from '../../settings/schema.ts';
import { contains, isSameSquare, type Rect, type Square } from '../../settings/square.ts';
import { paintBlocked, paintBoard, paintCoordinates } from '../../view/board-layer.ts';
import { around, boundsOf, grown, within } from '../../view/geometry.ts';
import { dot, frame, paintPiece, tint } from '../../view/marks.ts';
import type { Sheet } from '../../view/painter.ts';
import { cameraOn } from '../../view/viewport.ts';
import type { Caption, Timeline } from '../caption.ts';
import { type Change, Figure } from '../figure.ts';
import { AllRoutesView } from './all-view.ts';
import { PathAnswer } from './answer.ts';
import { DistancesView } from './distances-view.ts';
import { PracticeView } from './practice-view.ts';
import { RouteView } from './route-view.ts';
import { SearchView } from './search-view.ts';

const views: Record<PathViewName, typeof RouteView> = {
  path: RouteView,
  all: AllRoutesView,
  distances: DistancesView,
  search: SearchView,
  practice: PracticeView,
};

const questionKey = ({ piece, board, from, to, blocked }: PathSettings): string =>
  [piece.text, board, from, to, blocked].join(';');

export class PathFigure extends Figure<PathSettings> {
  answer?: PathAnswer;
  view?: RouteView;
  private surroundings = around([0, 0], 0);
  private surroundingsFor?: unknown;
  /** Whether the stroke under way blocks squares or frees them. */
  private strokeBlocks = true;

  get result(): PathResult | undefined {
    return this.answer?.result;
  }

  get isAnswered(): boolean {
    const { answer } = this;
    return !!answer && (!!answer.route || !answer.question.from || !answer.question.to);
  }

  get isFetching(): boolean {
    return !!this.answer?.inquiry.isBusy;
  }

  protected adopt(settings: PathSettings, previous: PathSettings | undefined, { touched, byReader }: Change): void {
    const { stage } = this.host;
    const isNew = !previous || !!this.failure || questionKey(previous) !== questionKey(settings);
    const endsMoved = !byReader && !this.isFinite() && (touched.has('from') || touched.has('to'));
    if (touched.has('view') || String(previous?.board) !== String(settings.board) || endsMoved) {
      stage.moveTo(settings.view);
      stage.jump();
    }
    if (settings.show === 'practice') this.isBlocking &&= previous?.show === 'practice';
    if (isNew) this.restart();
    else if (previous.show !== settings.show) this.makeView();
    else return;
    if (previous) this.playhead.seek(Infinity);
    if (byReader && !touched.has('blocked')) this.hop();
  }

  protected ask(blocking: boolean): void {
    this.answer?.inquiry.session.close();
    this.answer = this.isAwake ? new PathAnswer(this.settings as PathSettings, blocking, this) : undefined;
    this.makeView();
  }

  private makeView(): void {
    this.view = this.answer && new views[(this.settings as PathSettings).show](this.answer, this);
  }

  board(): Rect {
    return endsRect(this.settings ?? { board: [8, 8] });
  }

  isFinite(): boolean {
    return this.settings?.board !== 'infinite';
  }

  /** The ends and the route between them, with room to keep them clear of the buttons. */
  routeCamera(aspect: number): Camera {
    const source = this.answer?.route ?? this.settings;
    if (source !== this.surroundingsFor) {
      const { from, to } = this.settings ?? {};
      const squares = this.answer?.isFound ? this.answer.squares : [from ?? to ?? [0, 0], to ?? []].flat();
      this.surroundings = grown(boundsOf(squares), 2);
      this.surroundingsFor = source;
    }
    const camera = cameraOn(this.surroundings, aspect, 1.3);
    return { ...camera, span: Math.max(camera.span, 15) };
  }

  home(aspect: number): Camera {
    return this.isFinite() ? cameraOn(this.board(), aspect) : this.routeCamera(aspect);
  }

  play(): void {
    this.playhead.play(this.isAnswered ? this.view?.length : Infinity);
    this.changed();
  }

  tick(seconds: number): boolean {
    const { view } = this;
    return !!view?.speed && this.isAnswered && this.playhead.advance(seconds, view.length, view.speed);
  }

  timeline(): Timeline | undefined {
    return this.view?.timeline?.();
  }

  paint(sheet: Sheet): void {
    const { answer, view } = this;
    const { palette } = sheet;
    const board = this.board();
    paintBoard(sheet, board);
    if (!answer || !view) return;
    const { from, to } = answer.question;
    sheet.occupied = this.piece = view.piece();
    if (from) tint(sheet, from, palette.start);
    if (to) tint(sheet, to, palette.end);
    view.paintGround?.(sheet);
    paintBlocked(sheet, answer.blocked, board);
    if (this.hovered && !sheet.fineness) tint(sheet, this.hovered, palette.accent, 0.14);
    paintCoordinates(sheet, board, this.isFinite(), (square) => view.inkOn?.(square));
    const hasArrived = isSameSquare(this.piece, to);
    if (to && (!hasArrived || view.inkOn)) frame(sheet, to, palette.end);
    view.paint(sheet);
    // Where a mark is larger than its square, the board's edge would cut it.
    const inset = (square: Square, pixels: number) => within(square, board, pixels / sheet.viewport.scale - 0.5);
    if (from) dot(sheet, inset(from, 6), 0.12, 5, palette.start);
    const ring = hasArrived && sheet.viewport.scale < 24 ? palette.end : undefined;
    if (this.piece) paintPiece(sheet, inset(this.piece, 14), ring);
  }

  caption(): Caption {
    const caption = this.view?.caption() ?? { headline: 'Shortest path' };
    return this.isBlocking ? { ...caption, detail: `${caption.detail} Click or drag to block squares.` } : caption;
  }

  origin(): Square {
    return (this.view instanceof PracticeView ? this.piece : this.settings?.from) ?? [0, 0];
  }

  describe(square: Square): string {
    const { settings } = this;
    if (!settings) return '';
    const facts = [
      nameOn(settings, square),
      isSameSquare(square, settings.from) && 'start',
      isSameSquare(square, settings.to) && 'target',
      settings.blocked.some((other) => isSameSquare(square, other)) && 'blocked',
      this.view?.describe?.(square),
    ];
    return facts.filter(Boolean).join(', ');
  }

  /** The infinite board would otherwise be framed anew, and move under the reader's hand. */
  private holdCamera(): void {
    if (!this.isFinite()) this.host.stage.moveTo(this.host.stage.goal());
  }

  tap(square: Square): void {
    this.holdCamera();
    this.view?.tap(square);
  }

  override paintOn(squares: Square[], begins: boolean): void {
    const { settings } = this;
    if (!settings || this.host.isWrong('blocked')) return;
    const blocked = new Set(settings.blocked.map((square) => nameOn(settings, square)));
    if (begins) this.strokeBlocks = !blocked.has(nameOn(settings, squares[0] as Square));
    for (const square of squares.filter((one) => contains(this.board(), one))) {
      if (!this.strokeBlocks) blocked.delete(nameOn(settings, square));
      else if (blocked.size < maxBlocked) blocked.add(nameOn(settings, square));
    }
    this.holdCamera();
    if (blocked.size !== settings.blocked.length) this.host.write({ blocked: [...blocked].join(' ') || null });
  }

  override dismiss(): void {
    this.isBlocking = false;
  }
}
