// How a figure takes up settings from its author and its reader, what they undo, and how it writes them as a link.

import { type Bookmark, isOnShow, type View } from '../settings/bookmark.ts';
import { type Presentation, presentationSchema } from '../settings/fields.ts';
import { type Link, valuesOf } from '../settings/link.ts';
import { differences, namesWith, type Schema } from '../settings/schema.ts';
import { SettingTexts, type Values } from '../settings/setting-texts.ts';
import { aspectOf, cameraOnShow, jump } from './camera.ts';
import type { FigureKind, FigureReading, FigureState, KindTypes } from './model.ts';
import { seek } from './playback.ts';
import { interrupt, speedOf } from './transition.ts';

/** The state of a figure that has been given nothing yet. */
export function initialState<K extends KindTypes>(kind: FigureKind<K>): FigureState<K> {
  const texts = new SettingTexts({ ...kind.schema, ...presentationSchema } as Schema<K['settings'] & Presentation>);
  return {
    kind,
    texts,
    validTexts: texts,
    settings: texts.settings,
    touched: [],
    authored: {},
    question: 0,
    local: kind.local,
    playhead: { position: Infinity, playing: false, speed: 0 },
    camera: null,
    cameraFrom: 'settings',
    follow: false,
    size: [512, 512],
    margins: [0, 0],
    colours: kind.colours?.defaults ?? [],
    prefersStillness: false,
  };
}

export interface EditOptions {
  /** The camera stays where it is, even if the question is another. */
  keepsCamera?: boolean;
}

/**
 * What follows from a change of settings, by their roles. `outdated` are the parts of the bookmark that no longer
 * apply.
 */
function consequencesOf(state: FigureState, after: KindTypes['settings'], keepsCamera = false) {
  const { schema } = state.kind;
  const changed = differences(schema, state.settings, after, 'question', 'limit', 'picture');
  const asked = changed.filter((name) => schema[name].role === 'question');
  // A close-up that a button chose was of the last answer, so it goes with any new question.
  const isCloseUp = state.cameraFrom === 'button';
  const reframes = !keepsCamera && asked.some((name) => isCloseUp || !schema[name].keepsCamera?.(after));
  const isOutdated: Record<string, boolean> = {
    move: changed.some((name) => !schema[name].keepsMove),
    view: reframes,
    follow: reframes,
    speed: false,
  };
  const outdated: string[] = namesWith(schema, 'bookmark').filter(
    (name) => isOutdated[name] ?? asked.some((one) => !schema[name].outlasts?.includes(one)),
  );
  return { changed, isNewQuestion: asked.length > 0 || !state.question, outdated };
}

/** Puts the named parts of the reader's position back to what their settings say. */
function reopened<K extends KindTypes>(before: FigureState<K>, names: string[]): FigureState<K> {
  const { settings } = before;
  let state = before;
  if (names.includes('view')) {
    state = { ...interrupt(state, 'view'), camera: settings.view, cameraFrom: 'settings', glide: undefined };
  }
  if (names.includes('view') || names.includes('follow')) state = { ...state, follow: settings.follow };
  if (names.includes('move')) state = seek(state, settings.move ?? Infinity);
  if (names.includes('speed') && !state.playhead.isDirected) {
    state = { ...state, playhead: { ...state.playhead, speed: speedOf(settings) } };
  }
  return state;
}

const cleared = (names: string[]): Values => Object.fromEntries(names.map((name) => [name, null]));

/** Takes up new texts once all are valid. `names` were given, even as the same text. A reader's edit has `options`. */
function withTexts<K extends KindTypes>(
  before: FigureState<K>,
  given: FigureState<K>['texts'],
  names: string[],
  options?: EditOptions,
): FigureState<K> {
  const isFirst = !before.question;
  const touched = [...new Set([...before.touched, ...names])];
  if (given.errors.length) {
    return { ...before, texts: given, touched, settings: isFirst ? given.settings : before.settings };
  }

  const { changed, isNewQuestion, outdated } = consequencesOf(before, given.settings, options?.keepsCamera);
  // The outdated texts say where the figure opened, which the reader has since left.
  const texts = options ? given.with(cleared(outdated.filter((name) => !touched.includes(name)))) : given;
  const question = before.question + Number(isNewQuestion);
  const taken = { ...before, texts, validTexts: texts, settings: texts.settings, touched: [], question };
  // A film that was started before the first question still plays.
  const first = namesWith(before.kind.schema, 'bookmark').filter((name) => name !== 'move' || !before.playhead.playing);
  const moved = reopened(taken, isFirst ? first : [...touched, ...outdated]);
  const state = touched.includes('move') && !moved.camera ? jump(moved) : moved;
  return state.kind.onChange?.(state, { changed, isNewQuestion, byReader: !!options }) ?? state;
}

