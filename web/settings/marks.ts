// An author's notes on a figure: `b1>c3; h8: the target`.
import { Refusal, refuse } from './errors.ts';
import { squareNumber } from './fields.ts';
import { loneNumber } from './numbers.ts';
import type { Setting } from './schema.ts';
import { tidy } from './text.ts';

/** One note. `Where` is a square as the figure's kind holds it: coordinates, or a number. */
export interface Mark<Where = unknown> {
  /** One square, or an arrow's tail and head. */
  ends: Where[];
  /** The clean text of each end. */
  names: string[];
  /** The label is empty if the mark has none. */
  label: string;
}

export const maxMarks = 200;

/**
 * An entry is its squares, then perhaps a colon and a label, in which a doubled semicolon is text. The wide signs are
 * those that Chinese and Japanese keyboards give.
 */
const entryPattern = /([^;；:：\n]*)(?:[:：]((?:;;|；；|[^;；\n])*))?/g;

const arrow = /[-=－＝\u2010-\u2015\u2212]{0,2}[>＞]|[→⟶]/;

/** Makes a label one line, with no character that a link or an SVG file cannot hold. */
export const cleanLabel = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();

export const writeMarks = (marks: Omit<Mark, 'ends'>[]): string =>
  marks.map(({ names, label }) => names.join('>') + (label && `: ${label.replace(/[;；]/g, '$&$&')}`)).join('; ');

/** How a kind reads and writes one square. `read` takes the text as it was given. */
export interface SquareForm<Where, Settings> {
  dependsOn: string[];
  read(text: string, settings: Settings): Where;
  write(square: Where, settings: Settings): string;
}

function readMark<Where, Settings>(
  [entry, head = '', label = '']: string[],
  form: SquareForm<Where, Settings>,
  settings: Settings,
): Mark<Where> {
  const parts = head.split(arrow);
  if (parts.length > 2) refuse('has more than one arrow. Give each an entry of its own, split by ;', entry?.trim());
  if (parts.some((part) => !tidy(part))) {
    refuse('lacks a square. Write square, square>square or square: label, and ;; for a semicolon', entry?.trim());
  }
  const squares = parts.map((part) => {
    try {
      return form.read(part.trim(), settings);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refuse(`${error.problem}. Split marks with ; and put : before a label`, part.trim());
    }
  });
  // An arrow that goes nowhere marks its square.
  const names = [...new Set(squares.map((square) => form.write(square, settings)))];
  return { ends: squares.slice(0, names.length), names, label: cleanLabel(label.replace(/([;；])\1/g, '$1')) };
}

export const marksField = <Where, Settings>(form: SquareForm<Where, Settings>): Setting<Mark<Where>[], Settings> => ({
  role: 'picture',
  keepsMove: true,
  dependsOn: form.dependsOn,
  isVerbatim: true,
  maxLength: 250 * maxMarks,
  initial: () => [],
  read(text, settings) {
    const entries = [...text.replace(/[\r\u2028\u2029]/g, '\n').matchAll(entryPattern)].filter(([one]) => tidy(one));
    if (entries.length > maxMarks) refuse(`is too long a list. Give up to ${maxMarks} marks`);
    return entries.map((entry) => readMark(entry, form, settings));
  },
  write: writeMarks,
});

/** The `marks` of a board whose squares are numbered. */
export const numberedMarksField = marksField<number, { base: number }>({
  dependsOn: ['preset', 'base'],
  read: (text, { base }) => squareNumber(loneNumber(tidy(text)), base),
  write: String,
});
