// Where a figure of a solid looks from, and how that moves.
import { clamp, eased } from '../../../view/geometry.ts';
import type { Snapshot, SolidMoment } from './moment.ts';
import { aimedAt, type Orbit, orbitBetween, targetOf } from './orbit.ts';
import type { Cell } from './types.ts';
import { distance } from './vectors.ts';

/** At rest the camera looks into the cut corner, from off its diagonal so that no two walls look alike. */
export const restingOrbit: Orbit = { x: 0, y: 0, z: 0, span: 1, yaw: 33, pitch: 23 };
/** From these angles, none of a knight's 24 leaps hides another. */
const beadAngles = { yaw: 45, pitch: 21 };
const swayDegrees = 34;
/** The camera holds still for a film's first moves. */
const stillMoves = 8;
/** The film closes in on the trap over this many moves. */
const diveMoves = 900;

/** How far the longest of a player's leaps goes. */
export const leapLength = ({ settings }: SolidMoment, player: number): number =>
  Math.max(...(settings.players[player - 1]?.leaps ?? []).map((leap) => Math.hypot(...leap)));

/** The solid's radius at the move on show. It is large enough for a leaping piece's first choices. */
export function radiusOf(moment: SolidMoment, { shape, growth }: Snapshot): number {
  const least = moment.settings.turn === 'leap' ? 2 * leapLength(moment, 1) : 2;
  return Math.max(least, shape.radius * growth + 0.9);
}

/** Whether the figure shows one layer, and not the solid. */
export const isLayer = ({ state, settings }: SolidMoment): boolean => typeof settings.cut === 'number' || !!state.lack;

/** The largest coordinate that a whole layer frames at the move on show. */
export const layerHalfOf = ({ shape, growth }: Snapshot): number => Math.max(4, shape.half * growth + 2);

/** The span that shows a player and its reach. A layer has room for a cell more on each side. */
export function closeSpan(moment: SolidMoment, snapshot: Snapshot, player: number): number {
  const leap = leapLength(moment, player);
  return Math.min(
    1,
    isLayer(moment) ? (leap + 1.5) / layerHalfOf(snapshot) : (1.22 * leap) / radiusOf(moment, snapshot),
  );
}

/** The last player to be trapped, once all are. */
function trapOf({ status, hopAt }: Snapshot): { player: number; cell: Cell } | undefined {
  return status.state === 'trapped' ? hopAt(status.moves) : undefined;
}

export function trapOrbit(moment: SolidMoment, snapshot: Snapshot): Orbit | undefined {
  const trap = trapOf(snapshot);
  return trap && aimedAt({ ...restingOrbit, ...beadAngles, span: closeSpan(moment, snapshot, trap.player) }, trap.cell);
}

export function isOnTrap(snapshot: Snapshot, orbit: Orbit): boolean {
  const trap = trapOf(snapshot);
  return !!trap && orbit.span < 1 && distance(targetOf(orbit), trap.cell) <= 0.5;
}

/** Says, from 0 to 1, how far a film has closed in on its trap. */
export function diveOf({ state, move, share }: SolidMoment, { status }: Snapshot): number {
  const { playing, isDirected } = state.playhead;
  if (!playing || isDirected || state.prefersStillness || status.state !== 'trapped') return 0;
  const [left, all] = [status.moves - move - share, Math.min(diveMoves, status.moves / 4)].map(Math.log1p) as [
    number,
    number,
  ];
  return eased(1.25 * (1 - left / all), 0, 1);
}

/** Where the camera rests until the reader moves it. It sways once to each side as the solid grows. */
export function homeOf(moment: SolidMoment, snapshot: Snapshot): Orbit {
  const sinceStill = (move: number) => Math.log(Math.max(1, move / stillMoves));
  const isStill = moment.isEnd || moment.state.prefersStillness;
  const progress = isStill ? 1 : sinceStill(moment.move + moment.share) / (sinceStill(snapshot.status.moves) || 1);
  const sway = isStill ? 0 : swayDegrees * Math.sin(2 * Math.PI * progress);
  const settling = orbitBetween({ ...restingOrbit, ...beadAngles }, restingOrbit, progress);
  const whole = { ...settling, yaw: settling.yaw + sway };
  const [piece, rival] = snapshot.places;
  // A lone piece and its reach fill the picture for its first moves.
  const nearness = piece && !rival && !moment.isEnd ? eased(moment.move + moment.share, 2 * stillMoves, stillMoves) : 0;
  if (piece && nearness)
    return orbitBetween(whole, aimedAt({ ...whole, span: closeSpan(moment, snapshot, 1) }, piece), nearness);
  const trap = trapOrbit(moment, snapshot);
  const dive = diveOf(moment, snapshot);
  return trap && dive ? orbitBetween(whole, trap, dive) : whole;
}

/** Where the camera is, or is gliding to. */
export function chosenOrbit(moment: SolidMoment, snapshot: Snapshot, home: Orbit): Orbit {
  const { state, settings } = moment;
  const chosen = (state.camera as Orbit | null) ?? home;
  const piece = snapshot.places[settings.player - 1];
  if (!state.follow || !piece) return chosen;
  return aimedAt(
    state.camera ? chosen : { ...chosen, ...beadAngles, span: closeSpan(moment, snapshot, settings.player) },
    piece,
  );
}

/**
 * Says, from 0 to 1, how far the camera has gone inside the solid, which it does only to follow a piece or show the
 * trap. The solid is then opened up in front of it.
 */
export function insideOf({ state, move }: SolidMoment, snapshot: Snapshot, goal: Orbit, shown: Orbit): number {
  if (state.follow && snapshot.places.length) return 1;
  const trap = trapOf(snapshot)?.cell;
  if (!trap || (state.camera ? !isOnTrap(snapshot, goal) : move < 2 * stillMoves)) return 0;
  return clamp(1 - distance(targetOf(shown), trap) / Math.max(1, Math.hypot(...trap)), 0, 1) * Number(shown.span < 1);
}
