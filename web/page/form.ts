import { live } from 'lit/directives/live.js';
import { noChange, nothing, type TemplateResult } from 'lit/html.js';
import unfoldIcon from '#icon/outline/chevron-down';
import editIcon from '#icon/outline/pencil';
import { html, icon } from '../element/widgets.ts';
import type { Figure } from '../figure/figure.ts';
import type { Dial, KindTypes } from '../figure/model.ts';
import { namedPieces } from '../settings/piece.ts';
import type { Values } from '../settings/setting-texts.ts';
import { capitalised, counted } from '../settings/text.ts';
import type { FigureTab } from './figure-tab.ts';
import { pointerInto } from './formula-pointer.ts';
import type { PageState } from './page-state.ts';
import type { Tab } from './tab.ts';
import { type Options, optionsOf, segments, valueIn } from './widgets.ts';

/** What a form may ask of the document. */
export interface Screen {
  render(): void;
  /** On a phone, the fields are below the board that they act on. */
  revealBoard(): void;
  /** The board and its words, which the full form is far below on any screen. */
  revealAnswer(): void;
}

export interface TextOptions {
  placeholder?: string;
  hint?: string;
  isList?: boolean;
  /** For a list whose lines are pasted rather than typed. */
  endsOnEnter?: boolean;
  /** A list that keeps to one line and one column, and ends on Enter. */
  isOneLine?: boolean;
  /** The text stands out from the other fields'. */
  isAccented?: boolean;
  /** It has a row to itself, and a mistake in it is pointed at. */
  isFormula?: boolean;
  /** What an emptied field means, if not the default. */
  whenEmpty?: string;
  /** Gives the other settings that must change to fit a new text. */
  alsoSets?(text: string | null): Values;
  /** What it holds until it is edited, if not the setting's own text. */
  shown?: string;
  /** The entry of a menu that opens the field. */
  otherName?: string;
  /** What choosing that entry brings back. */
  otherValue?: string;
}

const classOf = ({ isList, isOneLine, isFormula, isAccented }: TextOptions = {}): string =>
  [isFormula && 'formula', (isFormula || (isList && !isOneLine)) && 'wide', isAccented && 'accented']
    .filter(Boolean)
    .join(' ');

const typingPauseMs = 350;
/** The browser is slow to lay out a longer list, so that is shown only while it is edited. */
const longestListShown = 50_000;
let typing: ReturnType<typeof setTimeout> | undefined;

export const pieceOptions: Options = Object.entries(namedPieces)
  .filter(([name]) => name !== 'wildebeest')
  .map(([name, meaning]) => [name, capitalised(name) + (meaning.includes(',') ? ` (${meaning})` : '')]);

/** The fields of one tab's settings. A wrong value keeps its text, and gets its message beside it. */
export class Form<T extends Tab = Tab> {
  /** The settings whose fields have been made since `folded` began. */
  private readonly made = new Set<string>();

  constructor(
    readonly tab: T,
    readonly page: Pick<PageState, 'tabs' | 'change' | 'replace' | 'endEdit' | 'notify' | 'checkValid'>,
    readonly screen: Screen,
  ) {}

  errorOf(name: string): string | undefined {
    return this.tab.settingErrors.find(({ setting }) => setting === name)?.message;
  }

  /** The clean text of a setting, or what was typed if that is wrong. */
  textOf(name: string): string {
    return String(this.tab.texts.clean(name) ?? '');
  }

  private pointerOf(name: string): TemplateResult | typeof nothing {
    const { texts, info } = this.tab;
    if (!texts.isWrong(name)) return nothing;
    return pointerInto(Reflect.get(info.schema, name), this.textOf(name), this.tab.settings);
  }

  private field(name: string, label: string, control: TemplateResult, hint?: string, className = ''): TemplateResult {
    const error = this.errorOf(name);
    this.made.add(name);
    // A message gets a row of its own, so that the field stays put under the reader's typing.
    return html`<div class="field ${className}">
        <label for=${name}>${label}</label>${control}
        ${error ? nothing : html`<p id="${name}-note" class="hint">${hint}</p>`}
      </div>
      ${error ? html`<p id="${name}-note" class="error wide">${className.includes('formula') ? this.pointerOf(name) : nothing}${error}</p>` : nothing}`;
  }

  private input(
    name: string,
    id: string,
    { placeholder, isList, isOneLine, endsOnEnter = isOneLine, whenEmpty, shown, alsoSets }: TextOptions,
    label?: string,
  ): TemplateResult {
    const { tab, page } = this;
    const commit = (isFinished: boolean) => {
      clearTimeout(typing);
      const draft = tab.drafts.get(name);
      if (draft === undefined || !tab.unsent.has(name)) return;
      const text = draft.trim() ? draft : (whenEmpty ?? null);
      const others = alsoSets?.(text);
      // Half a value is no mistake yet.
      if (!isFinished && !this.tab.texts.accepts(name, text, others)) return;
      tab.unsent.delete(name);
      page.change({ ...others, [name]: text }, name);
    };
    const onInput = (event: Event) => {
      tab.drafts.set(name, valueIn(event));
      tab.unsent.add(name);
      clearTimeout(typing);
      if (!tab.info.waitsForEnter) typing = setTimeout(() => commit(false), typingPauseMs);
    };
    const finish = () => {
      if (!tab.drafts.has(name)) return;
      commit(true);
      tab.drafts.delete(name);
      page.endEdit();
    };
    // A field's scroll margin holds its message.
    const onKey = ({ key, target }: KeyboardEvent) =>
      key === 'Enter' && (target as Element).scrollIntoView({ block: 'nearest' });
    const onListKey = (event: KeyboardEvent) => {
      if (!endsOnEnter || event.key !== 'Enter') return;
      event.preventDefault();
      finish();
    };
    const value = live(tab.drafts.get(name) ?? shown ?? this.textOf(name));
    const invalid = !!this.errorOf(name);
    return isList
      ? html`<textarea id=${id} name=${name} rows=${isOneLine ? 1 : 2} wrap=${isOneLine ? 'off' : nothing} enterkeyhint=${isOneLine ? 'go' : nothing} spellcheck="false" autocapitalize="off" placeholder=${placeholder ?? nothing}
          aria-invalid=${invalid} aria-describedby="${name}-note" .value=${value} @input=${onInput} @change=${finish}
          @blur=${finish} @keydown=${onListKey}></textarea>`
      : html`<input id=${id} name=${name} autocomplete="off" spellcheck="false" autocapitalize="off"
          aria-label=${label ?? nothing} placeholder=${placeholder ?? nothing} aria-invalid=${invalid}
          aria-describedby="${name}-note" .value=${value} @input=${onInput} @change=${finish} @blur=${finish}
          @keydown=${onKey}>`;
  }

