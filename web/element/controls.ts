import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { nothing, type TemplateResult } from 'lit/html.js';
import backIcon from '#icon/outline/chevron-left';
import forwardIcon from '#icon/outline/chevron-right';
import followIcon from '#icon/outline/focus-2';
import fitIcon from '#icon/outline/maximize';
import minusIcon from '#icon/outline/minus';
import pauseIcon from '#icon/outline/player-pause';
import playIcon from '#icon/outline/player-play';
import plusIcon from '#icon/outline/plus';
import replayIcon from '#icon/outline/reload';
import resetIcon from '#icon/outline/restore';
import { cameraControllerOf, look, steer } from '../figure/camera.ts';
import type { Figure } from '../figure/figure.ts';
import type { Action, Dial, Timeline } from '../figure/model.ts';
import { pause, play, positionOnShow, seek } from '../figure/playback.ts';
import { edit, isEdited, reset } from '../figure/settings.ts';
import { speedOf } from '../figure/transition.ts';
import { capitalised, formatCount } from '../settings/text.ts';
import { html, icon, iconButton, onActionClick } from './widgets.ts';

/** How a slider of whole values from 0 to `length` stands for an animation's positions. */
export interface ScrubberScale {
  value: number;
  /** The position that the reader asks for by setting the slider to a value. */
  positionAt(value: number): number;
}

export function scrubberScale(position: number, length: number, isLogarithmic = false): ScrubberScale {
  if (!isLogarithmic || !length) return { value: position, positionAt: (asked) => asked };
  const whole = Math.log1p(length);
  const value = Math.floor(length * (Math.log1p(position) / whole));
  return {
    value,
    // An arrow key changes the slider's value by one, which must move the animation by one position.
    positionAt: (asked) =>
      Math.abs(asked - value) === 1 ? position + asked - value : Math.round(Math.expm1((whole * asked) / length)),
  };
}

const plainTrack = 'linear-gradient(var(--accent) 0 0)';
const speeds = [0, 1, 4, 30, 1000, 100_000];

/** Makes a button for each action. In a narrow row of controls, a button shows only its icon. */
export const actionButtons = (figure: Figure, actions: Action[] = []): TemplateResult[] =>
  actions.map(
    (action) => html`<button class="action" title=${action.label} aria-disabled=${!!action.disabled}
      aria-pressed=${action.pressed ?? nothing} @click=${onActionClick(figure, action)}>${action.icon && icon(action.icon)}<span>${action.label}</span></button>`,
  );

export const resetButton = (figure: Figure): TemplateResult | undefined =>
  isEdited(figure.state) ? iconButton('Reset', resetIcon, () => figure.update(reset)) : undefined;

export function toolButton(figure: Figure): TemplateResult | undefined {
  const tool = figure.frame.controls?.tool;
  return tool?.icon
    ? iconButton(tool.label, tool.icon, () => figure.update(tool.run, figure), tool.pressed)
    : undefined;
}

function menu(label: string, options: string[], chosen: number, choose: (index: number) => void): TemplateResult {
  const onChange = (event: Event) => choose((event.target as HTMLSelectElement).selectedIndex);
  const items = options.map((option, index) => html`<option .selected=${live(index === chosen)}>${option}</option>`);
  return html`<select aria-label=${label} @change=${onChange}>${items}</select>`;
}

export function settingMenu(figure: Figure): TemplateResult | undefined {
  if (!figure.kind.menu) return undefined;
  const { setting, label, options } = figure.kind.menu;
  const values = Object.keys(options);
  const chosen = values.indexOf(String(Reflect.get(figure.state.settings, setting)));
  return menu(label, Object.values(options), chosen, (index) =>
    figure.update(edit, { [setting]: values[index] as string }),
  );
}

export function dial(figure: Figure, one: Dial): TemplateResult {
  const { setting, label, value } = one;
  const set = (text?: string) => figure.update(edit, { [setting]: text as string });
  if ('options' in one) {
    const { options } = one;
    const chosen = options.findIndex(([option]) => option === value);
    return menu(
      label,
      options.map(([, name]) => name),
      chosen,
      (index) => set(options[index]?.[0]),
    );
  }
  return html`<input type="range" aria-label=${label} title=${label} min=${one.range[0]} max=${one.range[1]}
    .value=${live(value)} .style=${`--track:${plainTrack}`}
    @input=${(event: Event) => set((event.target as HTMLInputElement).value)}>`;
}

