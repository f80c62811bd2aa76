import { isSameSquare, type Square, squareIn, squaresIn } from '../../settings/square.ts';
import { counted } from '../../settings/text.ts';
import { dot, link, tint } from '../../view/marks.ts';
import type { Sheet } from '../../view/painter.ts';
import { paintRoute } from '../../view/route-layer.ts';
import type { Action, Caption } from '../caption.ts';
import { RouteView } from './route-view.ts';
import { answerCaption, routeChips } from './words.ts';

/** `show="practice"`: the reader moves the piece, and sees the best route only afterwards. */
export class PracticeView extends RouteView {
  /** The reader's moves. */
  private landings: Square[] = [];
  private hasGivenUp = false;
  private wantsHint = false;
  private remark = '';

  protected override get squares(): number[] {
    return [this.answer.question.from ?? [], ...this.landings].flat();
  }

  private get here(): Square {
    return this.landings.at(-1) ?? (this.answer.question.from as Square);
  }

  private get hasArrived(): boolean {
    return isSameSquare(this.here, this.answer.question.to);
  }

  private get isUnderWay(): boolean {
    return this.answer.isFound && !this.hasArrived && !this.hasGivenUp;
  }

  private reach(): Square[] {
    return squaresIn((this.isUnderWay && this.answer.inquiry.current('reach', [this.here])) || []);
  }

  private hint(): Square | undefined {
    const route =
      this.wantsHint && this.answer.inquiry.current('between', [this.here, this.answer.question.to as Square]);
    return route && route.squares.length > 2 ? squareIn(route.squares, 1) : undefined;
  }

  override describe(square: Square): string {
    return this.reach().some((other) => isSameSquare(square, other)) ? 'in reach' : '';
  }

  override paint(sheet: Sheet): void {
    const { palette } = sheet;
    const hint = this.hint();
    if (hint) tint(sheet, hint, palette.accent, 0.3);
    if (hint) link(sheet, this.here, hint, palette.accent, true);
    for (const square of this.reach()) dot(sheet, square, 0.11, 3, palette.accent);
    if (!this.isUnderWay) paintRoute(sheet, this.answer.squares, { colour: palette.start, dotted: true });
    paintRoute(sheet, this.squares);
  }

  private update(change: () => void): void {
    this.wantsHint = false;
    this.remark = '';
    change();
    this.figure.seek(Infinity);
  }

  override tap(square: Square): void {
    if (!this.isUnderWay) {
      super.tap(square);
      return;
    }
    // Asked afresh and answered in order, so that quick clicks are each judged from the right square.
    const from = this.here;
    this.answer.inquiry.session.ask('reach', [from], (reach) => {
      if (from !== this.here) return this.tap(square);
      if (isSameSquare(square, from)) return;
      const isLegal = squaresIn(reach).some((other) => isSameSquare(square, other));
      this.update(() => {
        if (isLegal) this.landings.push(square);
        else this.remark = `${this.answer.name(square)} is not in reach. `;
      });
      if (isLegal) this.figure.playhead.position = this.length - 1;
      if (isLegal) this.figure.hop();
    });
  }

  deal(): void {
    const { answer } = this;
    answer.inquiry.session.ask('deal', [Math.floor(Math.random() * 2 ** 31)], (ends) => {
      const [from, to] = squaresIn(ends).map((square) => answer.name(square));
      this.update(() => {
        this.landings = [];
        this.hasGivenUp = false;
        if (!from) this.remark = 'There is no puzzle here: the piece cannot move. ';
      });
      if (!from || !to) return;
      this.figure.host.write({ from, to });
      this.figure.host.stage.moveTo(null);
    });
  }

  override caption(): Caption {
    const { answer, landings, isUnderWay } = this;
    const caption = answerCaption(answer);
    const action = (label: string, enabled: boolean, change: () => void): Action => ({
      label,
      disabled: !enabled,
      run: () => this.update(change),
    });
    const actions = [
      action('Undo', landings.length > 0 && !this.hasGivenUp, () => landings.pop()),
      action('Hint', isUnderWay, () => {
        this.wantsHint = true;
      }),
      action('Give up', isUnderWay, () => {
        this.hasGivenUp = true;
      }),
      { label: 'New puzzle', run: () => this.deal() },
    ];
    const prompt = answer.question.from ? caption.detail : 'Click two squares, or ask for a new puzzle.';
    if (!answer.isFound) return { ...caption, detail: this.remark + prompt, actions };

    const made = counted(landings.length, 'move');
    const extra = landings.length - (answer.route?.moves ?? 0);
    const hint = this.hint();
    const arrival = `You arrived in ${made}: ${extra ? `${extra} more than the best` : 'a shortest path'}.`;
    const turn = hint
      ? `Hint: go to ${answer.name(hint)}.`
      : landings.length
        ? `${made} so far.`
        : 'Can you find a way?';
    const detail = isUnderWay
      ? this.remark + turn
      : `${this.hasArrived ? arrival : `You made ${made}.`} The best, dotted:`;
    return {
      headline: caption.headline,
      detail,
      chips: isUnderWay ? routeChips(answer, landings.length ? this.squares : []) : caption.chips,
      actions,
    };
  }
}
