import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import editIcon from '#icon/outline/pencil';
import { html, icon } from '../element/widgets.ts';
import type { Figure } from '../figure/figure.ts';
import type { Dial, KindTypes } from '../figure/model.ts';
import { Refusal, type SettingError } from '../settings/errors.ts';
import { FormulaRefusal } from '../settings/formula.ts';
import type { GridStyle } from '../settings/grid.ts';
import type { Numbering } from '../settings/numbering.ts';
import type { Field } from '../settings/schema.ts';
import type { Values } from '../settings/setting-texts.ts';
import { counted, tidy } from '../settings/text.ts';
import { latticeOfNumbering } from '../view/lattice.ts';
import type { FigureTab } from './figure-tab.ts';
import type { PageState } from './page-state.ts';
import { pieceDiagram, pieceOptions, piecePicker } from './piece-picker.ts';
import type { Tab } from './tab.ts';
import type { Screen } from './tab-view.ts';
import { type Options, optionsOf, segments, valueIn } from './widgets.ts';

export interface TextOptions {
  /** The field's id, where another part of the page has the setting's name for its own. */
  id?: string;
  placeholder?: string;
  hint?: string;
  isList?: boolean;
  /** Enter ends the list, since its lines are pasted rather than typed. */
  endsOnEnter?: boolean;
  /** The list keeps to one line and one column, and ends on Enter. */
  isOneLine?: boolean;
  /** The field has a row to itself. */
  isWide?: boolean;
  /** The text stands out from the other fields'. */
  isAccented?: boolean;
  /** The field has a row to itself, and a mistake in its formula is pointed at. */
  isFormula?: boolean;
  /** What an emptied field means, if not the default. */
  whenEmpty?: string;
  /** Gives the other settings that must change to fit a new text. */
  alsoSets?(text: string | null): Values;
  /** What the field holds until it is edited, if not the setting's own text. */
  shown?: string;
  /** The entry of a menu that opens the field. */
  otherName?: string;
  /** The text that is restored when the reader chooses that entry of the menu. */
  otherValue?: string;
}

const classOf = ({ isList, isOneLine, isFormula, isAccented, isWide }: TextOptions = {}): string =>
  [isFormula && 'formula', (isWide || isFormula || (isList && !isOneLine)) && 'wide', isAccented && 'accented']
    .filter(Boolean)
    .join(' ');

const typingPauseMs = 350;
/** The browser is slow to lay out a longer list, so that is shown only while it is edited. */
const longestListShown = 50_000;
let typing: ReturnType<typeof setTimeout> | undefined;

/** The formula with a mark on its mistake, or nothing if it has none that can be pointed at. */
function pointerInto<Settings>(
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

/** The fields of one tab's settings. A wrong value keeps its text, and gets its message beside it. */
export class Form<T extends Tab = Tab> {
  /** The settings whose messages the fields have asked for. */
  private readonly shown = new Set<string>();

  constructor(
    readonly tab: T,
    readonly page: Pick<PageState, 'active' | 'tabs' | 'change' | 'replace' | 'endEdit' | 'notify' | 'checkValid'>,
    readonly screen: Screen,
  ) {}

  errorOf(name: string): string | undefined {
    this.shown.add(name);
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

  private field(
    name: string,
    label: string,
    control: TemplateResult,
    hint?: string,
    className = '',
    id = name,
  ): TemplateResult {
    const error = this.errorOf(name);
    // A message gets a row of its own, so that the field stays put under the reader's typing.
    return html`<div class="field ${className}">
        <label for=${id}>${label}</label>${control}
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
      // A value that is still being typed is not reported as wrong.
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
    // A field's scroll margin includes its message, so this brings both into view.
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
    const { id = name, hint } = options;
    return this.field(name, label, this.input(name, id, options), hint, classOf(options), id);
  }

  /** A list of squares, which may be very long. */
  squares(name: string, label: string, options: TextOptions): TemplateResult {
    const isAtRest = !this.tab.drafts.has(name) && !this.tab.settingErrors.length;
    if (isAtRest && this.textOf(name).length > longestListShown) return this.foldedList(name, label);
    return this.text(name, label, { ...options, isList: true });
  }

  /** A menu of values. If `other` is given, its last entry opens a field in which any value can be typed. */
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

  /** A few values side by side, of which one is chosen. */
  segments(name: string, label: string, options: Options, chosen = this.textOf(name), hint?: string): TemplateResult {
    const choose = (value: string) => this.page.change({ [name]: value });
    return html`<fieldset class="field wide">
      <legend>${label}</legend>${segments(name, options, chosen, choose)}<p class="hint">${hint}</p>
      <p class="error">${this.errorOf(name)}</p>
    </fieldset>`;
  }

  /** The first wrong setting whose message is in none of the fields that `makeFields` makes. */
  mistakeOutside(makeFields: () => unknown): SettingError | undefined {
    const { settingErrors } = this.tab;
    if (!settingErrors.length) return undefined;
    this.shown.clear();
    makeFields();
    return settingErrors.find(({ setting }) => !this.shown.has(setting));
  }
}

const gridNames: Record<GridStyle, string> = { chequers: 'Chequers', go: 'Go', boards: '8 × 8s', none: 'Plain' };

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

  caption(): TemplateResult {
    return this.text('caption', 'Caption', {
      id: 'caption-text',
      isWide: true,
      hint: 'Your own words for the picture, or none',
    });
  }

  highlight(): TemplateResult {
    const hint = 'A formula over n, x and y, such as prime(n) or n%7=0';
    return this.text('highlight', 'Squares to highlight', { isFormula: true, placeholder: 'None', hint });
  }

  grid(): TemplateResult {
    return this.segments('grid', 'Draw the board as', Object.entries(gridNames));
  }

  /** The named pieces as diagrams, and a last choice that opens a field for any other. */
  piece(): TemplateResult {
    const { tab, page } = this;
    const text = this.textOf('piece');
    if (!pieceOptions.some(([name]) => name === text)) tab.opened.add('piece');
    const isOther = tab.opened.has('piece');
    const choose = (piece: string) => {
      if (piece) {
        tab.opened.delete('piece');
        page.change({ piece });
      } else tab.opened.add('piece');
      this.screen.render();
    };
    const typed = isOther && !this.errorOf('piece') ? text : '';
    const { numbering = 'spiral' } = tab.settings as { numbering?: Numbering };
    const diagram = (piece: string) => pieceDiagram(piece || typed, latticeOfNumbering(numbering));
    const options: Options = [...pieceOptions, ['', 'Other']];
    return html`<fieldset class="field wide">
        <legend>Piece</legend>${piecePicker({ name: 'named-piece', options, chosen: isOther ? '' : text, choose, diagram })}
      </fieldset>
      ${isOther ? this.text('piece', 'Other piece', { hint: 'A leap such as 2,5, or a sum such as knight+0,2', isWide: true }) : nothing}`;
  }
}
