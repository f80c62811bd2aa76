// The page's tab for games in solids: its form, its A-numbers and its exports.

import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../../element/widgets.ts';
import { memo } from '../../../../figure/answers.ts';
import type { FigurePage } from '../../../../page/figure-view.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { thumbnail } from '../../../../page/widgets.ts';
import { presetFinder } from '../../../../settings/preset.ts';
import { capitalised } from '../../../../settings/text.ts';
import { dealInSolid } from '../../common/page/deal.ts';
import { type GameSource, gameDownloads, gameTerms } from '../../common/page/downloads.ts';
import { gameLooks, gameRules, surpriseButton, tapHint } from '../../common/page/form.ts';
import { writePlayers } from '../../common/players.ts';
import { ruleOf } from '../../common/words.ts';
import { solidSessions } from '../engine.ts';
import { spaceKind } from '../index.ts';
import { hasTimeScale, type SolidTypes } from '../moment.ts';
import { knightPresets, presets, publishedPresets, solids } from '../presets.ts';
import { maxShells, type SolidQuestion, solidQuestionSchema } from '../schema.ts';
import { orderNote } from '../words.ts';
import { spaceExamples } from './examples.ts';
import { piecesInSpace } from './pieces.ts';

type SolidForm = FigureForm<SolidTypes>;

function solidChooser(form: SolidForm): TemplateResult {
  const choose = (solid: string) => {
    const isKnight = Object.hasOwn(knightPresets, form.tab.settings.preset ?? '');
    form.page.change(isKnight ? { preset: `knight-in-${solid}`, solid } : { solid });
  };
  const choices = solids.map(
    (solid) => html`<label title=${capitalised(solid)}>
      <input type="radio" name="solid" aria-label=${capitalised(solid)} .checked=${live(form.textOf('solid') === solid)}
        @change=${() => choose(solid)}>
      <span>${thumbnail('space', `knight-in-${solid}`)}</span>
    </label>`,
  );
  return html`<fieldset class="field wide">
    <legend>Solid: ${form.tab.settings.solid}</legend>
    <div class="segments pictures">${choices}</div>
    <p class="error">${form.errorOf('solid')}</p>
  </fieldset>`;
}

function solidViews(form: SolidForm): TemplateResult[] {
  const dials = [...(form.figure.frame.controls?.dials ?? [])].reverse();
  return [solidChooser(form), ...dials.map((dial) => form.dial(dial)), tapHint(form)];
}

const presetsOf = memo(presetFinder(solidQuestionSchema, presets));

const claimedPreset = (question: SolidQuestion): string | undefined =>
  presetsOf(question).find(([name]) => name in publishedPresets)?.[0];

const source: GameSource<SolidQuestion> = {
  sessions: solidSessions,
  claimOf(question) {
    const aNumber = claimedPreset(question);
    return aNumber ? { aNumber, offset: 1 } : undefined;
  },
};

export const spacePage: FigurePage<SolidTypes> = {
  figure: spaceKind,
  title: 'Platonic solids',
  script: 'knightwalk-space.js',
  example: { preset: 'knight-in-icosahedron' },
  film: {},
  primary: ({ page, tab }) =>
    surpriseButton(() => page.replace({ ...dealInSolid(Math.random), solid: tab.settings.solid })),
  views: (form) => [solidViews(form), gameTerms(form, source)],
  fields: (form) => [
    ...gameRules(form, piecesInSpace, () => maxShells),
    ...gameLooks(form, hasTimeScale(form.figure.state.settings)),
  ],
  gallery: { examples: spaceExamples, onShow: ({ state }) => presetsOf(state.settings)[0]?.[0] },
  aNumber: ({ state }) => claimedPreset(state.settings),
  describe({ state: { settings } }) {
    const players = writePlayers(settings.players).replaceAll('*', '×').replaceAll('/', ', ');
    return `A game in the ${settings.solid}: ${players}. ${ruleOf(settings)} ${orderNote(settings)}`;
  },
  exports: {
    fileName: ({ state }) => `knightwalk-${state.settings.solid}`,
    pictureNote: 'An SVG holds the solid as an image, and its numbers as text.',
    downloads(figure, cut) {
      const downloads = gameDownloads(figure, source, cut);
      return downloads && { ...downloads, note: `${downloads.note} ${orderNote(figure.state.settings)}` };
    },
  },
};
