import type { Cancel } from '../../engine/client.ts';
import { anyTraps, recordedWalks } from '../../kinds/walk/engine.ts';
import type { WalkQuestion } from '../../kinds/walk/schema.ts';
import type { Layout, Trail as Scene, Visit, WalkSession, WalkStatus } from '../../kinds/walk/session.ts';
import { type Rect, type Square, squareIn } from '../../settings/square.ts';
import { clamp, mix, overlap, perAxis, sizeOf } from '../../view/geometry.ts';
import type { Sheet } from '../../view/painter.ts';
import type { Numbers } from '../../view/trail-layer.ts';
import { gridOver, squaresOf } from '../../view/viewport.ts';
import { Inquiry, type InquiryListener } from '../inquiry.ts';

/** Beyond this many in the picture, moves are drawn as pixels. */
const linesOnScreen = 40_000;
const linesInExport = 250_000;
/** No finer than the engine's own overview, from which it can then be copied. */
const overviewCells = 896;
const trackWindow = 4096;

const areaOf = (rect: Rect): number => sizeOf(rect).reduce((width, height) => width * height);

/** One set of rules, walked as far as it has been asked to go. */
export class WalkRun {
  readonly inquiry: Inquiry<WalkQuestion, WalkSession>;
  layout?: Layout;
  standing?: WalkStatus;
  /** The move that it is running to, while it runs. */
  goal?: number;
  private cancel?: Cancel;
  private onEnd?: (standing: WalkStatus) => void;

  /** `onStart` is told whether the start is on the board. */
  constructor(
    readonly rules: WalkQuestion,
    blocking: boolean,
    private readonly listener: InquiryListener,
    onStart: (isOnBoard: boolean) => void,
  ) {
    this.inquiry = new Inquiry(blocking, recordedWalks, rules, listener);
    this.inquiry.session.ask('layout', [], (layout) => {
      this.layout = layout ?? undefined;
      onStart(!!layout);
      listener.changed();
    });
  }

  /** The furthest that one move goes along an axis. */
  get reach(): number {
    return Math.max(...this.rules.piece.leaps.flat());
  }

  go(limit: number, traps = anyTraps, onEnd?: (standing: WalkStatus) => void): void {
    const update = (standing: WalkStatus) => {
      this.standing = standing;
      if (standing.state !== 'running') {
        this.goal = undefined;
        onEnd?.(standing);
      }
      this.listener.changed();
    };
    this.cancel?.();
    this.goal = limit;
    this.onEnd = onEnd;
    this.cancel = this.inquiry.session.ask('run', [limit, traps], update, update);
    this.listener.changed();
  }

  /** Something waits on the end of this stretch. */
  get hasErrand(): boolean {
    return this.goal !== undefined && !!this.onEnd;
  }

  /** Ends the walk where it has got to. */
  stop(): void {
    this.go(0, anyTraps, this.onEnd);
  }

  /** Around the walk up to a move. It grows smoothly between the engine's milestones. */
  boundsAt(move: number): Rect {
    const milestones = (this.standing?.milestones ?? []).flatMap((one) => [
      one.move,
      ...one.bounds.low,
      ...one.bounds.high,
    ]);
    const at = (index: number) => milestones[index] ?? 0;
    let next = 5;
    while (next + 5 < milestones.length && at(next) < move) next += 5;
    const share = at(next) > at(next - 5) ? clamp((move - at(next - 5)) / (at(next) - at(next - 5)), 0, 1) : 1;
    const column = (index: number) => mix(at(next - 5 + index), at(next + index), share);
    return { low: perAxis((axis) => column(1 + axis)), high: perAxis((axis) => column(3 + axis)) };
  }

  squareAfter(move: number): Square | undefined {
    const { standing } = this;
    if (!standing || move < standing.firstKept) return undefined;
    if (move >= standing.moves) return standing.at;
    // Two windows are fetched, so that playing never has to wait for the next.
    const first = Math.max(standing.firstKept, move - (move % trackWindow));
    const count = Math.min(2 * trackWindow, standing.moves + 1 - first);
    const [track, args] = this.inquiry.latest('track', [first, count]);
    const index = move - (args?.[0] ?? 0);
    return track && index >= 0 && 2 * index < track.length ? squareIn(track, index) : undefined;
  }

  /** A square, and with `inReach` those one move from it, best first. */
  survey(centre: Square, inReach: boolean, slotName: string): Visit[] | undefined {
    return this.inquiry.current('visits', [centre, inReach], slotName, this.standing?.moves);
  }

  numbers({ viewport }: Sheet): Numbers | undefined {
    if (!this.layout || viewport.scale < 12) return undefined;
    const [values, args] = this.inquiry.latest('numbers', [viewport.grid(this.layout.board).cells]);
    return values && args && { area: args[0], values };
  }

  /** The whole figure, or a closer scene where that would be too coarse. */
  scene({ viewport, fineness }: Sheet, now: number): Scene | undefined {
    const { standing, inquiry } = this;
    if (!standing) return undefined;
    const bounds = this.boundsAt(standing.moves);
    if (fineness) {
      const grid = viewport.grid(bounds, 1 / Math.min(fineness, 1500 / viewport.width));
      return inquiry.current('trail', [grid, linesInExport], 'export', standing.moves);
    }
    // A long leap crosses more pixels, so fewer of them fit in a frame.
    const lines = Math.round(linesOnScreen / clamp(this.reach / 8, 1, 8));
    const wholeGrid = gridOver(bounds, Math.max(...sizeOf(bounds)) / overviewCells);
    const [whole] = inquiry.latest('trail', [wholeGrid, lines], 'whole', standing.moves);
    const needsNoRaster = !whole?.raster.length || (now <= whole.linesUntil && !standing.firstKept);
    const grid = viewport.grid(bounds);
    const inView = areaOf(overlap(viewport.squares, bounds));
    if (needsNoRaster || (grid.shift >= wholeGrid.shift && inView > areaOf(bounds) / 2)) return whole;
    const [near, args] = inquiry.latest('trail', [grid, lines], 'near', standing.moves);
    return args && areaOf(overlap(viewport.squares, squaresOf(args[0]))) > inView * 0.7 ? near : whole;
  }
}
