// Where a figure of a solid looks from, and how that moves.
import { clamp, mix } from '../../view/geometry.ts';
import { aimedAt, type Orbit, orbitBetween, targetOf } from '../../view/orbit.ts';
import { distance } from '../../view/vectors.ts';
import type { Play } from './kind-types.ts';
import type { Moment } from './moment.ts';
import type { Cell } from './types.ts';

/** It looks into the corner that is cut away, from off its diagonal so that no two walls look alike. */
export const restingOrbit: Orbit = { x: 0, y: 0, z: 0, span: 1, yaw: 33, pitch: 23 };
const swayDegrees = 34;
/** The film closes in on the trap over this many moves. */
const diveMoves = 900;

/** How far the longest of a player's leaps goes. */
export const leapLength = ({ settings }: Play, player: number): number =>
  Math.max(...(settings.players[player - 1]?.leaps ?? []).map((leap) => Math.hypot(...leap)));

/** That of the whole at the move on show. A piece's first choices lie beyond the cells that it has visited. */
export function radiusOf(play: Play, { shape, growth }: Moment): number {
  const reach = play.settings.turn === 'leap' ? 1.6 * leapLength(play, 1) : 2;
  const solid = shape.radius * growth + 0.9;
  return Math.max(solid, mix(reach, solid, clamp(play.move / 200, 0, 1)), reach * 0.9);
}

/** The span that shows a player and its reach. */
export const closeSpan = (play: Play, moment: Moment, player: number): number =>
  Math.min(1, (1.3 * leapLength(play, player)) / radiusOf(play, moment));

/** The last player to be trapped, once all are. */
export function trapOf({ status, hopAt }: Moment): { player: number; cell: Cell } | undefined {
  return status.state === 'trapped' ? hopAt(status.moves) : undefined;
}

export function trapOrbit(play: Play, moment: Moment): Orbit | undefined {
  const trap = trapOf(moment);
  return trap && aimedAt({ ...restingOrbit, yaw: 27, span: closeSpan(play, moment, trap.player) }, trap.cell);
}

/** From 0 to 1: how far a film has closed in on its trap. */
export function diveOf({ state, move, share }: Play, { status }: Moment): number {
  if (!state.playhead.playing || state.prefersStillness || status.state !== 'trapped') return 0;
  const [left, all] = [status.moves - move - share, Math.min(diveMoves, status.moves / 4)].map(Math.log1p) as [
    number,
    number,
  ];
  const dived = clamp(1.25 * (1 - left / all), 0, 1);
  return dived * dived * (3 - 2 * dived);
}

/** Where the camera rests until the reader moves it. It sways once to each side as the solid grows. */
export function homeOf(play: Play, moment: Moment): Orbit {
  const progress = Math.log1p(play.move + play.share) / Math.log1p(moment.status.moves || 1);
  const sway = play.state.prefersStillness || play.isEnd ? 0 : swayDegrees * Math.sin(2 * Math.PI * progress ** 1.3);
  const whole = { ...restingOrbit, yaw: restingOrbit.yaw + sway };
  const trap = trapOrbit(play, moment);
  const dive = diveOf(play, moment);
  return trap && dive ? orbitBetween(whole, trap, dive) : whole;
}

/** Where the camera is, or is gliding to. */
export function goalOf(play: Play, moment: Moment, home: Orbit): Orbit {
  const { state, settings } = play;
  const chosen = (state.camera as Orbit | null) ?? home;
  const piece = moment.places[settings.player - 1];
  if (!state.follow || !piece) return chosen;
  return aimedAt({ ...chosen, span: state.camera?.span ?? 2 * closeSpan(play, moment, settings.player) }, piece);
}

/**
 * From 0 to 1: how far the camera has gone inside the solid, which it does only for a piece that it follows or for the
 * trap. The solid is then opened up in front of it.
 */
export function insideOf({ state }: Play, moment: Moment, goal: Orbit, shown: Orbit): number {
  if (state.follow && moment.places.length) return 1;
  const trap = trapOf(moment)?.cell;
  const isElsewhere = !!state.camera && !!trap && distance(targetOf(goal), trap) > 0.5;
  if (!trap || isElsewhere) return 0;
  return clamp(1 - distance(targetOf(shown), trap) / Math.max(1, Math.hypot(...trap)), 0, 1) * Number(shown.span < 1);
}
