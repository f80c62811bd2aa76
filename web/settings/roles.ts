import { isLongList } from './long-lists.ts';
import { type Field, type NameIn, namesIn, type Schema, writeSetting } from './schema.ts';

/**
 * What a setting is to its figure. The engine's work, what a change resets, the functions' options and what a link
 * holds all follow from this.
 *
 * - `question`: another value is another sequence or answer, so the engine starts afresh.
 * - `limit`: how far the same question is taken.
 * - `picture`: how the answer is shown.
 * - `place`: where the reader is in the picture. They change it at will, so its attribute only says where they start.
 */
export type Role = 'question' | 'limit' | 'picture' | 'place';

export interface Setting<Value, Settings> extends Field<Value, Settings> {
  role: Role;
  /** Equal for two values just when they mean the same. The clean text, if absent. */
  key?(value: Value, settings: Settings): string;
  /** Whether another value of a question leaves the figure where it was, so that the reader's camera still fits. */
  keepsCamera?(settings: Settings): boolean;
  /** Another value leaves the timeline as it was. */
  keepsMove?: boolean;
}

export type KindSchema<Settings> = { [Name in keyof Settings]: Setting<Settings[Name], Settings> };

export const namesWith = <Settings>(schema: KindSchema<Settings>, ...roles: Role[]): NameIn<Settings>[] =>
  namesIn(schema as Schema<Settings>).filter((name) => roles.includes(schema[name].role));

const keyOfSetting = <Settings>(schema: KindSchema<Settings>, settings: Settings, name: NameIn<Settings>) =>
  schema[name].key?.(settings[name], settings) ?? writeSetting(schema as Schema<Settings>, settings, name);

/** The settings of the given roles that mean something else in `after` than in `before`. */
export const differences = <Settings>(
  schema: KindSchema<Settings>,
  before: Settings,
  after: Settings,
  ...roles: Role[]
): NameIn<Settings>[] =>
  namesWith(schema, ...roles).filter((name) => {
    const [list, other] = [before[name], after[name]];
    // Long lists are slow to compare, and have no repeats.
    if (isLongList(list) && (list === other || list.length !== (other as unknown[]).length)) return list !== other;
    return keyOfSetting(schema, before, name) !== keyOfSetting(schema, after, name);
  });

/** Whether two settings give the same answer, however far each takes it. */
export const isSameQuestion = <Settings>(schema: KindSchema<Settings>, a: Settings, b: Settings): boolean =>
  !differences(schema, a, b, 'question').length;
