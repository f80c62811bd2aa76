import { type Square, squareIn } from '../../settings/square.ts';
import { counted, formatCount } from '../../settings/text.ts';
import type { Sheet } from '../../view/painter.ts';
import type { Caption, Timeline } from '../caption.ts';
import { DistancesView } from './distances-view.ts';
import { answerCaption } from './words.ts';

/** With no target on the infinite board, the search would have no end. */
const openEndedLevels = 12;

/** `show="search"`: the levels of a breadth-first search, then the route read back from the target. */
export class SearchView extends DistancesView {
  private tally?: { cells: Int32Array; level: number; squares: number };

  /** The moves to read back. */
  private get moves(): number {
    return Math.max(0, this.squares.length / 2 - 1);
  }

  protected override get depth(): number {
    return this.answer.isFound ? this.moves : openEndedLevels;
  }

  protected override get top(): number {
    const furthest = this.heat?.furthest ?? 0;
    return this.answer.isFound || furthest < 0 ? this.depth : furthest;
  }

  protected override get level(): number {
    return Math.min(Math.floor(this.position), this.top);
  }

  protected override get frontier(): number | undefined {
    return this.movesReadBack ? undefined : this.level;
  }

  private get movesReadBack(): number {
    return Math.floor(this.position) - this.level;
  }

  override get length(): number {
    return this.top + this.moves;
  }

  override get speed(): number {
    // It waits for its first picture.
    return this.heat ? Math.max(1.4, this.length / 12) : 0;
  }

  override timeline(): Timeline {
    const [stage, count] = this.movesReadBack ? ['Back to', this.moves - this.movesReadBack] : ['Level', this.level];
    return { at: Math.floor(this.position), length: this.length, stage, count, unit: 'level' };
  }

  override piece(): Square | undefined {
    return this.answer.question.from ?? undefined;
  }

  override paint(sheet: Sheet): void {
    if (this.movesReadBack) super.paint(sheet, this.moves - this.movesReadBack);
  }

  /** How many squares the level holds, if the picture has them all. */
  private levelSize(): string {
    const { heat, level } = this;
    const { board } = this.answer.question;
    if (!heat || board === 'infinite' || heat.cells.length !== board[0] * board[1]) return 'the new squares';
    if (this.tally?.cells !== heat.cells || this.tally.level !== level) {
      this.tally = { cells: heat.cells, level, squares: heat.cells.filter((distance) => distance === level).length };
    }
    return counted(this.tally.squares, 'new square');
  }

  private narration(): string {
    const { level, moves, movesReadBack, answer } = this;
    if (movesReadBack) {
      const at = moves - movesReadBack;
      const [here, next] = [at, at + 1].map((move) => answer.name(squareIn(this.squares, move)));
      return `Reading back: ${next} is one move from ${here}, on level ${formatCount(at)}.`;
    }
    if (!level) return 'Level 0 is the start.';
    const found = answer.isFound && level === moves ? ' The target is found.' : '';
    return `Level ${formatCount(level)}: ${this.levelSize()}, one move from level ${formatCount(level - 1)}.${found}`;
  }

  override caption(): Caption {
    const caption = answerCaption(this.answer);
    const { from, to } = this.answer.question;
    if (!from) return caption;
    const isOver = to && this.position === this.length;
    const restless = caption.restless || this.figure.playhead.playing;
    return isOver
      ? { ...caption, legend: this.top }
      : { ...caption, detail: this.narration(), legend: this.top, restless };
  }
}
