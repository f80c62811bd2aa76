import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import backIcon from '#icon/outline/chevron-left';
import forwardIcon from '#icon/outline/chevron-right';
import followIcon from '#icon/outline/focus-2';
import fitIcon from '#icon/outline/maximize';
import minusIcon from '#icon/outline/minus';
import pauseIcon from '#icon/outline/player-pause';
import playIcon from '#icon/outline/player-play';
import plusIcon from '#icon/outline/plus';
import replayIcon from '#icon/outline/reload';
import { formatCount } from '../settings/text.ts';
import type { Ramp } from '../view/ramp.ts';
import type { Action, Timeline } from './caption.ts';
import type { Shell } from './shell.ts';

const speeds = [0, 1, 4, 30, 1000, 100_000];

export const icon = (path: string, kind = ''): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true" class=${kind}><path d=${path}></path></svg>`;

export const iconButton = (label: string, path: string, run: () => void, pressed?: boolean): TemplateResult =>
  html`<button aria-label=${label} title=${label} aria-pressed=${pressed ?? nothing} @click=${run}>${icon(path)}</button>`;

/** A disabled button stays focusable, so that pressing "Undo" to the end does not drop the keyboard's place. */
export const actionButtons = (actions: Action[] = []): TemplateResult[] =>
  actions.map(
    ({ label, run, disabled }) =>
      html`<button aria-disabled=${!!disabled} @click=${() => disabled || run()}>${label}</button>`,
  );

export function menu(
  label: string,
  options: string[],
  chosen: number,
  choose: (index: number) => void,
): TemplateResult {
  const onChange = (event: Event) => choose((event.target as HTMLSelectElement).selectedIndex);
  const items = options.map((option, index) => html`<option .selected=${index === chosen}>${option}</option>`);
  return html`<select aria-label=${label} @change=${onChange}>${items}</select>`;
}

export function cameraTools({ stage }: Shell, canFollow: boolean): TemplateResult {
  const follow = () => {
    const goal = stage.goal();
    stage.moveTo({ ...goal, span: stage.following ? goal.span : Math.min(goal.span, 25) }, !stage.following);
  };
  return html`<div class="tools ${canFollow ? '' : 'midway'}">${[
    iconButton('Zoom in', plusIcon, () => stage.steer(2)),
    iconButton('Zoom out', minusIcon, () => stage.steer(0.5)),
    iconButton('Fit', fitIcon, () => stage.moveTo(null)),
    canFollow ? iconButton('Follow the piece', followIcon, follow, stage.following) : nothing,
  ]}</div>`;
}

export function transport(shell: Shell, { at, length, stage, count, unit }: Timeline, ramp: Ramp): unknown[] {
  const { playing } = shell.figure.playhead;
  const seek = (position: number) => shell.takeCharge().seek(position < length ? position : Infinity);
  const toggle = () => shell.takeCharge()[playing ? 'pause' : 'play']();
  const [name, path] = playing
    ? ['Pause', pauseIcon]
    : at && at === length
      ? ['Replay', replayIcon]
      : ['Play', playIcon];
  const scrub = (event: Event) => seek((event.target as HTMLInputElement).valueAsNumber);
  // Room for the longest label, so that the scrubber does not move under the reader's finger.
  const room = `min-width:${formatCount(length).length - 0.4}ch`;
  return [
    html`<button class="play" aria-label=${name} title=${name} @click=${toggle}>${icon(path, name === 'Replay' ? '' : 'solid')}</button>`,
    iconButton(`Previous ${unit}`, backIcon, () => seek(at - 1)),
    iconButton(`Next ${unit}`, forwardIcon, () => seek(at + 1)),
    html`<input type="range" aria-label=${unit === 'move' ? 'Move' : 'Level'} aria-valuetext="${stage} ${formatCount(count)}" max=${length} .value=${live(String(at))} .style=${`--track:${ramp.gradient()}`} @input=${scrub}>`,
    html`<span class="place ${unit}"><span>${stage} </span><span .style=${room}>${formatCount(count)}</span></span>`,
  ];
}

export function speedMenu({ figure }: Shell): TemplateResult {
  const { playhead } = figure;
  const names = speeds.map((speed) => (speed ? `${formatCount(speed)}/s` : 'Auto'));
  return menu('Speed', names, speeds.indexOf(playhead.speed), (index) => {
    playhead.speed = speeds[index] as number;
    figure.changed();
  });
}
