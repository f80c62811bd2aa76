import type { NumberInput, PieceInput } from '../settings/option-types.ts';

export interface KnightEventMap<Result> {
  result: CustomEvent<Result>;
  /** The reader altered a setting. */
  change: CustomEvent<{ setting: string; value: string | number | null }>;
  error: CustomEvent<Error>;
  /** The whole-number part of the playhead's position has changed. This fires at most once an animation frame. */
  frame: CustomEvent<{ move: number }>;
  /** The reader has moved the camera. This fires at most once an animation frame. */
  view: CustomEvent<{ view: string }>;
}

/** A part that is left out stays as it is. */
export interface AnimateOptions {
  /** `null` is the end. */
  move?: NumberInput | null;
  /** `null` shows the whole figure. */
  view?: string | readonly number[] | null;
  seconds?: number;
}

/** Every setting takes its text or its natural value, and `null` restores its default. */
export interface FigureElement<Result> extends HTMLElement {
  /** The camera on show, as `x,y,span`. */
  get view(): string;
  set view(value: string | readonly number[] | null);
  /** The position on show. */
  get move(): number;
  set move(value: NumberInput | null);
  /** The camera keeps to the piece. */
  follow: boolean;
  /** The animation's speed, in positions a second. */
  get speed(): number | 'auto';
  set speed(value: NumberInput | null);
  /** The author's own words, shown in place of the figure's; or `none`. */
  get caption(): string;
  set caption(value: string | null);
  /** A named scale, or hex colours: the players' in order, or the stops of the colour scale. */
  get palette(): string | null;
  set palette(value: string | readonly string[] | null);
  get theme(): string;
  set theme(value: 'auto' | 'system' | 'light' | 'dark' | null);
  get controls(): string;
  set controls(value: 'auto' | 'none' | null);
  autoplay: boolean;
  /** The answer, which is `null` from a change of settings until the engine has answered. */
  readonly result: Result | null;

  play(): void;
  pause(): void;
  /** Animates the move and the view to a destination, forwards or back. It resolves on arrival, or when interrupted. */
  animateTo(options: AnimateOptions): Promise<void>;
  /** Shows the whole figure. */
  fit(): void;
  /** Returns to what the author set, whatever the reader has done since. */
  reset(): void;
  /** The picture on show: `image/png` unless another type is given. */
  toBlob(type?: string): Promise<Blob>;

  addEventListener<Type extends keyof KnightEventMap<Result>>(
    type: Type,
    listener: (event: KnightEventMap<Result>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** A figure on a flat board. */
export interface Markable {
  /** How the board is drawn: `chequers`, `go`, `boards` or `none`. */
  get grid(): string;
  set grid(value: string | null);
  /** Squares, arrows and their labels: `b1>c3; h8: the target`. */
  get marks(): string;
  set marks(value: string | number | null);
}

/** A figure on a flat board with numbered squares. */
export interface Highlightable {
  /** A formula over `n`, `x` and `y`. Squares for which it is not 0 are filled. */
  get highlight(): string;
  set highlight(value: string | number | null);
}

/** A figure whose pieces move by the numbers of the squares. */
export interface Numbered {
  preset: string | null;
  get choose(): string;
  set choose(value: string | null);
  get only(): string;
  set only(value: string | number | null);
  get terms(): string;
  set terms(value: string | null);
  get limit(): number;
  set limit(value: NumberInput | null);
  get base(): number;
  set base(value: NumberInput | null);
}

/** A figure of one piece. */
export interface KnightElement<Result> extends FigureElement<Result>, Markable {
  get piece(): string;
  set piece(value: PieceInput | null);
  get board(): string;
  set board(value: NumberInput | readonly number[] | null);
}

/**
 * Text that directs a figure. Its first child is the figure, and each later one is a step, which may have `data-set`,
 * `data-move`, `data-view` and `data-seconds`. The step on show has `aria-current="step"`.
 */
export interface KnightStoryElement extends HTMLElement {}
