// Where a figure of a solid looks from, and how that moves.
import { clamp, eased } from '../../../view/geometry.ts';
import type { Play } from './kind-types.ts';
import { aimedAt, type Orbit, orbitBetween, targetOf } from './orbit.ts';
import type { Snapshot } from './snapshot.ts';
import type { Cell } from './types.ts';
import { distance } from './vectors.ts';

/** It looks into the corner that is cut away, from off its diagonal so that no two walls look alike. */
export const restingOrbit: Orbit = { x: 0, y: 0, z: 0, span: 1, yaw: 33, pitch: 23 };
/** From here, none of a knight's 24 leaps hides another. */
const beadAngles = { yaw: 45, pitch: 21 };
const swayDegrees = 34;
/** The camera holds still for a film's first moves. */
const stillMoves = 8;
/** The film closes in on the trap over this many moves. */
const diveMoves = 900;

/** How far the longest of a player's leaps goes. */
export const leapLength = ({ settings }: Play, player: number): number =>
  Math.max(...(settings.players[player - 1]?.leaps ?? []).map((leap) => Math.hypot(...leap)));

/** That of the whole at the move on show. A piece's first choices lie beyond the cells that it has visited. */
export function radiusOf(play: Play, { shape, growth }: Snapshot): number {
  const least = play.settings.turn === 'leap' ? 2 * leapLength(play, 1) : 2;
  return Math.max(least, shape.radius * growth + 0.9);
}

/** The span that shows a player and its reach. */
export const closeSpan = (play: Play, snapshot: Snapshot, player: number): number =>
  Math.min(1, (1.22 * leapLength(play, player)) / radiusOf(play, snapshot));

/** The last player to be trapped, once all are. */
function trapOf({ status, hopAt }: Snapshot): { player: number; cell: Cell } | undefined {
  return status.state === 'trapped' ? hopAt(status.moves) : undefined;
}

export function trapOrbit(play: Play, snapshot: Snapshot): Orbit | undefined {
  const trap = trapOf(snapshot);
  return trap && aimedAt({ ...restingOrbit, ...beadAngles, span: closeSpan(play, snapshot, trap.player) }, trap.cell);
}

export function isOnTrap(snapshot: Snapshot, orbit: Orbit): boolean {
  const trap = trapOf(snapshot);
  return !!trap && orbit.span < 1 && distance(targetOf(orbit), trap.cell) <= 0.5;
}

/** From 0 to 1: how far a film has closed in on its trap. */
export function diveOf({ state, move, share }: Play, { status }: Snapshot): number {
  const { playing, isDirected } = state.playhead;
  if (!playing || isDirected || state.prefersStillness || status.state !== 'trapped') return 0;
  const [left, all] = [status.moves - move - share, Math.min(diveMoves, status.moves / 4)].map(Math.log1p) as [
    number,
    number,
  ];
  return eased(1.25 * (1 - left / all), 0, 1);
}

/** Where the camera rests until the reader moves it. It sways once to each side as the solid grows. */
export function homeOf(play: Play, snapshot: Snapshot): Orbit {
  const sinceStill = (move: number) => Math.log(Math.max(1, move / stillMoves));
  const isStill = play.isEnd || play.state.prefersStillness;
  const progress = isStill ? 1 : sinceStill(play.move + play.share) / (sinceStill(snapshot.status.moves) || 1);
  const sway = isStill ? 0 : swayDegrees * Math.sin(2 * Math.PI * progress);
  const settling = orbitBetween({ ...restingOrbit, ...beadAngles }, restingOrbit, progress);
  const whole = { ...settling, yaw: settling.yaw + sway };
  const [piece, rival] = snapshot.places;
  // A lone piece and its reach fill the picture for its first moves.
  const nearness = piece && !rival && !play.isEnd ? eased(play.move + play.share, 2 * stillMoves, stillMoves) : 0;
  if (piece && nearness)
    return orbitBetween(whole, aimedAt({ ...whole, span: closeSpan(play, snapshot, 1) }, piece), nearness);
  const trap = trapOrbit(play, snapshot);
  const dive = diveOf(play, snapshot);
  return trap && dive ? orbitBetween(whole, trap, dive) : whole;
}

/** Where the camera is, or is gliding to. */
export function chosenOrbit(play: Play, snapshot: Snapshot, home: Orbit): Orbit {
  const { state, settings } = play;
  const chosen = (state.camera as Orbit | null) ?? home;
  const piece = snapshot.places[settings.player - 1];
  if (!state.follow || !piece) return chosen;
  return aimedAt(
    state.camera ? chosen : { ...chosen, ...beadAngles, span: closeSpan(play, snapshot, settings.player) },
    piece,
  );
}

/**
 * From 0 to 1: how far the camera has gone inside the solid, which it does only for a piece that it follows or for the
 * trap. The solid is then opened up in front of it.
 */
export function insideOf({ state, move }: Play, snapshot: Snapshot, goal: Orbit, shown: Orbit): number {
  if (state.follow && snapshot.places.length) return 1;
  const trap = trapOf(snapshot)?.cell;
  if (!trap || (state.camera ? !isOnTrap(snapshot, goal) : move < 2 * stillMoves)) return 0;
  return clamp(1 - distance(targetOf(shown), trap) / Math.max(1, Math.hypot(...trap)), 0, 1) * Number(shown.span < 1);
}
