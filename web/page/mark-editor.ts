import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import arrowIcon from '#icon/outline/arrow-up-right';
import ringIcon from '#icon/outline/circle';
import removeIcon from '#icon/outline/x';
import { html, iconButton } from '../element/widgets.ts';
import type { Figure } from '../figure/figure.ts';
import { withMarks } from '../figure/marks.ts';
import type { FigureKind, FigureReading, FigureState, KindTypes, Next, Update } from '../figure/model.ts';
import { edit, viewText } from '../figure/settings.ts';
import { cleanLabel, type Mark, maxMarks, writeMarks } from '../settings/marks.ts';
import type { Square } from '../settings/square.ts';
import { centreOf } from '../view/camera.ts';
import { perAxis } from '../view/geometry.ts';
import { toPlane } from '../view/lattice.ts';
import type { Size, Viewport } from '../view/viewport.ts';
import { wordsOnly } from './export/poster-layout.ts';
import { toggleButton, valueIn } from './widgets.ts';

type Entry = Omit<Mark, 'ends'>;
type Tool = 'square' | 'arrow';

const marksOf = (state: FigureState): Entry[] => Reflect.get(state.settings, 'marks');
const withEntries = (state: FigureState, marks: Entry[]): FigureState => edit(state, { marks: writeMarks(marks) });

/** A figure frames itself differently in pictures of different shapes. These stand for them all. */
const trialSizes: Size[] = [
  [512, 512],
  // A large game fills a picture that is a little wider than tall, and so loses its top and bottom rows.
  [720, 500],
  [900, 450],
  [450, 900],
];

/** How far, in squares, a mark's ring reaches from the middle of its square. */
const reachOfRing = ({ scale }: Viewport): number => Math.max(0.5, 16 / scale);

/** The least width and height, in squares, at which a viewport's camera would show the whole of each square's ring. */
function extentHolding(viewport: Viewport, squares: Square[]): Square {
  const centre = centreOf(viewport.lattice, viewport.camera);
  const points = squares.map((square) => toPlane(viewport.lattice, square));
  return perAxis(
    (axis) => 2 * (Math.max(...points.map((one) => Math.abs(one[axis] - centre[axis]))) + reachOfRing(viewport)),
  );
}

/** Gives a `view` that shows all that the figure shows now, if a picture of another shape would leave out a square. */
export async function viewHolding(figure: Figure, squares: Square[]): Promise<string | undefined> {
  const { state } = figure;
  const { viewport } = figure.frame.picture;
  if (state.follow) return undefined;
  const stills = await Promise.all(trialSizes.map((size) => figure.still({ ...wordsOnly, size })));
  const isHeld = stills.every(({ picture: { viewport: trial } }) => {
    const [width, height] = extentHolding(trial, squares);
    return Math.max(width * trial.scale - trial.width, height * trial.scale - trial.height) < 1;
  });
  if (isHeld) return undefined;
  const [width, height] = extentHolding(viewport, squares);
  const { x, y, span } = viewport.camera;
  return viewText(state, {
    x,
    y,
    span: Math.max(span, width),
    height: Math.max(viewport.height / viewport.scale, height),
  });
}

/** Places marks on a figure by taps, and lists them to be labelled and removed. */
export class MarkEditor {
  private tool?: Tool;
  /** Where an arrow starts, until its head is chosen. */
  private tail?: Square;
  /** The label that is being typed. Its field shows this text, since the clean form would drop a trailing space. */
  private draft?: { index: number; text: string };

  /** `onChange` is called when the tool changes. */
  constructor(private readonly onChange: () => void) {}