  private foldedList(name: string, label: string): TemplateResult {
    const unfold = () => {
      this.tab.drafts.set(name, this.textOf(name));
      this.screen.render();
      document.getElementById(name)?.focus();
    };
    const control = html`<button type="button" id=${name} aria-describedby="${name}-note" @click=${unfold}>
      ${icon(editIcon)}Edit the list
    </button>`;
    const entries = Reflect.get(this.tab.settings as object, name) as unknown[];
    return this.field(name, label, control, `It has ${counted(entries.length, 'square')}.`, 'wide');
  }

  text(name: string, label: string, options: TextOptions = {}): TemplateResult {
    return this.field(name, label, this.input(name, name, options), options.hint, classOf(options));
  }

  /** A list of squares, which may be very long. */
  squares(name: string, label: string, options: TextOptions): TemplateResult {
    const isAtRest = !this.tab.drafts.has(name) && !this.tab.settingErrors.length;
    if (isAtRest && this.textOf(name).length > longestListShown) return this.foldedList(name, label);
    return this.text(name, label, { ...options, isList: true });
  }

  /** With `other`, any value can be typed too. */
  menu(
    name: string,
    label: string,
    options: Options,
    choose = (value: string) => this.page.change({ [name]: value }),
    other?: TextOptions,
  ): TemplateResult {
    const { tab } = this;
    const value = this.textOf(name);
    const isListed = options.some(([option]) => option === value);
    if (other && !isListed) tab.opened.add(name);
    const isOther = tab.opened.has(name) || !isListed;
    const onChange = (event: Event) => {
      if (valueIn(event)) {
        tab.opened.delete(name);
        choose(valueIn(event));
      } else if (other) {
        tab.opened.add(name);
        if (other.otherValue) choose(other.otherValue);
      }
      this.screen.render();
    };
    const all: Options = other || isOther ? [...options, ['', other?.otherName ?? 'Other…']] : options;
    const select = html`<select id=${name} aria-describedby="${name}-note" @change=${onChange}>
        ${optionsOf(all, isOther ? '' : value)}
      </select>${other && isOther ? this.input(name, `${name}-text`, other, `Other ${label.toLowerCase()}`) : nothing}`;
    return this.field(name, label, select, isOther ? other?.hint : undefined, classOf(other));
  }

  /** A few values side by side. They change what the board shows, so they bring it into view. */
  segments(name: string, label: string, options: Options, chosen = this.textOf(name)): TemplateResult {
    const choose = (value: string) => {
      this.page.change({ [name]: value });
      this.screen.revealBoard();
    };
    return html`<fieldset class="field wide">
      <legend>${label}</legend>${segments(name, options, chosen, choose)}<p class="error">${this.errorOf(name)}</p>
    </fieldset>`;
  }

  /** The rest of the form, folded away unless it `opens` or one of its fields is wrong. */
  folded(makeFields: () => unknown, opens = false): TemplateResult {
    this.made.clear();
    const fields = makeFields();
    const isForced = this.tab.settingErrors.some(({ setting }) => this.made.has(setting));
    return html`<details class="rules" .open=${isForced ? live(true) : opens || noChange}>
      <summary>Change the rules${icon(unfoldIcon)}</summary><div class="fields">${fields}</div>
    </details>`;
  }
}

/** The form of a figure's tab, with the fields that only figures have. */
export class FigureForm<K extends KindTypes = KindTypes> extends Form<FigureTab<K>> {
  get figure(): Figure<K> {
    return this.tab.figure;
  }

  dial(dial: Dial): TemplateResult {
    const { setting, label, value } = dial;
    if ('options' in dial) return this.segments(setting, label, dial.options, value);
    return html`<label class="slider wide">${label}
      <input type="range" min=${dial.range[0]} max=${dial.range[1]} .value=${live(value)}
        @input=${(event: Event) => this.page.change({ [setting]: valueIn(event) }, setting)}
        @change=${() => this.page.endEdit()}>
      <output aria-hidden="true">${value}</output>
    </label>`;
  }

  /** `example` writes squares as the kind does. */
  marks(example: string): TemplateResult {
    return this.text('marks', 'Marks', { isList: true, hint: `Arrows and labels, such as ${example}` });
  }

  piece(): TemplateResult {
    return this.menu('piece', 'Piece', pieceOptions, undefined, { hint: 'Such as 2,5 or knight+0,2' });
  }
}