/** Sets settings for the author: an attribute, a property or a link. The texts are kept as they were given. */
export const author = <K extends KindTypes>(state: FigureState<K>, values: Values): FigureState<K> =>
  withTexts({ ...state, authored: { ...state.authored, ...values } }, state.texts.with(values), Object.keys(values));

/** Changes settings for the reader. A text that says no more than the default is dropped. */
export function edit<K extends KindTypes>(
  state: FigureState<K>,
  values: Values,
  options: EditOptions = {},
): FigureState<K> {
  const names = Object.keys(values);
  const texts = state.texts.with(values);
  return withTexts(state, texts.with(cleared(names.filter((name) => texts.isDefault(name)))), names, options);
}

/** Says that just the named settings were set by a button for a purpose, and not chosen by the reader. */
export const borrow = <K extends KindTypes>(state: FigureState<K>, names: readonly string[]): FigureState<K> => ({
  ...state,
  texts: state.texts.borrowing(names),
});

/** Every setting of a kind, with the default for those that `values` lacks. */
export const allValues = ({ schema }: FigureKind, values: Values): Values => ({
  ...cleared(Object.keys(schema)),
  ...Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(schema, name))),
});

/** Returns to what the author set, whatever the reader has done since. */
export const reset = <K extends KindTypes>(state: FigureState<K>): FigureState<K> =>
  author({ ...state, local: state.kind.local }, allValues(state.kind, state.authored));

/** Puts the question to the engine afresh, as after a failure. */
export const askAgain = <K extends KindTypes>(state: FigureState<K>): FigureState<K> => ({
  ...state,
  question: state.question && state.question + 1,
});

/** Puts the last valid text in place of a wrong one, or else the default. */
export function dropWrongText<K extends KindTypes>(state: FigureState<K>, name: string): FigureState<K> {
  if (name === state.stepError?.setting) return { ...state, stepError: undefined };
  const valid = state.validTexts.given(name);
  return edit(state, { [name]: valid === state.texts.given(name) ? null : valid });
}

/** Whether the reader has asked something other than the author did. */
export const isEdited = ({ kind, texts, authored }: FigureState): boolean =>
  namesWith(kind.schema, 'question', 'limit').some((name) => texts.given(name) !== (authored[name] ?? null));

/** The clean text of a figure's settings, without the bookmark. */
export function settingsLink({ state: { kind, texts } }: FigureReading): Link {
  const values = valuesOf<Bookmark>(kind.schema, texts.settings);
  for (const name of namesWith(kind.schema, 'bookmark')) delete values[name];
  return { kind: kind.name, values };
}

function moveOf({ state: { playhead }, frame: { picture, result } }: FigureReading): number | undefined {
  const move = Math.floor(playhead.position);
  // A move past the end is kept while there may be more to come.
  const isEnd = move === Infinity || (!!result && move >= (picture.animation?.length ?? 0));
  // With no scrubber, a piece in flight is only on its way to the answer.
  return isEnd || (playhead.playing && !picture.timeline) ? undefined : move;
}

export const viewText = ({ kind, settings }: FigureState, view: View): string =>
  kind.schema.view.write?.(view, settings) as string;

/** Where the reader is in a figure, as far as that differs from where it would open. */
export function bookmarkOf(figure: FigureReading): Link['values'] {
  const { state } = figure;
  const { kind, texts } = state;
  const values: Link['values'] = {};
  for (const name of namesWith(kind.schema, 'bookmark')) {
    if (!isOnShow(name) && !texts.isDefault(name)) values[name] = String(texts.clean(name));
  }
  const move = moveOf(figure);
  if (move !== undefined) values.move = String(move);
  if (state.camera) {
    const camera = cameraOnShow(figure);
    const isAsGiven = state.cameraFrom === 'settings';
    values.view = viewText(state, isAsGiven ? state.camera : { ...camera, height: camera.span / aspectOf(state) });
  }
  if (state.follow) values.follow = 'true';
  return values;
}

/** All that is on show. The address, copied links, snippets and previews are all made from this. */
export function linkTo(figure: FigureReading): Link {
  const { kind, values } = settingsLink(figure);
  return { kind, values: { ...values, ...bookmarkOf(figure) } };
}
