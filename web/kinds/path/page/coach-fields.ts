import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import { html, icon } from '../../../element/widgets.ts';
import { withLocal } from '../../../figure/model.ts';
import type { FigureForm } from '../../../page/form.ts';
import { type Chessman, chessmen } from '../enemies.ts';
import { chessIcons } from '../enemy-layer.ts';
import type { PathTypes } from '../kind-types.ts';

/** A button for each piece. While one is pressed, taps on the board place that piece. */
function piecePicker({ figure, screen }: FigureForm<PathTypes>): TemplateResult {
  const { local, settings } = figure.state;
  const choice = (man: Chessman) => {
    const isChosen = local.isBlocking && local.placing === man;
    const toggle = () => {
      figure.update(withLocal, { isBlocking: !isChosen, placing: isChosen ? undefined : man });
      if (!isChosen) screen.revealBoard();
    };
    return html`<button type="button" aria-label="Place a ${man}" title="Place a ${man}" aria-pressed=${isChosen}
      @click=${toggle}>${icon(chessIcons[man])}</button>`;
  };
  return html`<fieldset class="field wide" ?disabled=${settings.board === 'infinite'}>
    <legend>${settings.board === 'infinite' ? 'Enemies need a finite board' : 'Choose a piece, then its square'}</legend>
    <div class="chessmen">${chessmen.map(choice)}</div>
  </fieldset>`;
}

function hintsBox({ tab, page }: FigureForm<PathTypes>): TemplateResult {
  const { hints } = tab.settings;
  return html`<label class="check wide">
    <input type="checkbox" name="hints" .checked=${live(hints)} @change=${() => page.change({ hints: String(!hints) })}>
    Show the squares in reach in practice
  </label>`;
}

/** What it takes to set a chess drill. */
export const coachFields = (form: FigureForm<PathTypes>): TemplateResult[] => [
  piecePicker(form),
  form.text('enemies', 'Enemies', { isList: true, endsOnEnter: true, placeholder: 'Qd5 Rf1 Pc6' }),
  hintsBox(form),
];
