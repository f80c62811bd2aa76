import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../element/html.ts';
import type { Values } from '../../../figure/handle.ts';
import type { Form } from '../../../page/form.ts';
import { ruleFields } from '../../../page/rule-fields.ts';
import type { Options } from '../../../page/widgets.ts';
import type { WalkTypes } from '../kind-types.ts';
import type { Numbering, Paint } from '../schema.ts';
import { goToFields } from './go-to.ts';
import { trapList } from './trap-list.ts';

type WalkForm = Form<WalkTypes>;

const numberingNames: Record<Numbering, string> = {
  spiral: 'Square spiral',
  diamond: 'Diamond spiral',
  'half-plane': 'Half plane',
  diagonal: 'Diagonals',
  zigzag: 'Zigzag',
  shells: 'Square shells',
};

const paintNames: Record<Paint, string> = { time: 'Time', lateness: 'Lateness', direction: 'Direction' };
const paintHints: Partial<Record<Paint, string>> = {
  lateness: 'How long a square waited: its move minus its number, over the number’s square root.',
  direction: 'Which way the piece leapt to each square.',
};

const shows: Options = Object.entries({ walk: 'The walk', numbers: 'Only the numbers' });
const traps: Options = Object.entries({ stop: 'Stop', back: 'Step back' });
const bases: Options = [
  ['1', '1'],
  ['0', '0'],
];
const boards: Options = [
  ['infinite', 'Infinite'],
  ['8', '8 × 8 (chess)'],
  ['19', '19 × 19 (Go)'],
];

/** The same squares stay the start and blocked. */
function renumbered(form: WalkForm, base: string): Values {
  const { settings } = form.tab;
  const shift = Number(base) - settings.base;
  const values: Values = { base };
  if (!form.figure.texts.isWrong('start')) values.start = String(settings.start + shift);
  if (!form.errorOf('blocked')) values.blocked = settings.blocked.map((number) => number + shift).join(' ') || null;
  return values;
}

export function walkForm(form: WalkForm): TemplateResult {
  const paintHint = paintHints[form.tab.settings.paint];
  return html`<div class="settings fields">
    ${form.piece()} ${form.text('start', 'Start on')} ${form.segments('paint', 'Colour by', Object.entries(paintNames))}
    ${paintHint && html`<p class="hint wide">${paintHint}</p>`}
  </div>${trapList(form)}`;
}

export function walkRules(form: WalkForm): TemplateResult[] {
  const { page } = form;
  const menu = (name: string, label: string, options: Options, hint?: string) => {
    const choose = (value: string) => page.change({ [name]: value, view: null });
    return form.menu(name, label, options, choose, hint ? { hint } : undefined);
  };
  return [
    menu('numbering', 'Numbering', Object.entries(numberingNames)),
    menu('trap', 'When trapped', traps),
    menu('board', 'Board', boards, 'The squares along a side'),
    form.menu('base', 'Number from', bases, (base) => page.change(renumbered(form, base))),
    form.text('limit', 'Move limit'),
    menu('show', 'Show', shows),
    ruleFields(form),
    form.squares('blocked', 'Blocked squares', { placeholder: '2084 2720' }),
    form.marks('1>10; 2084: trapped'),
    goToFields(form),
  ];
}
