import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import { Refusal } from '../settings/errors.ts';
import { FormulaRefusal } from '../settings/formula.ts';
import type { Field } from '../settings/schema.ts';
import { tidy } from '../settings/text.ts';

/** The formula with a mark on its mistake, or nothing if it has none that can be pointed at. */
export function pointerInto<Settings>(
  field: Pick<Field<unknown, Settings>, 'read' | 'maxLength'>,
  text: string,
  settings: Settings,
): TemplateResult | typeof nothing {
  try {
    if (text.length <= (field.maxLength ?? Infinity)) field.read(tidy(text), settings);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!(error instanceof FormulaRefusal)) return nothing;
    const [before, fault, after] = error.parts;
    return html`<code class="pointer" aria-hidden="true">${before}<mark>${fault || '\u00a0'}</mark>${after}</code>`;
  }
  return nothing;
}
