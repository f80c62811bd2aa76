import { Refusal, SettingError, wrongValue } from '../../settings/errors.ts';
import type { Formula } from '../../settings/formula.ts';
import type { Field } from '../../settings/schema.ts';
import { type WalkQuestion, walkQuestionSchema } from '../walk/schema.ts';
import { type TableQuestion, templatesOf, type Varied } from './schema.ts';
import type { Template } from './template.ts';

export const errorAt = (k: number, { setting, message }: SettingError): SettingError =>
  new SettingError(setting, `With k = ${k}, ${message}`);

/** What all the rows share. A setting that has k in it is at its default. */
export function sharedQuestion(table: TableQuestion): WalkQuestion {
  const { each: _, ...settings } = table;
  const defaults = templatesOf(table).map(([name]) => [
    name,
    walkQuestionSchema[name].initial(settings as WalkQuestion),
  ]);
  return { ...settings, ...Object.fromEntries(defaults) };
}

interface VariedSetting {
  name: Varied;
  template: Template;
  /** For each of the template's formulas, its value in every row. */
  columns: Float64Array[];
}

/** Each row's own settings. They are read when they are wanted, so a long table keeps only a few numbers a row. */
export class TablePlan {
  private constructor(
    private readonly each: number[],
    private readonly shared: WalkQuestion,
    private readonly varied: VariedSetting[],
  ) {}

  /** Throws before any walk if a k gives a piece, a board or a start that cannot be read. */
  static async of(table: TableQuestion, valuesOf: (formula: Formula) => Promise<Float64Array>): Promise<TablePlan> {
    const varied: VariedSetting[] = [];
    for (const [name, template] of templatesOf(table)) {
      const columns: Float64Array[] = [];
      for (const formula of template.formulas) columns.push(await valuesOf(formula));
      varied.push({ name, template, columns });
    }
    const plan = new TablePlan(table.each, sharedQuestion(table), varied);
    const numeric = varied.filter(({ columns }) => columns.length);
    for (const index of table.each.keys()) for (const setting of numeric) plan.read(setting, index);
    return plan;
  }

  /** As a link to the row's walk holds them. */
  textsAt(index: number): Record<string, string> {
    return Object.fromEntries(this.varied.map((setting) => [setting.name, this.textOf(setting, index)]));
  }

  changesAt(index: number): Partial<WalkQuestion> {
    return Object.fromEntries(this.varied.map((setting) => [setting.name, this.read(setting, index)]));
  }

  private textOf({ name, template, columns }: VariedSetting, index: number): string {
    const k = this.each[index] as number;
    const values = columns.map((column) => column[index] as number);
    if (!values.some(Number.isNaN)) return template.fill(values, k);
    throw errorAt(k, wrongValue(name, template.text, 'divides by zero, has a negative exponent or passes ±2^53'));
  }

  private read(setting: VariedSetting, index: number): unknown {
    const field: Field<unknown, WalkQuestion> = walkQuestionSchema[setting.name];
    const text = this.textOf(setting, index);
    try {
      return field.read(text, this.shared);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw errorAt(this.each[index] as number, wrongValue(setting.name, error.entry ?? text, error.problem));
    }
  }
}
