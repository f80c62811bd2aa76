import { live } from 'lit/directives/live.js';
import { noChange, nothing, type TemplateResult } from 'lit/html.js';
import unfoldIcon from '#icon/outline/chevron-down';
import { html } from '../../../../element/html.ts';
import { icon } from '../../../../element/widgets.ts';
import { pointerInto } from '../../../../page/formula-pointer.ts';
import { type Options, optionsOf, valueIn } from '../../../../page/widgets.ts';
import { SettingError } from '../../../../settings/errors.ts';
import { capitalised } from '../../../../settings/text.ts';
import { numberings } from '../../schema.ts';
import { type TableQuestion, tableSchema } from '../../table/schema.ts';
import { families } from './families.ts';
import type { TableState } from './state.ts';

type Name = keyof TableQuestion;

export function segments(
  name: string,
  label: string,
  options: Options,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const choices = options.map(
    ([value, text]) => html`<label>
      <input type="radio" name=${name} .checked=${live(value === chosen)} @change=${() => choose(value)}>
      <span>${text}</span>
    </label>`,
  );
  return html`<div class="segments" role="radiogroup" aria-label=${label}>${choices}</div>`;
}

const numberingOptions: Options = numberings.map((name) => [name, capitalised(name.replace('-', ' '))]);
const trapOptions: Options = Object.entries({ stop: 'Stop', back: 'Step back' });
const baseOptions: Options = ['1', '0'].map((base) => [base, base]);

const inSight: Name[] = ['each', 'start', 'piece', 'board'];
const formulas: Name[] = ['choose', 'only'];
const folded: Name[] = [...formulas, 'numbering', 'trap', 'base', 'limit', 'blocked'];

/** A table's fields. A table is long work, so a text counts only once it is entered, and not as it is typed. */
export class TableForm {
  /** What has been typed and not yet entered, which an update must not replace. */
  private readonly drafts = new Map<Name, string>();

  constructor(private readonly state: TableState) {}

  dropDrafts(): void {
    this.drafts.clear();
  }

  /** The wrong settings that came in a link and have no field. */
  get errorsWithoutField(): SettingError[] {
    const names: string[] = [...inSight, ...folded];
    return this.state.errors
      .filter((error) => error instanceof SettingError)
      .filter(({ setting }) => !names.includes(setting));
  }

  settings(): TemplateResult {
    const { state } = this;
    const [only, another] = state.varied;
    const options: Options = families.map(({ setting, label }) => [setting, label]);
    const choose = (setting: string) => {
      for (const family of families) if (family.setting === setting) state.choose(family);
    };
    return html`<div class="settings fields">
      <div class="wide">${segments('family', 'What to vary', options, another ? '' : (only ?? ''), choose)}</div>
      ${this.text('each', 'For each k in')} ${this.text('start', 'Start on')}
      ${this.text('piece', 'Piece')} ${this.text('board', 'Board')}
      <p class="hint wide">
        Put k in any of these, or in a rule below: start on <code>k^2</code>, or leap <code>k,(k+1)</code>.
      </p>
    </div>`;
  }

  /** Folded away, unless one of them is wrong or has k in it. */
  rules(): TemplateResult {
    const { state } = this;
    const isForced = folded.some((name) => state.errorOf(name));
    const hasK = folded.some((name) => state.varied.includes(name));
    return html`<details class="rules" .open=${isForced ? live(true) : hasK || noChange}>
      <summary>Change the rules${icon(unfoldIcon)}</summary>
      <div class="fields">
        ${this.text('choose', 'Choose by', 'A name, or a formula such as n%k')}
        ${this.text('only', 'Only where', 'A formula such as n%k != 0')}
        ${this.menu('numbering', 'Numbering', numberingOptions)} ${this.menu('trap', 'When trapped', trapOptions)}
        ${this.menu('base', 'Number from', baseOptions)} ${this.text('limit', 'Move limit for each')}
        ${this.text('blocked', 'Blocked squares')}
      </div>
    </details>`;
  }

  private field(name: Name, label: string, control: TemplateResult, hint?: string): TemplateResult {
    const { state } = this;
    const error = state.errorOf(name);
    // In a piece, a formula is only a part of the text.
    const pointer =
      error && name !== 'piece' ? pointerInto(tableSchema[name], state.textOf(name), state.settings) : nothing;
    return html`<div class="field ${formulas.includes(name) ? 'wide formula' : ''}">
        <label for="table-${name}">${label}</label>${control}
        ${error ? nothing : html`<p id="table-${name}-note" class="hint">${hint}</p>`}
      </div>
      ${error ? html`<p id="table-${name}-note" class="error wide">${pointer}${error}</p>` : nothing}`;
  }

  /** It is a text area, though of one line, since an input would join the lines of a pasted list. */
  private text(name: Name, label: string, hint?: string): TemplateResult {
    const { state, drafts } = this;
    const enter = () => {
      const draft = drafts.get(name);
      // An empty text would bring back the preset's.
      const whenEmpty = name === 'only' && state.settings.preset ? '1' : null;
      if (drafts.delete(name)) state.change({ [name]: draft?.trim() ? draft : whenEmpty });
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      enter();
    };
    const control = html`<textarea id="table-${name}" rows="1" wrap="off" spellcheck="false" autocapitalize="off"
      enterkeyhint="go" class=${state.varied.includes(name) ? 'varied' : ''} aria-invalid=${!!state.errorOf(name)}
      aria-describedby="table-${name}-note" .value=${live(drafts.get(name) ?? state.textOf(name))}
      @input=${(event: Event) => drafts.set(name, valueIn(event))} @keydown=${onKey} @blur=${enter}></textarea>`;
    return this.field(name, label, control, hint);
  }

  private menu(name: Name, label: string, options: Options): TemplateResult {
    const { state } = this;
    const text = state.textOf(name);
    const all: Options = state.errorOf(name) ? [...options, [text, text]] : options;
    const control = html`<select id="table-${name}" aria-describedby="table-${name}-note"
      @change=${(event: Event) => state.change({ [name]: valueIn(event) })}>${optionsOf(all, text)}</select>`;
    return this.field(name, label, control);
  }
}
