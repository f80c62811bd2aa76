// An author's notes on a figure: `b1>c3; h8: the target`.
import { Refusal, refuse } from './errors.ts';
import { squareNumber } from './fields.ts';
import { loneNumber } from './numbers.ts';
import type { Setting } from './schema.ts';
import { tidy } from './text.ts';

/** `Where` is a square as its kind holds it. */
export interface Mark<Where = unknown> {
  /** One square, or an arrow's tail and head. */
  ends: Where[];
  /** Their clean texts. */
  names: string[];
  /** Empty for none. */
  label: string;
}

export const maxMarks = 200;

/** Squares, then perhaps a label, in which a doubled semicolon is text. Keyboards for Chinese and Japanese give wide signs. */
const entryPattern = /([^;；:：\n]*)(?:[:：]((?:;;|；；|[^;；\n])*))?/g;

/** One line of text that a link and an SVG file can both hold. */
export const cleanLabel = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, ' ').trim();

export const writeMarks = (marks: Omit<Mark, 'ends'>[]): string =>
  marks.map(({ names, label }) => names.join('>') + (label && `: ${label.replace(/[;；]/g, '$&$&')}`)).join('; ');

/** How a kind reads and writes one square. `read` takes tidied text. */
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
  const parts = tidy(head).split(/[-=]{0,2}>|[→⟶]/);
  if (parts.length > 2) refuse('has more than one arrow. Give each an entry of its own, split by ;', entry?.trim());
  if (parts.some((part) => !part.trim())) {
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

/** For a board whose squares are numbered. */
export const numberedMarksField = marksField<number, { base: number }>({
  dependsOn: ['preset', 'base'],
  read: (text, { base }) => squareNumber(loneNumber(text), base),
  write: String,
});
