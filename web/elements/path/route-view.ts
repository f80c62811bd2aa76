import type { Route } from '../../kinds/path/session.ts';
import { type Square, squareIn } from '../../settings/square.ts';
import { counted } from '../../settings/text.ts';
import { hop } from '../../view/marks.ts';
import type { Sheet } from '../../view/painter.ts';
import { paintRoute } from '../../view/route-layer.ts';
import type { Caption, Timeline } from '../caption.ts';
import type { Figure } from '../figure.ts';
import type { PathAnswer } from './answer.ts';
import { answerCaption } from './words.ts';

/** `show="path"`, and what the other views do unless they say otherwise. A view lasts as long as its question. */
export class RouteView {
  constructor(
    protected readonly answer: PathAnswer,
    protected readonly figure: Figure<unknown>,
  ) {}

  /** The route on show. */
  protected get squares(): ArrayLike<number> {
    return this.answer.squares;
  }

  /** The length of the animation. */
  get length(): number {
    return Math.max(0, this.squares.length / 2 - 1);
  }

  get speed(): number {
    return Math.max(4, this.length / 2.5);
  }

  protected get position(): number {
    return Math.min(this.figure.playhead.position, this.length);
  }

  /** Only for a view whose animation is worth scrubbing. */
  timeline?(): Timeline;
  /** Drawn under the blocked squares and the ends. */
  paintGround?(sheet: Sheet): void;
  /** The colour for text on a square that the ground has covered. */
  inkOn?(square: Square): string | undefined;
  /** Said of a square, after its name. */
  describe?(square: Square): string;

  piece(): Square | undefined {
    const { squares, position } = this;
    if (!squares.length) return this.answer.question.from ?? undefined;
    return hop(squareIn(squares, Math.floor(position)), squareIn(squares, Math.ceil(position)), position % 1, 0);
  }

  /** The route to the square under the pointer, while there is a start and no target. */
  private preview(): Route | undefined {
    const { from, to } = this.answer.question;
    const { hovered, isBlocking } = this.figure;
    return from && !to && hovered && !isBlocking ? this.answer.inquiry.current('between', [from, hovered]) : undefined;
  }

  paint(sheet: Sheet): void {
    paintRoute(sheet, this.preview()?.squares ?? this.squares, { dotted: !this.squares.length });
  }

  caption(): Caption {
    const caption = answerCaption(this.answer);
    const preview = this.preview();
    if (preview && preview.verdict !== 'budget' && preview.moves) {
      const how = preview.moves < 0 ? 'unreachable' : `${counted(preview.moves, 'move')} away`;
      caption.detail += ` ${this.answer.name(this.figure.hovered as Square)} is ${how}.`;
    }
    return caption;
  }

  /** The first click is the start and the second the target; a third starts anew. */
  tap(square: Square): void {
    const { from, to } = this.answer.question;
    const name = this.answer.name(square);
    this.figure.host.write(from && !to ? { to: name } : { from: name, to: null });
  }
}
