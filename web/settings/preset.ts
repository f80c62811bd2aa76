// Presets: named questions, such as an OEIS sequence, which give the other settings their defaults.
import { Refusal, refuse } from './errors.ts';
import { isSameQuestion, type KindSchema, readSettings, type Schema, type Setting } from './schema.ts';

/** For each preset's name, the settings in which it differs from the defaults. */
export type Presets = Record<string, Record<string, string | number>>;

/** Gives `A316667` for the tidied text `a316667`, `oeis: a316667` or `316667`. */
const asANumber = (text: string): string => text.replace(/^(oeis:? *)?a? */, 'A');

/** The preset that tidied text names, if any. */
export const presetNamed = (presets: Presets, text: string): string | undefined =>
  [text.replace(/[ _]+/g, '-'), asANumber(text)].find((name) => Object.hasOwn(presets, name));

/** The setting that names a preset. `advice` says what would do instead of a wrong name. */
export const presetField = (presets: Presets, advice: string): Setting<string | null, unknown> => ({
  role: 'question',
  // A preset only gives later settings their defaults, so naming one does not by itself change the question.
  key: () => '',
  initial: () => null,
  read(text) {
    if (!text) return null;
    return presetNamed(presets, text) ?? refuse(`is not a preset. ${advice}`);
  },
});

/**
 * Gives a function that makes the chosen preset's value a field's default. The field keeps its own default if the
 * preset's value does not fit the settings that were given before it.
 */
export function presettableBy<Settings extends { preset: string | null }>(presets: Presets) {
  return <Value>(name: string, field: Setting<Value, Settings>): Setting<Value, Settings> => ({
    ...field,
    initial(settings) {
      const value = presets[settings.preset ?? '']?.[name];
      try {
        if (value !== undefined) return field.read(String(value), settings);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      return field.initial(settings);
    },
  });
}

/** Gives a function that lists the presets whose question is the given one, each with its own settings. */
export function presetFinder<Settings extends object>(schema: KindSchema<Settings>, presets: Presets) {
  const settingsOf = (preset: string) =>
    readSettings(schema as Schema<Settings>, (name) => (name === 'preset' ? preset : null)).settings;
  return (question: Settings): [name: string, settings: Settings][] =>
    Object.keys(presets)
      .map((name): [string, Settings] => [name, settingsOf(name)])
      .filter(([, settings]) => isSameQuestion(schema, settings, question));
}
