import { html, nothing, type TemplateResult } from 'lit/html.js';
import blockIcon from '#icon/outline/ban';
import closeIcon from '#icon/outline/x';
import { pathViews } from '../kinds/path/schema.ts';
import { counted } from '../settings/text.ts';
import { sizeOf } from '../view/geometry.ts';
import { handleKey, keyboardHelp, moveCursor } from '../view/keyboard.ts';
import { distanceRamp, timeRamp } from '../view/ramp.ts';
import type { Caption } from './caption.ts';
import { actionButtons, cameraTools, iconButton, menu, speedMenu, transport } from './controls.ts';
import { PathFigure } from './path/figure.ts';
import type { Shell } from './shell.ts';

/** In the order of `pathViews`. */
export const viewNames = ['Path', 'All paths', 'Distances', 'Search', 'Practice'];

/** The smallest square, in pixels, that a finger can hit. */
const clickable = 22;

export const legendBar = (top: number): TemplateResult =>
  html`0<span class="legend" role="img" aria-label="to" .style=${`background:${distanceRamp.gradient()}`}> to </span>${counted(top, 'move')}`;

function statusText({ headline, detail, legend, chips = [], exactCount }: Caption): TemplateResult {
  const separator = chips[0]?.text.includes(',') ? '; ' : ', ';
  const squares = chips.map(({ text, note }) => (note ? `${text} (${note})` : text)).join(separator);
  const exactly = exactCount ? ` Exactly ${exactCount}.` : '';
  return html`<p class=${headline ? '' : 'error'}><b>${headline && `${headline}. `}</b>${legend ? [legendBar(legend), '. '] : ''}${detail} ${squares}${exactly}</p>`;
}

function pathControls(shell: Shell, figure: PathFigure, { actions }: Caption): unknown[] {
  const timeline = figure.timeline();
  const scrubber = timeline && transport(shell, timeline, distanceRamp);
  if (shell.isHosted) return scrubber ?? [];
  const show = pathViews.indexOf(figure.settings?.show ?? 'path');
  const toggleBlocking = () => {
    figure.isBlocking = !figure.isBlocking;
    figure.changed();
  };
  return [
    menu('Show', viewNames, show, (index) => shell.write({ show: pathViews[index] as string })),
    scrubber,
    actionButtons(actions),
    figure.settings?.show === 'practice'
      ? nothing
      : iconButton('Block squares', blockIcon, toggleBlocking, figure.isBlocking),
  ];
}

function card({ figure, input }: Shell, hasButtons: boolean): TemplateResult | undefined {
  const { text, actions } = figure.inspection?.() ?? {};
  const buttons = hasButtons && actions && [actionButtons(actions), iconButton('Close', closeIcon, input.dismiss)];
  return text ? html`<div class="card"><p>${text}</p><div>${buttons || ''}</div></div>` : undefined;
}

function squares(shell: Shell, name: string): TemplateResult {
  const { stage, input, figure } = shell;
  const onKey = (event: KeyboardEvent) => {
    handleKey(event, stage, input);
    shell.changed();
  };
  const onFocus = (event: Event) => {
    if ((event.target as Element).matches(':focus-visible')) moveCursor(stage, input);
    shell.changed();
  };
  const hideCursor = () => {
    if (stage.cursor) input.hover();
    stage.cursor = undefined;
    shell.changed();
  };
  return html`<div class="squares" role="application" tabindex="0" aria-label="${name}. ${keyboardHelp}" @keydown=${onKey} @focus=${onFocus} @blur=${hideCursor} @pointerdown=${hideCursor}>${stage.canvas}</div><div class="unseen" aria-live="polite">${stage.cursor && figure.describe(stage.cursor)}</div>`;
}

export function frameTemplate(shell: Shell): TemplateResult {
  const { figure, stage, isHosted } = shell;
  const { theme, controls } = shell.attributes.read().settings;
  const hasButtons = controls !== 'none';
  const caption = shell.caption();
  const isPath = figure instanceof PathFigure;
  const timeline = figure.timeline();
  const isDark = theme === 'auto' ? matchMedia('(prefers-color-scheme:dark)').matches : theme === 'dark';
  const row = isPath
    ? pathControls(shell, figure, caption)
    : [timeline && transport(shell, timeline, timeRamp(isDark)), speedMenu(shell)];
  const needsTools =
    !isPath || stage.camera || stage.viewport().width / Math.max(...sizeOf(figure.board())) < clickable;
  const overlays = [
    card(shell, hasButtons),
    hasButtons && needsTools ? cameraTools(shell, !isPath) : nothing,
    hasButtons && !isPath && !isHosted ? html`<div class="actions">${actionButtons(caption.actions)}</div>` : nothing,
  ];
  return html`<div class="frame" data-theme=${theme}><div part="board">${squares(shell, isPath ? 'Chessboard' : 'Numbered board')}${overlays}</div><div part="status" role="status" tabindex="-1" class=${isHosted ? 'unseen' : ''} aria-live=${caption.restless ? 'off' : 'polite'}>${statusText(caption)}</div><div part="controls" .style=${hasButtons && row.length ? '' : 'display:none'}>${hasButtons ? row : nothing}</div>${stage.colours.element}</div>`;
}
