import { highlightField } from '../../../run/highlight.ts';
import { type Bookmark, bookmarkSchema } from '../../../settings/bookmark.ts';
import { type Captioned, captionField } from '../../../settings/caption.ts';
import type { Formula } from '../../../settings/formula.ts';
import { type GridStyle, gridField } from '../../../settings/grid.ts';
import { type Mark, numberedMarksField } from '../../../settings/marks.ts';
import { type Numbering, numberingField } from '../../../settings/numbering.ts';
import { wholeNumber } from '../../../settings/numbers.ts';
import { readAttacker, readPiece, termsIn } from '../../../settings/piece.ts';
import { presetField, presettableBy } from '../../../settings/preset.ts';
import type { KindSchema } from '../../../settings/schema.ts';
import type { LeaperReader } from '../common/players.ts';
import { type GameLook, type GameQuestion, gameFields, gameLookFields } from '../common/schema.ts';
import type { Turn } from '../common/turns.ts';
import { presets } from './presets.ts';

export type PlaneQuestion = Omit<GameQuestion, 'solid'> & { numbering: Numbering };
export type GameSettings = PlaneQuestion &
  GameLook &
  Bookmark &
  Captioned & { grid: GridStyle; highlight: Formula; marks: Mark<number>[] };

/** A leaping game does not use its `rings`, but keeps them for a change of turn. */
export const maxRings: Record<Turn, number> = { place: 50_000, leap: 50_000, colour: 2000 };

const planePieces: LeaperReader = {
  read: (text, turn) => (turn === 'leap' ? readPiece(text) : readAttacker(text)),
  termsIn,
  spaceJoins: false,
};

export const gameQuestionSchema: KindSchema<PlaneQuestion> = {
  preset: presetField(presets, 'Use a listed A-number or name, such as A392177 or red-and-black'),
  numbering: presettableBy<PlaneQuestion>(presets)('numbering', { role: 'question', ...numberingField }),
  ...gameFields(presets, planePieces, {
    role: 'limit',
    dependsOn: ['preset', 'turn'],
    initial: () => 500,
    read: (text, { turn }) => wholeNumber(text, 0, maxRings[turn]),
  }),
};

export const gameSchema: KindSchema<GameSettings> = {
  ...gameQuestionSchema,
  grid: gridField,
  ...gameLookFields,
  highlight: highlightField,
  marks: numberedMarksField,
  caption: captionField,
  ...bookmarkSchema,
};
