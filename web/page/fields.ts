import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { icon } from '../elements/controls.ts';
import { namedPieces } from '../settings/piece.ts';
import type { AnyBoard, Values } from './board.ts';

/** What a form may do to the page. */
export interface Editor {
  /** `edit` names a run of changes that count as one, such as typing in one field. */
  change(values: Values, edit?: string): void;
  endEdit(): void;
  notify(...notices: string[]): void;
  /** On a phone, the fields are below the board that they act on. */
  revealBoard(): void;
  render(): void;
}

export type Options = [value: string, label: string][];

interface TextOptions {
  placeholder?: string;
  hint?: string;
  isList?: boolean;
  /** What else changes with it. */
  alongWith?: Values;
}

const typingPauseMs = 350;
/** Runs while there is typed text that the board has not been given. */
let typing: ReturnType<typeof setTimeout> | undefined;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const button = (label: string, path: string | undefined, run: () => void, kind = ''): TemplateResult =>
  html`<button type="button" class=${kind} @click=${run}>${path ? icon(path) : nothing}<span>${label}</span></button>`;

export const optionsOf = (options: Options, chosen: string): TemplateResult[] =>
  options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`);

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export const pieceOptions: Options = Object.entries(namedPieces)
  .filter(([name]) => name !== 'wildebeest')
  .map(([name, meaning]) => [name, capitalised(name) + (meaning.includes(',') ? ` (${meaning})` : '')]);

/** The fields of one board's settings. A wrong value keeps its text, and gets its message beside it. */
export class Form {
  constructor(
    private readonly board: AnyBoard,
    private readonly editor: Editor,
  ) {}

  private field(name: string, label: string, control: TemplateResult, hint?: string, kind = ''): TemplateResult {
    const error = this.board.errorOf(name);
    // A message gets a row of its own, so that the field stays put under the reader's typing.
    return html`<div class="field ${kind}">
        <label for=${name}>${label}</label>${control}
        ${error ? nothing : html`<p id="${name}-note" class="hint">${hint}</p>`}
      </div>
      ${error ? html`<p id="${name}-note" class="error wide">${error}</p>` : nothing}`;
  }

  private input(
    name: string,
    id: string,
    { placeholder, isList, alongWith }: TextOptions,
    label?: string,
  ): TemplateResult {
    const { board, editor } = this;
    const commit = () => {
      const draft = board.drafts.get(name);
      if (typing === undefined || draft === undefined) return;
      clearTimeout(typing);
      typing = undefined;
      editor.change({ ...alongWith, [name]: draft.trim() ? draft : null }, name);
    };
    const onInput = (event: Event) => {
      board.drafts.set(name, valueIn(event));
      clearTimeout(typing);
      typing = setTimeout(commit, typingPauseMs);
    };
    const finish = () => {
      if (!board.drafts.has(name)) return;
      commit();
      board.drafts.delete(name);
      editor.endEdit();
    };
    const value = live(board.drafts.get(name) ?? board.text(name));
    const invalid = !!board.errorOf(name);
    return isList
      ? html`<textarea id=${id} name=${name} rows="2" spellcheck="false" autocapitalize="off" placeholder=${placeholder ?? nothing}
          aria-invalid=${invalid} aria-describedby="${name}-note" .value=${value} @input=${onInput} @change=${finish}
          @blur=${finish}></textarea>`
      : html`<input id=${id} name=${name} autocomplete="off" spellcheck="false" autocapitalize="off"
          aria-label=${label ?? nothing} placeholder=${placeholder ?? nothing} aria-invalid=${invalid}
          aria-describedby="${name}-note" .value=${value} @input=${onInput} @change=${finish} @blur=${finish}>`;
  }

  text(name: string, label: string, options: TextOptions = {}): TemplateResult {
    return this.field(name, label, this.input(name, name, options), options.hint, options.isList ? 'wide' : '');
  }

  /** With `other`, any value can be typed too. */
  menu(
    name: string,
    label: string,
    options: Options,
    choose: (value: string) => void,
    other?: TextOptions,
  ): TemplateResult {
    const { board, editor } = this;
    const value = board.text(name);
    const isListed = options.some(([option]) => option === value);
    if (other && !isListed) board.opened.add(name);
    const isOther = board.opened.has(name) || !isListed;
    const onChange = (event: Event) => {
      if (valueIn(event)) {
        board.opened.delete(name);
        choose(valueIn(event));
      } else if (other) {
        board.opened.add(name);
      }
      editor.render();
    };
    const all: Options = other || isOther ? [...options, ['', 'Other…']] : options;
    const select = html`<select id=${name} aria-describedby="${name}-note" @change=${onChange}>
        ${optionsOf(all, isOther ? '' : value)}
      </select>${other && isOther ? this.input(name, `${name}-text`, other, `Other ${label.toLowerCase()}`) : nothing}`;
    return this.field(name, label, select, isOther ? other?.hint : undefined);
  }

  piece(alongWith: Values = {}): TemplateResult {
    const choose = (piece: string) => this.editor.change({ ...alongWith, piece });
    return this.menu('piece', 'Piece', pieceOptions, choose, { hint: 'Such as 2,5 or knight+0,2', alongWith });
  }

  /** Rare settings, folded away unless one of `names` is set or wrong. */
  more(label: string, names: string[], fields: TemplateResult[]): TemplateResult {
    const { board } = this;
    if (names.some((name) => board.errorOf(name) || board.element.hasAttribute(name))) board.opened.add(label);
    const isForced = names.some((name) => board.errorOf(name));
    return html`<details .open=${isForced ? live(true) : board.opened.has(label)}>
      <summary>${label}</summary><div class="fields">${fields}</div>
    </details>`;
  }
}
