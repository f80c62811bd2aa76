import type { TemplateResult } from 'lit/html.js';
import type { FigureForm } from '../../../page/form.ts';
import { paletteChooser } from '../../../page/palette-field.ts';
import { ruleFields } from '../../../page/rule-fields.ts';
import { baseOptions, numberingOptions, type Options } from '../../../page/widgets.ts';
import { isHexagonal } from '../../../settings/numbering.ts';
import type { SettingTexts, Values } from '../../../settings/setting-texts.ts';
import type { WalkTypes } from '../model.ts';
import type { Paint } from '../schema.ts';
import { goToFields } from './navigation.ts';

type WalkForm = FigureForm<WalkTypes>;

const paintNames: Record<Paint, string> = { time: 'Move', lateness: 'Wait', direction: 'Direction' };
const paintHints: Record<Paint, string> = {
  time: 'When the piece reached each square.',
  lateness: 'How late each was reached: (move − number) ÷ √number.',
  direction: 'Which way the piece leapt to each square.',
};

const shows: Options = Object.entries({ walk: 'The walk', numbers: 'Only the numbers' });
export const trapOptions: Options = Object.entries({ stop: 'Stop', back: 'Step back' });
const boards: Options = [
  ['infinite', 'Infinite'],
  ['8', '8 × 8 (chess)'],
  ['9', '9 × 9'],
  ['13', '13 × 13'],
  ['19', '19 × 19'],
];

const hexagonalBoards: Options = [
  ['infinite', 'Infinite'],
  ['6', '6 on a side (chess)'],
  ['8', '8 on a side'],
  ['19', '19 on a side'],
];

/** The settings that number the board from another base, while the same squares stay the start and blocked. */
export function renumbered(
  texts: SettingTexts<{ base: number; start: unknown; blocked: number[] }>,
  base: string,
): Values {
  const { settings } = texts;
  const shift = Number(base) - settings.base;
  const values: Values = { base };
  if (!texts.isWrong('start') && typeof settings.start === 'number') values.start = String(settings.start + shift);
  if (!texts.isWrong('blocked')) values.blocked = settings.blocked.map((number) => number + shift).join(' ') || null;
  return values;
}

export const walkViews = (form: WalkForm): TemplateResult =>
  form.segments('paint', 'Colour by', Object.entries(paintNames), undefined, paintHints[form.tab.settings.paint]);

export function walkFields(form: WalkForm): TemplateResult[] {
  const { page } = form;
  const menu = (name: string, label: string, options: Options, hint?: string) => {
    const choose = (value: string) => page.change({ [name]: value, view: null });
    return form.menu(name, label, options, choose, hint ? { hint } : undefined);
  };
  return [
    form.piece(),
    form.text('start', 'Start on'),
    menu(
      'board',
      'Board',
      isHexagonal(form.tab.settings.numbering) ? hexagonalBoards : boards,
      'The squares along a side',
    ),
    form.grid(),
    menu('numbering', 'Numbering', numberingOptions),
    menu('trap', 'When trapped', trapOptions),
    form.menu('base', 'Number from', baseOptions, (base) => page.change(renumbered(form.tab.texts, base))),
    form.text('limit', 'Move limit'),
    menu('show', 'Show', shows),
    ruleFields(form),
    form.squares('blocked', 'Blocked squares', { placeholder: '2084 2720' }),
    paletteChooser(form),
    form.highlight(),
    form.marks('1>10; 2084: trapped'),
    goToFields(form),
  ];
}
