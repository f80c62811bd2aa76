import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Choice, Numbering } from '../kinds/walk/schema.ts';
import { settingNames } from '../settings/link.ts';
import type { Values, WalkBoard } from './board.ts';
import { type Editor, Form, type Options, optionsOf, valueIn } from './fields.ts';
import type { GoTo } from './go-to.ts';
import { claimedPreset, classic, presetMenu } from './preset-menu.ts';

const numberingNames: Record<Numbering, string> = {
  spiral: 'Square spiral',
  diamond: 'Diamond spiral',
  'half-plane': 'Half plane',
  diagonal: 'Diagonals',
  zigzag: 'Zigzag',
  shells: 'Square shells',
};

const choiceNames: Record<Choice, string> = {
  lowest: 'Lowest number',
  euclidean: 'Nearest centre',
  taxicab: 'Least |x|+|y|',
  chebyshev: 'Least max |x|, |y|',
  primes: 'Primes first',
  divisors: 'Fewest divisors',
};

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

function presetField(board: WalkBoard, editor: Editor): TemplateResult {
  const claimed = board.isValid ? claimedPreset(board.settings) : undefined;
  const isListed = Object.values(presetMenu).some((group) => claimed && claimed in group);
  const choose = (event: Event) => {
    const preset = valueIn(event);
    if (!preset) return;
    board.opened.clear();
    const cleared = Object.fromEntries(settingNames.walk.map((name) => [name, null]));
    editor.change({ ...cleared, preset: preset === classic ? null : preset });
    editor.revealBoard();
  };
  const groups = Object.entries(presetMenu).map(([label, names]) => {
    const options: Options = Object.entries(names).map(([id, name]) => [id, `${name} · ${id}`]);
    return html`<optgroup label=${label}>${optionsOf(options, claimed ?? '')}</optgroup>`;
  });
  return html`<div class="field wide">
    <div class="labelled">
      <label for="preset">Example</label>
      ${claimed ? html`<a href="https://oeis.org/${claimed}" target="_blank" rel="noopener">${claimed} in the OEIS</a>` : nothing}
    </div>
    <select id="preset" aria-describedby="preset-note" @change=${choose}>
      ${isListed ? nothing : optionsOf([['', claimed ? `Numbered from 0 · ${claimed}` : 'Your own rules']], '')}${groups}
    </select>
    <p id="preset-note" class="error">${board.errorOf('preset')}</p>
  </div>`;
}

/** The same squares stay the start and blocked. */
function renumbered(board: WalkBoard, base: string): Values {
  const { settings } = board;
  const shift = Number(base) - settings.base;
  const values: Values = { base };
  if (!board.shell.isWrong('start')) values.start = String(settings.start + shift);
  if (!board.errorOf('blocked')) values.blocked = settings.blocked.map((number) => number + shift).join(' ') || null;
  return values;
}

export function walkForm(board: WalkBoard, editor: Editor, goTo: GoTo): TemplateResult {
  const form = new Form(board, editor);
  const { anew } = board.figure;
  const menu = (name: string, label: string, options: Options, other?: string) =>
    form.menu(
      name,
      label,
      options,
      (value) => editor.change({ ...anew, [name]: value }),
      other ? { hint: other, alongWith: anew } : undefined,
    );
  return html`<div class="settings">
    <div class="fields">
      ${presetField(board, editor)} ${form.piece(anew)} ${menu('numbering', 'Numbering', Object.entries(numberingNames))}
      ${form.text('start', 'Start on', { alongWith: anew })} ${menu('trap', 'When trapped', traps)} ${goTo.render()}
    </div>
    ${form.more(
      'More rules',
      ['choose', 'board', 'base', 'limit', 'blocked'],
      [
        menu('choose', 'Choose by', Object.entries(choiceNames)),
        menu('board', 'Board', boards, 'The squares along a side'),
        form.menu('base', 'Number from', bases, (base) => editor.change({ move: null, ...renumbered(board, base) })),
        form.text('limit', 'Move limit', { alongWith: { move: null } }),
        form.text('blocked', 'Blocked squares', { isList: true, placeholder: '2084 2720', alongWith: { move: null } }),
      ],
    )}
  </div>`;
}
