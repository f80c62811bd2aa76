import { nothing, type TemplateResult } from 'lit/html.js';
import { html } from '../element/widgets.ts';
import type { KindTypes } from '../figure/model.ts';
import { isHexagonal, type Numbering } from '../settings/numbering.ts';
import { type Choice, isNamed, type Rule } from '../settings/rule.ts';
import type { FigureForm } from './form.ts';

type RuleForm = FigureForm<KindTypes & { settings: Rule & { numbering?: Numbering } }>;

const choiceNames: Record<Choice, string> = {
  lowest: 'Lowest number',
  euclidean: 'Nearest centre',
  taxicab: 'Innermost diamond',
  chebyshev: 'Innermost square',
  primes: 'Primes first',
  divisors: 'Fewest divisors',
};

const choiceNamesOnHexagons = { ...choiceNames, taxicab: 'Fewest steps from centre', chebyshev: 'Innermost ring' };

/** Writes a named choice as a formula, which the reader can then edit. */
export function formulaFor(choice: Choice, axes: string[], onHexagons = false): string {
  const sizes = (onHexagons ? [...axes, 'x+y'] : axes).map((axis) => `abs(${axis})`);
  const euclidean = onHexagons ? 'x^2+x*y+y^2' : axes.map((axis) => `${axis}^2`).join('+');
  const chebyshev = `max(${sizes}); ${euclidean}`;
  return {
    lowest: 'n',
    euclidean,
    taxicab: onHexagons ? chebyshev : `${sizes.join('+')}; ${euclidean}`,
    chebyshev,
    primes: 'not prime(n)',
    divisors: 'divisors(n)',
  }[choice];
}

const examples: Record<keyof Rule, [formula: string, meaning: string][]> = {
  choose: [
    ['abs(n-from)', 'The nearest number'],
    ['digitsum(n)', 'The least sum of digits'],
    ['-crowd', 'The most visited squares around it'],
    ['divisors(n); -n', 'The fewest divisors, and then the highest'],
  ],
  only: [
    ['not straight', 'Never the same leap twice running'],
    ['gcd(n,from) = 1', 'No factor in common with the last number'],
    ['n > move', 'Numbers above the count of moves'],
  ],
  terms: [
    ['x', 'How far to the right'],
    ['x^2+y^2', 'The square of the distance from the centre'],
  ],
};

const glossary: [names: string, meaning: string][] = [
  ['n', 'The number of the square in question'],
  ['x y z', 'Its place. On the plane, z is 0'],
  ['move', 'This move’s count, from 1'],
  ['from', 'The number of the square being left'],
  ['dx dy dz', 'The leap'],
  ['crowd', 'How many squares a leap from it have been visited'],
  ['straight', '1 if this leap is the same as the last'],
  ['abs min max gcd prime divisors digitsum', 'Functions, such as max(x,y)'],
  ['+ - * / % ^', 'Whole numbers: / and % round down'],
  ['< <= = != >= > not and or', 'True is 1, and false is 0'],
];

function examplesFor(form: RuleForm, name: keyof Rule): TemplateResult {
  const buttons = examples[name].map(
    ([formula, meaning]) =>
      html`<button type="button" title=${meaning} @click=${() => form.page.change({ [name]: formula })}>${formula}</button>`,
  );
  return html`<p class="formulas wide" role="group" aria-label="Examples for ${name}"><span>Try</span>${buttons}</p>`;
}

/** The fields of `choose`, `only` and `terms`. Their help appears once the reader turns to formulas. */
export function ruleFields(form: RuleForm, axes = ['x', 'y']): TemplateResult {
  const { tab, page, figure, screen } = form;
  const { settings } = tab;
  const choose = (value: string) => {
    if (!isNamed(settings.choose) || form.errorOf('choose')) tab.lastFormula = form.textOf('choose');
    page.change({ choose: value, view: null });
  };
  const onHexagons = isHexagonal(settings.numbering ?? 'spiral');
  const chooser = form.menu(
    'choose',
    'Choose by',
    Object.entries(onHexagons ? choiceNamesOnHexagons : choiceNames),
    choose,
    {
      isFormula: true,
      otherName: 'A formula…',
      otherValue: tab.lastFormula,
      hint: 'The least wins. Split tie-breaks by ;',
      shown:
        isNamed(settings.choose) && !form.errorOf('choose') ? formulaFor(settings.choose, axes, onHexagons) : undefined,
    },
  );
  const isInUse = (['only', 'terms'] as const).some((name) => settings[name].bytecode || form.errorOf(name));
  if (isInUse || tab.opened.has('choose')) tab.opened.add('formulas');
  const hasHelp = tab.opened.has('formulas');
  const offerHelp = () => {
    tab.opened.add('formulas');
    screen.render();
  };
  // Emptying `only` would restore a preset's formula, so in that case an empty field means 1: any square.
  const hasPreset = !!figure.kind.schema.only.initial(settings).bytecode;
  return html`<div class="fields wide rule" @focusin=${(event: Event) => event.target instanceof HTMLInputElement && offerHelp()}>
    ${chooser}
    ${tab.opened.has('choose') ? examplesFor(form, 'choose') : nothing}
    ${form.text('only', `Allowed ${axes.length > 2 ? 'cells' : 'squares'}`, { isFormula: true, hint: 'A formula that must be true, such as prime(n)', placeholder: 'Any square', whenEmpty: hasPreset ? '1' : undefined })}
    ${hasHelp ? examplesFor(form, 'only') : nothing}
    ${form.text('terms', 'Terms to export', { isFormula: true, hint: 'Over n, x, y, z and move' })}
    ${hasHelp ? examplesFor(form, 'terms') : nothing}
    ${hasHelp ? html`<dl class="glossary wide">${glossary.map(([names, meaning]) => html`<dt>${names}</dt><dd>${meaning}</dd>`)}</dl>` : nothing}
  </div>`;
}
