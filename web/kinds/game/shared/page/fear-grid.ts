import { live } from 'lit/directives/live.js';
import type { TemplateResult } from 'lit/html.js';
import { html } from '../../../../element/widgets.ts';
import type { FigureForm } from '../../../../page/form.ts';
import { fearLists } from '../fears.ts';
import type { AnyGame } from '../play.ts';
import { withFearToggled } from './edits.ts';
import { playerToken } from './player-chips.ts';

/** A row for each player, with a tick under those that it fears. */
export function fearGrid({ figure, page }: FigureForm<AnyGame>): TemplateResult {
  const { settings, colours } = figure.state;
  const players = settings.players.map((_, index) => index + 1);
  const lists = fearLists(settings.fears, players.length);
  const cell = (player: number, feared: number) => html`<td>
    <input type="checkbox" aria-label="Player ${player} fears player ${feared}"
      .checked=${live(!!lists[player - 1]?.includes(feared))}
      @change=${() => page.change(withFearToggled(settings, player, feared))}>
  </td>`;
  const row = (player: number) => html`<tr>
    <th scope="row">${playerToken(colours, player)}</th>${players.map((feared) => cell(player, feared))}
  </tr>`;
  return html`<div class="grid wide">
    <p class="hint" id="fear-grid">Each row fears the ticked players</p>
    <table aria-labelledby="fear-grid">
    <tr><td></td>${players.map((feared) => html`<th scope="col">${playerToken(colours, feared)}</th>`)}</tr>
    ${players.map(row)}
  </table></div>`;
}