export function speedMenu(figure: Figure): TemplateResult {
  const chosen = speedOf(figure.state.settings);
  const offered = [...new Set([...speeds, chosen])].sort((a, b) => a - b);
  const names = offered.map((speed) => (speed ? `${formatCount(speed)}/s` : 'Auto'));
  return menu('Speed', names, offered.indexOf(chosen), (index) =>
    figure.update(edit, { speed: offered[index] ? String(offered[index]) : null }),
  );
}

export function cameraTools(figure: Figure): TemplateResult {
  const { follow } = figure.state;
  const { isFilm } = figure.kind;
  const zoom = (factor: number) => figure.update(steer, figure.frame.picture, { zoom: factor });
  const toggleFollow = () => {
    const { camera, followSpan } = cameraControllerOf(figure.state, figure.frame.picture);
    figure.update(
      look,
      { ...camera, span: follow ? camera.span : Math.min(camera.span, followSpan) },
      { follow: !follow },
    );
  };
  return html`<div class="tools ${isFilm ? '' : 'midway'}">
    ${iconButton('Zoom in', plusIcon, () => zoom(2))}
    ${iconButton('Zoom out', minusIcon, () => zoom(0.5))}
    ${iconButton('Fit', fitIcon, () => figure.update(look, null))}
    ${(isFilm && figure.frame.picture.timeline) || follow ? iconButton('Follow the piece', followIcon, toggleFollow, follow) : nothing}
  </div>`;
}

function playButton(figure: Figure, length: number, takeOver: () => Figure): TemplateResult {
  const { playing } = figure.state.playhead;
  const isOver = !playing && length > 0 && positionOnShow(figure) === length;
  const label = playing ? 'Pause' : isOver ? 'Replay' : 'Play';
  const toggle = () => takeOver().update(playing ? pause : play, figure);
  return html`<button class="play" aria-label=${label} title=${label} @click=${toggle}>
    ${isOver ? icon(replayIcon) : icon(playing ? pauseIcon : playIcon, 'solid')}
  </button>`;
}

export type Transport = Record<'play' | 'steps' | 'scrubber', TemplateResult>;

/** Makes the controls that play, step and scrub. Each gets the figure from `takeOver`, which cancels `autoplay`. */
export function transport(figure: Figure, timeline: Timeline, isDark: boolean, takeOver: () => Figure): Transport {
  const { unit, label, count, isInCaption, isLogarithmic } = timeline;
  const position = positionOnShow(figure);
  const length = figure.frame.picture.animation?.length ?? 0;
  const goTo = (to: number) => takeOver().update(seek, to < length ? to : Infinity);
  const { value, positionAt } = scrubberScale(position, length, isLogarithmic);
  // The count has room for its longest value, so that the scrubber does not move under the reader's finger.
  const room = `min-width:${formatCount(length).length - 0.4}ch`;
  const steps = html`${iconButton(`Previous ${unit}`, backIcon, () => goTo(position - 1))}
    ${iconButton(`Next ${unit}`, forwardIcon, () => goTo(position + 1))}`;
  // A counter of another width gets new elements, so that the old ones are not seen to slide.
  const counter = html`<span class="position ${isInCaption ? 'spare' : ''}">
    <span>${label} </span><span .style=${room}>${formatCount(count)}</span>
  </span>`;
  const scrubber = html`<input type="range" aria-label=${capitalised(unit)} aria-valuetext="${label} ${formatCount(count)}"
      max=${length} .value=${live(String(value))} .style=${`--track:${timeline.ramp?.(isDark).gradient() ?? plainTrack}`}
      @input=${(event: Event) => goTo(positionAt((event.target as HTMLInputElement).valueAsNumber))}>
    ${keyed([label, room, formatCount(count).length].join(), counter)}`;
  return { play: playButton(figure, length, takeOver), steps, scrubber };
}