  /** Gives a copy of a kind whose taps come to this editor while a tool is chosen. */
  adapt(kind: FigureKind): FigureKind {
    return {
      ...kind,
      frame: (state, answers) => {
        const frame = kind.frame(state, answers);
        if (!this.tool) return frame;
        const begun = this.tail ? [{ ends: [this.tail], names: ['the start of an arrow'], label: '' }] : [];
        return {
          ...withMarks(frame, state, begun),
          controls: { ...frame.controls, card: undefined },
          input: {
            origin: frame.input.origin,
            tap: (tapped, figure, square) => this.tap(tapped, figure, square),
            carry: (_, figure, from, to) => this.toggle(figure, [from, to]),
          },
        };
      },
    };
  }

  render(figure: Figure): TemplateResult {
    const marks = marksOf(figure.state);
    const tool = (name: Tool, label: string, icon: string) =>
      toggleButton(label, icon, this.tool === name, () =>
        figure.update((state) => this.use(state, this.tool === name ? undefined : name)),
      );
    return html`<div class="marking" role="group" aria-label="Marks">
      <div class="buttons">${tool('square', 'Mark a square', ringIcon)}${tool('arrow', 'Draw an arrow', arrowIcon)}</div>
      <p class="hint" role="status">${this.hint(marks)}</p>
      ${marks.length ? html`<ul>${marks.map((mark, index) => this.row(figure, mark, index))}</ul>` : nothing}
    </div>`;
  }

  private hint(marks: Entry[]): string {
    if (marks.length >= maxMarks) return `A figure takes up to ${maxMarks} marks. Remove one to add another.`;
    if (this.tool === 'square') return 'Tap a square to mark it, or again to clear it.';
    if (this.tool)
      return this.tail ? 'Now tap the square that it points to.' : 'Tap the square where the arrow starts.';
    return 'Point things out to your readers.';
  }

  private row(figure: Figure, { names, label }: Entry, index: number): TemplateResult {
    const name = names.join(' → ');
    const replace = (...entries: Entry[]) =>
      figure.update(
        withEntries,
        marksOf(figure.state).flatMap((mark, at) => (at === index ? entries : mark)),
      );
    const onInput = (event: Event) => {
      this.draft = { index, text: valueIn(event) };
      replace({ names, label: cleanLabel(valueIn(event)) });
    };
    const endDraft = () => {
      this.draft = undefined;
    };
    const remove = () => {
      endDraft();
      replace();
    };
    return html`<li>
      <span title=${name}>${name}</span>
      <input aria-label="Label for ${name}" placeholder="Label" autocomplete="off" maxlength="100"
        .value=${live(this.draft?.index === index ? this.draft.text : label)} @input=${onInput} @blur=${endDraft}>
      ${iconButton(`Remove ${name}`, removeIcon, remove)}
    </li>`;
  }

  /** Chooses a tool. It returns a copy of the state, because only a new state gets a new frame. */
  private use(state: FigureState, tool?: Tool, tail?: Square): FigureState {
    this.tool = tool;
    this.tail = tail;
    this.onChange();
    return { ...state };
  }

  private tap(state: FigureState, figure: FigureReading, square: Square): Next<KindTypes> {
    const { tool, tail } = this;
    if (tool === 'square') return this.toggle(figure, [square]);
    if (!tail) return this.use(state, tool, square);
    return String(tail) === String(square) ? this.use(state, tool) : this.toggle(figure, [tail, square]);
  }

  private async toggle(figure: FigureReading, squares: Square[]): Promise<Update> {
    const names = await Promise.all(squares.map((square) => figure.state.kind.nameSquare?.(figure, square)));
    // An element gives its gestures the whole figure, and not only a reading of it.
    const view = await viewHolding(figure as Figure, squares);
    return (before) => {
      this.draft = undefined;
      const state = this.use(before, this.tool);
      if (!names.every((name) => name !== undefined)) return state;
      const marks = marksOf(state);
      const others = marks.filter((mark) => mark.names.join('>') !== names.join('>'));
      if (others.length < marks.length) return withEntries(state, others);
      if (marks.length >= maxMarks) return state;
      return withEntries(view ? edit(state, { view }) : state, [...marks, { names, label: '' }]);
    };
  }
}
