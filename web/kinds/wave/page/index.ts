// The wave's tab on the page.

import nextIcon from '#icon/outline/sparkles';
import { html } from '../../../element/widgets.ts';
import { memo } from '../../../figure/answers.ts';
import { tapVerb } from '../../../figure/model.ts';
import { allOf, type Example } from '../../../page/examples.ts';
import type { FigurePage } from '../../../page/figure-view.ts';
import type { FigureForm } from '../../../page/form.ts';
import { paletteChooser } from '../../../page/palette-field.ts';
import { baseOptions, type Options } from '../../../page/widgets.ts';
import { pieceNoun } from '../../../settings/piece.ts';
import { presetFinder } from '../../../settings/preset.ts';
import { counted } from '../../../settings/text.ts';
import { waveKind } from '../index.ts';
import type { WaveTypes } from '../moment.ts';
import { presets } from '../presets.ts';
import type { WaveQuestion } from '../question.ts';
import { walkersOf, waveQuestionSchema } from '../schema.ts';
import { waveDownloads } from './downloads.ts';
import { waveExamples } from './examples.ts';

const presetsOf = memo(presetFinder(waveQuestionSchema, presets));
const presetOnShow = (question: WaveQuestion): string | undefined => presetsOf(question)[0]?.[0];

const boards: Options = [
  ['infinite', 'Infinite'],
  ...[8, 64, 256].map((side): Options[0] => [`${side}`, `${side} × ${side}`]),
];

function waveFields(form: FigureForm<WaveTypes>): unknown[] {
  const { page, tab } = form;
  const { settings } = tab;
  // The infinite board has no `everywhere`, and allows fewer moves.
  const onInfinite = { limit: null, ...(settings.start === 'everywhere' && { start: String(settings.base) }) };
  const chooseBoard = (board: string) => page.change({ board, view: null, ...(board === 'infinite' && onInfinite) });
  const chooseBase = (base: string) => {
    const { start } = settings;
    page.change({ base, ...(start !== 'everywhere' && { start: String(start + Number(base) - settings.base) }) });
  };
  // Emptying a formula would restore a preset's, so an empty field then holds the formula that changes nothing.
  const formula = (name: 'only' | 'marked', neutral: string, label: string, placeholder: string, hint: string) => {
    const whenEmpty = waveQuestionSchema[name].initial(settings).bytecode ? neutral : undefined;
    return form.text(name, label, { isFormula: true, placeholder, hint, whenEmpty });
  };
  return [
    form.piece(),
    form.menu('board', 'Board', boards, chooseBoard, { hint: 'The squares along a side' }),
    form.text('start', 'Start on', { hint: settings.board === 'infinite' ? undefined : 'A number, or everywhere' }),
    form.text('limit', 'Moves'),
    form.menu('base', 'Number from', baseOptions, chooseBase),
    formula('marked', '0', 'Squares to find', 'None', 'A formula over n, x and y, such as prime(n)'),
    formula('only', '1', 'Allowed squares', 'Any square', 'The rest are walls. Try x < 20 or abs(y) < 3'),
    form.grid(),
    paletteChooser(form),
    form.highlight(),
    form.marks('1>10; 2084: here'),
  ];
}

export const wavePage: FigurePage<WaveTypes> = {
  figure: waveKind,
  title: 'Quantum knight',
  script: 'knightwalk-wave.js',
  example: { show: 'both' },
  film: {},
  primary: ({ figure, page }) => ({
    label: 'Next wave',
    icon: nextIcon,
    onClick() {
      const examples = allOf(waveExamples);
      const onShow = examples.findIndex(({ id }) => id === presetOnShow(figure.state.settings));
      page.replace((examples[(onShow + 1) % examples.length] as Example).values);
    },
  }),
  caption({ frame: { caption } }) {
    // What ends a film's opening or a wait is kept in sight beside the board.
    return { ...caption, actions: caption.actions?.map((action) => ({ ...action, isPrimary: true })) };
  },
  views: (form) => html`<div class="fields">
      ${form.segments('walker', 'Walker', Object.entries({ quantum: 'Quantum', random: 'Random' }))}
      ${form.segments('show', 'Show', Object.entries({ one: 'Alone', both: 'Side by side' }))}
    </div>
    <p class="hint">${tapVerb(form.figure.state)} a square for its chance. This is a simulation, with a rule that we chose.</p>`,
  fields: waveFields,
  gallery: { examples: waveExamples, onShow: ({ state }) => presetOnShow(state.settings) },
  describe: ({ state: { settings } }) =>
    `Where a ${walkersOf(settings).join(' and a ')} ${pieceNoun(settings.piece)} may be after ${counted(settings.limit, 'move')}.`,
  exports: {
    pictureNote: 'An SVG holds the chances as an image.',
    downloads: waveDownloads,
  },
};
