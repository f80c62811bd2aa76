// A step of a story: how its texts are read, and how it takes a figure to the same place from wherever that is.

import { SettingError } from '../settings/errors.ts';
import { readLink } from '../settings/link.ts';
import { differences } from '../settings/schema.ts';
import type { Values } from '../settings/setting-texts.ts';
import type { Figure } from './figure.ts';
import type { Destination, FigureState } from './model.ts';
import { readDestination } from './transition.ts';

/** The texts of a step's `data-set`, `data-move`, `data-view` and `data-seconds`. */
export type Step = Partial<Record<'set' | 'move' | 'view' | 'seconds', string>>;

interface StepReading {
  /** The step's own settings, apart from `move` and `view`. */
  values: Values;
  /** Where the step's animation begins, if it says. */
  start: Destination;
  end: Destination;
  /** The first mistake that the figure's own parser will not find in `values`. */
  error?: SettingError;
}

/** A per cent sign in an author's words, where it begins no escape. */
const percentInWords = /(?<=(^|&|&amp;)(caption|marks)=[^&]*)%(?![\da-f]{2})/gi;

/** Reads a `data-set`, which may also be a whole link. No tracker is ever added to one, so a `?` in it is text. */
function readSet({ kind, texts }: FigureState, text: string): { values: Values; notices: string[] } {
  const [, fragment = `#${kind.name}`, query = ''] = /^(?:[^=#]*(#\w+))?\??(.*)/s.exec(text.trim()) ?? [];
  if (fragment.toLowerCase() !== `#${kind.name}`) {
    throw new SettingError(
      'data-set',
      `data-set: “${fragment}” is for another kind of figure. Use a #${kind.name} link.`,
    );
  }
  const escaped = query.replaceAll('?', '%3F').replace(percentInWords, '%25');
  return readLink(`${fragment}?${escaped}`, { [kind.name]: texts.schema });
}

/** `own` holds the figure's own texts. A part that is wrong is left out, and the rest of the step still holds. */
function readStep(state: FigureState, own: Values, step: Step): StepReading {
  const errors: SettingError[] = [];
  function attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      errors.push(error);
      return undefined;
    }
  }
  const part = (name: string, text?: string | null): Destination | undefined =>
    attempt(() => readDestination(state.kind.schema, { [name]: text?.trim() || null }));

  const set = attempt(() => readSet(state, step.set ?? ''));
  const unknown = set?.notices[0]?.replace('The link’s', 'data-set:');
  const advice = set?.values.caption ? ' In a caption, write & as %26.' : '';
  if (unknown) errors.push(new SettingError('data-set', unknown + advice));
  const { move, view, ...values } = set?.values ?? {};
  const start: Destination = {};
  const end: Destination = { move: Infinity, view: null };
  for (const [name, text] of [['move', move] as const, ['view', view] as const]) {
    Object.assign(end, part(name, step[name] ?? text ?? own[name]));
    if (step[name] !== undefined && text !== undefined) Object.assign(start, part(name, text));
  }
  return { values, start, end: { ...end, ...part('seconds', step.seconds) }, error: errors[0] };
}

/** Puts one step after another on a figure, each on top of the figure's own settings and of no other step's. */
export class Director {
  /** The settings that the last step gave, and the author's texts that they cover. */
  private given?: Values;
  private covered: Values = {};

  constructor(private readonly figure: Figure) {}

  /** The texts that the author gave the figure itself, before or since the last step. */
  get own(): Values {
    const { authored } = this.figure.state;
    const { given = {} } = this;
    const stillCovered = Object.keys(given).filter((name) => authored[name] === given[name]);
    return { ...authored, ...Object.fromEntries(stillCovered.map((name) => [name, this.covered[name] ?? null])) };
  }

  /**
   * Gives the figure a step's settings, undoing the reader's edits, and puts it where the step begins. Gives where
   * `animateTo` must then take it.
   */
  cue(step: Step): Destination {
    const { figure, own } = this;
    const before = figure.state;
    const { values, start, end, error } = readStep(before, own, step);
    const isFirst = !this.given;
    [this.given, this.covered] = [values, own];

    // Setting `move` or `view` would make the figure jump, so only transitions change those.
    const texts = Object.keys(before.texts.schema)
      .filter((name) => name !== 'move' && name !== 'view')
      .map((name) => [name, values[name] ?? own[name] ?? null] as const)
      .filter(([name, text]) => text !== before.texts.given(name) || text !== (before.authored[name] ?? null));
    figure.set(Object.fromEntries(texts));
    figure.update((state) => ({ ...state, local: state.kind.local, stepError: error }));

    // With another timeline there is no earlier move to go on from.
    if (isFirst || hasAnotherTimeline(before, figure.state)) {
      start.move ??= step.move === undefined ? end.move : (figure.state.settings.move ?? 0);
    }
    if (isFirst && start.view === undefined) start.view = step.view === undefined ? end.view : figure.state.camera;
    if (start.move !== undefined || start.view !== undefined) void figure.animateTo({ ...start, seconds: 0 });

    // A drag stops any transition that names the camera, so one that need not move it leaves it out.
    const { camera, follow, settings, transition } = figure.state;
    const isAimed = !transition && camera === end.view && follow === settings.follow;
    return isAimed ? { move: end.move, seconds: end.seconds } : end;
  }
}

function hasAnotherTimeline(before: FigureState, { kind: { schema }, settings }: FigureState): boolean {
  const changed = differences(schema, before.settings, settings, 'question', 'limit', 'picture');
  return changed.some((name) => !schema[name].keepsMove);
}
