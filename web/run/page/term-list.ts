// A sequence on the page: its terms in a list that follows the film, and the buttons that copy them and look them up.

import { keyed } from 'lit/directives/keyed.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import doneIcon from '#icon/outline/check';
import copyIcon from '#icon/outline/copy';
import searchIcon from '#icon/outline/search';
import { html, icon } from '../../element/widgets.ts';
import type { Figure } from '../../figure/figure.ts';
import type { KindTypes } from '../../figure/model.ts';
import { positionOnShow, seek } from '../../figure/playback.ts';
import type { FigureForm } from '../../page/form.ts';
import type { Screen } from '../../page/tab-view.ts';
import { button, copyText } from '../../page/widgets.ts';
import { counted, formatCount } from '../../settings/text.ts';
import { type Excerpt, mostTerms, type Sequence, TermReader, termAt } from './sequence.ts';

/** The characters of terms that are copied: about the three lines that an entry of the OEIS opens with. */
const openingLength = 260;
/** The terms that are searched for. More would miss the entries that list only a few. */
const termsInSearch = 10;

/** Writes a sequence's opening terms as the OEIS does: `1, 2, 3`. */
export function openingOf(terms: number[]): string {
  const text = terms.slice(0, openingLength).join(', ');
  return text.length > openingLength ? text.slice(0, text.lastIndexOf(', ', openingLength)) : text;
}

export const searchFor = (terms: number[]): string => `https://oeis.org/search?q=${terms.slice(0, termsInSearch)}`;

/** The terms that were last copied, and whether the browser allowed it. */
let copied: { text: string; isDone: boolean } | undefined;

/** Frames any `list` of a sequence, whose opening is `terms`, with a heading and the buttons that take it to the OEIS. */
export function sequenceSection(
  screen: Screen,
  { heading, terms, list, note }: { heading: unknown; terms: number[]; list: unknown; note?: string },
): TemplateResult {
  const text = openingOf(terms);
  const outcome = copied?.text === text ? copied : undefined;
  const copy = async () => {
    if (text) copied = { text, isDone: await copyText(text) };
    screen.render();
  };
  const count = counted(text.split(',').length, 'term');
  const report = outcome?.isDone
    ? `Copied the first ${count}.`
    : 'This browser did not let the page copy them. Export saves them as a file.';
  return html`<section class="sequence" aria-label="Sequence">
    <div class="labelled">${heading}</div>
    ${list}
    <div class="buttons">
      ${outcome?.isDone ? button(`First ${count}`, doneIcon, copy) : button('Copy terms', copyIcon, copy)}
      <a class="button" href=${searchFor(terms)} target="_blank" rel="noopener">${icon(searchIcon)}Search the OEIS</a>
    </div>
    <p class="hint">${note} <span role="status">${outcome ? report : ''}</span></p>
  </section>`;
}

/** The characters that a row has room for, in the narrowest sheet. styles/sequence.css sets the font by this. */
const rowLength = 38;
const rowCount = 3;
/** A term takes up its digits, a comma and a space. An ellipsis takes up as much as a term of one digit. */
const widthOf = (text: unknown): number => String(text).length + 2;

/** A term of the list. An `isGap` one is drawn as an ellipsis, and stands for the terms that are left out there. */
export interface Entry {
  index: number;
  value: number;
  move: number;
  isGap?: boolean;
}

function entryOf({ first, values, moves }: Excerpt, index: number): Entry | undefined {
  const value = values[index - first];
  return value === undefined ? undefined : { index, value, move: moves[index - first] as number };
}

/** Fills rows with the terms from `index` on, going forwards or back, and leaves room in each for its ellipsis. */
function fill(excerpt: Excerpt, index: number, step: 1 | -1, rows: number, least = 0): Entry[][] {
  let next = index;
  const filled = Array.from({ length: rows }, () => {
    const row: Entry[] = [];
    let room = rowLength - widthOf('…');
    for (let entry = entryOf(excerpt, next); entry && next >= least; entry = entryOf(excerpt, next)) {
      room -= widthOf(entry.value);
      if (room < 0) break;
      row.push(entry);
      next += step;
    }
    return step > 0 ? row : row.reverse();
  });
  return (step > 0 ? filled : filled.reverse()).filter((row) => row.length);
}

/** Lays out the opening terms, and under them some terms round the `current` one. With `looksBack` those end with it. */
export function rowsOf(opening: Excerpt, excerpt: Excerpt, current: number, looksBack: boolean): Entry[][] {
  const whole = fill(opening, 0, 1, rowCount);
  const [head = []] = whole;
  const isInOpening = current < whole.flat().length || !entryOf(excerpt, current);
  const lower = looksBack
    ? fill(excerpt, current, -1, rowCount - 1, head.length)
    : fill(excerpt, Math.max(head.length, excerpt.first, current - 1), 1, rowCount - 1);
  const rows = isInOpening ? whole : [head, ...lower];
  const before = entryOf(excerpt, (rows[1]?.[0]?.index ?? 0) - 1);
  const after = entryOf(isInOpening ? opening : excerpt, (rows.at(-1)?.at(-1)?.index ?? 0) + 1);
  if (!isInOpening && before && before.index >= head.length) head.push({ ...before, isGap: true });
  if (after) rows.at(-1)?.push({ ...after, isGap: true });
  return rows;
}

