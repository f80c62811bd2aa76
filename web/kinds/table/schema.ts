import { SettingError, wrongValue } from '../../settings/errors.ts';
import type { Field, Schema } from '../../settings/schema.ts';
import { type WalkQuestion, walkQuestionSchema } from '../walk/schema.ts';
import { eachExample, eachField } from './each.ts';
import {
  boardTemplate,
  chooseTemplate,
  numberTemplate,
  onlyTemplate,
  pieceTemplate,
  Template,
  type TemplateReader,
} from './template.ts';

const readers = {
  piece: pieceTemplate,
  choose: chooseTemplate,
  only: onlyTemplate,
  board: boardTemplate,
  start: numberTemplate,
} satisfies Partial<Record<keyof WalkQuestion, TemplateReader>>;

/** The settings in which k may stand. */
export type Varied = keyof typeof readers;

export type TableQuestion = { each: number[] } & Omit<WalkQuestion, Varied> & {
    [Name in Varied]: WalkQuestion[Name] | Template;
  };

function allowingK(name: Varied): Field<unknown, WalkQuestion> {
  const field: Field<unknown, WalkQuestion> = walkQuestionSchema[name];
  return {
    ...field,
    read: (text, settings) => readers[name](text) ?? field.read(text, settings),
    write: (value, settings) =>
      value instanceof Template ? value.text : (field.write?.(value, settings) ?? String(value)),
  };
}

const variedNames = Object.keys(readers) as Varied[];

export const tableSchema = {
  each: eachField,
  ...walkQuestionSchema,
  ...Object.fromEntries(variedNames.map((name) => [name, allowingK(name)])),
} as unknown as Schema<TableQuestion>;

/** The settings that have k in them. */
export const templatesOf = (table: TableQuestion): [name: Varied, template: Template][] =>
  variedNames.flatMap((name) => {
    const value = table[name];
    return value instanceof Template ? [[name, value]] : [];
  });

/** What keeps settings that are each right from making a table. */
export function gapIn(table: TableQuestion): SettingError | undefined {
  if (!table.each.length) return new SettingError('each', `each is missing. Give ${eachExample}.`);
  if (templatesOf(table).length) return undefined;
  return wrongValue(
    'each',
    eachField.write?.(table.each, table) ?? '',
    'gives values to k, but no setting uses k. Put k in start, piece, board, choose or only',
  );
}