/** What the page keeps of a figure's list from one rendering to the next. */
interface Listing {
  /** The terms that have been read hold for as long as each of these stays the same. */
  key: unknown[];
  reader: TermReader;
  /** The rows stay while they hold the term on show, so that a term does not move when it is tapped. */
  rows: Entry[][];
  /** The length of the sequence when the rows were laid out. */
  length?: number;
}

const listings = new WeakMap<object, Listing>();

function listingOf<K extends KindTypes>(figure: Figure<K>, sequence: Sequence | undefined): Listing {
  const { question, settings } = figure.state;
  // The terms read so far are dropped when this key changes. Replayed terms are for one player and one length. Recorded
  // terms stay valid as the run grows, but not when a setting such as the limit changes.
  const key = [question, sequence?.stem, sequence?.record ? settings : sequence?.length];
  let listing = listings.get(figure);
  if (!listing || listing.key.some((part, index) => part !== key[index])) {
    listing?.reader.close();
    listing = { key, reader: new TermReader(), rows: [] };
    listings.set(figure, listing);
  }
  return listing;
}

/** Lays the rows out again if they must change, and gives the index of the term on show, or -1 before the first. */
function arrange(listing: Listing, { length = Infinity }: Sequence, move: number, isPlaying: boolean): number {
  const { opening, excerpt } = listing.reader;
  if (!opening || !excerpt) return -1;
  const current = termAt(excerpt, move);
  const isListed = listing.rows.flat().some(({ index, isGap }) => index === current && !isGap);
  const isEnd = current === excerpt.first + excerpt.values.length - 1;
  // While a read is under way the rows are laid out from what there is, and again once it is over.
  const isSettled = !isEnd || current === length - 1 || excerpt.isLast;
  if (!isListed || listing.length !== length) {
    const hasTurnedBack = current + 1 === listing.rows[1]?.[0]?.index;
    listing.rows = rowsOf(opening, excerpt, current, isEnd || isPlaying || hasTurnedBack);
    listing.length = isSettled ? length : undefined;
  }
  return current;
}

function noteOn({ record, length = 0 }: Sequence, excerpt: Excerpt | undefined): string | undefined {
  if (excerpt?.error) return excerpt.error;
  if (record?.firstKept) return `Moves before ${formatCount(record.firstKept)} are no longer kept.`;
  return !record && length > mostTerms ? `The list ends after ${counted(mostTerms, 'term')}.` : undefined;
}

const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/**
 * Lists a run's `sequence`, which is absent until the run has one. The engine is asked only from here, so a closed
 * sheet costs nothing. The list is one tab stop, a slider over the terms. It belongs among a page's `views`, since
 * the answer's own buttons come and go with the move, and would shift a term from under the finger that tapped it.
 */
export function termList<K extends KindTypes>(
  { figure, screen }: FigureForm<K>,
  sequence: Sequence | undefined,
  title = 'The sequence',
): TemplateResult {
  const { playing, position } = figure.state.playhead;
  const move = positionOnShow(figure);
  const listing = listingOf(figure, sequence);
  if (sequence) {
    // A playing film is rendered again at its next frame anyway.
    void listing.reader.follow(sequence, move).then((hasRead) => {
      if (hasRead && !figure.state.playhead.playing) screen.render();
    });
  }
  const { opening, excerpt } = listing.reader;
  const current = sequence ? arrange(listing, sequence, move, playing) : -1;
  const length = sequence?.length ?? 0;
  // The list does not give away what a film has yet to show.
  const isFilm = playing || position % 1 > 0;

  const goTo = (target?: number) => Number.isFinite(target) && figure.update(seek, target as number);
  const onKey = (event: KeyboardEvent) => {
    const step = steps[event.key];
    if (!step || !opening || !excerpt) return;
    event.preventDefault();
    if (step === Infinity) goTo(sequence?.moves);
    else goTo((step === -Infinity ? entryOf(opening, 0) : entryOf(excerpt, current + step))?.move);
  };
  const term = ({ index, value, move: itsMove, isGap }: Entry) => {
    const state = itsMove === Infinity ? 'moveless' : index > current ? 'later' : index === current && 'current';
    const comma = index === length - 1 || (isFilm && index === current) || isGap ? '' : ', ';
    return html`<span class=${state || ''} @click=${() => goTo(itsMove)}><b>${isGap ? '…' : value}</b>${comma}</span>`;
  };
  // A row with different terms is rendered in new elements, since reused ones would visibly shift.
  const rowOf = (row: Entry[]) => keyed(row.map(({ index }) => index).join(), html`<div>${row.map(term)}</div>`);
  const onShow = excerpt && entryOf(excerpt, current);
  const place = onShow && `Term ${formatCount(current + 1)}${isFilm ? '' : ` of ${formatCount(length)}`}`;
  const list = html`<div class="term-list ${isFilm ? 'filming' : ''}" role="slider" tabindex="0" aria-label="Terms"
    aria-valuemin="0" aria-valuemax=${length} aria-valuenow=${current + 1} @keydown=${onKey}
    aria-valuetext=${onShow && !playing ? `${place}: ${onShow.value}` : nothing}
  >${listing.rows.map(rowOf)}</div>`;
  return sequenceSection(screen, {
    heading: html`<h2>${title}</h2><small>${place ?? (sequence && !isFilm ? counted(length, 'term') : '')}</small>`,
    terms: opening?.values ?? [],
    list,
    note: sequence && noteOn(sequence, excerpt),
  });
}
