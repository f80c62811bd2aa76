// What is on show at the reader's move, whichever way the solid is cut.
import { filmSpeed, gatheringSpeed } from '../../../figure/playback.ts';
import { readableSpeed } from '../../../figure/transition.ts';
import { eased } from '../../../view/geometry.ts';
import { cellIn, type SpaceStatus } from './answers.ts';
import type { Play } from './kind-types.ts';
import { type Shape, shapeOf } from './shape.ts';
import type { Cell } from './types.ts';
import { between, boxAround } from './vectors.ts';
import { ownerBits, stampOf, type Volume } from './voxels.ts';

/** In blocks. A wider game is drawn in blocks of several cells. */
export const widestVolume = 256;
/** The moves that set out the rule, before the film gathers speed. */
const ruleMoves = 4;
const hopsPerPage = 2 ** 18;
/** Every player that is still free has moved within this many moves. */
const longestRound = 1000;

export interface Hop {
  cell: Cell;
  player: number;
}

export interface Snapshot {
  status: SpaceStatus;
  shape: Shape;
  volume: Volume;
  /** The last stamp on show. */
  threshold: number;
  /** The highest shell on show. */
  shell: number;
  /** The same, but growing smoothly and a little ahead, for the camera. */
  growth: number;
  /** The move whose colour ends the ramp, or 0 where colour shows the owner. */
  lastTime: number;
  speed: number;
  /** Moves come slowly enough to be read. */
  isReadable: boolean;
  /** A recent move of a leaping game, or the next. */
  hopAt(move: number): Hop | undefined;
  /** Where each leaping player is, which may be between cells. Empty until that is known. */
  places: Cell[];
}

/** The largest coordinate of the whole game. */
export const halfOf = ({ shape, status }: Snapshot): number =>
  Math.ceil(shape.half * (status.arrivals.length - 1) - 1e-6);

function speedAt({ settings, state }: Play, length: number): number {
  const move = Math.min(state.playhead.position, length);
  if (settings.turn === 'place') return 0.4 + gatheringSpeed(move - ruleMoves, length);
  return move < ruleMoves ? 0.4 + 0.1 * move : filmSpeed(move - 2, length - 2);
}

function volumeOf({ answers, isRunning }: Play, status: SpaceStatus, shape: Shape): Volume | undefined {
  const half = Math.ceil(shape.half * Math.max(0, status.arrivals.length - 1));
  const shift = Math.max(0, Math.ceil(Math.log2((2 * half + 2) / widestVolume)));
  const blocks = boxAround([0, 0, 0], Math.min(Math.ceil(half / 2 ** shift), widestVolume / 2));
  if (shift) blocks.high = boxAround([0, 0, 0], half >> shift).high;
  // While the game grows, the last volume stays and none is asked for.
  const [stamps, args] = answers.latest('stamps', [blocks, shift], { version: status.moves, isIdle: isRunning });
  return stamps && args && { stamps, blocks: args[0], shift: args[1] };
}

function thresholdOf({ settings, move, isEnd }: Play): number {
  const { length } = settings.players;
  if (isEnd) return Infinity;
  if (settings.turn === 'leap') return stampOf(move, 2 ** ownerBits - 1);
  return move && stampOf(Math.floor((move - 1) / length), ((move - 1) % length) + 1);
}

/** The shell reached by a move, and part of the next. */
function shellAt(arrivals: Float64Array, move: number): number {
  const next = arrivals.findIndex((arrival) => arrival > move);
  if (next <= 0) return next ? arrivals.length - 1 : 0;
  const [from, to] = [arrivals[next - 1], arrivals[next]] as [number, number];
  return next - 1 + (move - from) / (to - from);
}

/** Arrivals come in jumps, so this takes the mean over a spread of moves from now on. */
function growthAt({ arrivals }: SpaceStatus, time: number): number {
  const spread = Array.from({ length: 16 }, (_, index) => shellAt(arrivals, (time + 1) * 1.04 ** index + index));
  return spread.reduce((sum, shell) => sum + shell) / spread.length;
}

function hopsNear({ answers, settings, move, isRunning }: Play, status: SpaceStatus): Snapshot['hopAt'] {
  if (settings.turn === 'place' || isRunning) return () => undefined;
  const start = move - (move % hopsPerPage);
  const first = Math.max(1, start - longestRound);
  const hops = answers.current('hops', [first, start + hopsPerPage], { version: status.moves }) ?? [];
  return (asked) => {
    const player = asked >= first && hops[4 * (asked - first) + 3];
    return player ? { cell: cellIn(hops, asked - first, 4), player } : undefined;
  };
}

function placesAt({ move }: Play, status: SpaceStatus, hopAt: Snapshot['hopAt']): Cell[] {
  if (move && !hopAt(move)) return [];
  const places = status.players.map(
    ({ trappedAt }, index) => ((trappedAt ?? Infinity) <= move ? status.ends : status.starts)[index],
  );
  for (let made = Math.max(1, move - status.players.length + 1); made <= move; made++) {
    const { cell, player } = hopAt(made) as Hop;
    places[player - 1] = cell;
  }
  return places as Cell[];
}

/** Nothing until the game's cells have come. */
export function snapshotOf(play: Play): Snapshot | undefined {
  const { state, settings, status, move, share } = play;
  if (!status) return undefined;
  const shape = shapeOf(status.faces);
  const volume = volumeOf(play, status, shape);
  const hopAt = hopsNear(play, status);
  if (!volume) return undefined;
  const speed = speedAt(play, status.moves);
  const isReadable = !state.playhead.playing || (state.playhead.speed || speed) < readableSpeed;
  const places = settings.turn === 'leap' ? placesAt(play, status, hopAt) : [];
  const next = hopAt(move + 1);
  if (next && isReadable && places.length) {
    // The piece rests for most of each move, so that its choice can be seen.
    places[next.player - 1] = between(places[next.player - 1] as Cell, next.cell, eased(share, 0.65, 1));
  }
  const shell = Math.floor(shellAt(status.arrivals, play.isEnd ? Infinity : move));
  return {
    status,
    shape,
    volume,
    threshold: thresholdOf(play),
    shell,
    growth: Math.max(shell, growthAt(status, move + share)),
    lastTime: settings.turn === 'leap' && settings.players.length === 1 ? Math.max(move, 12) : 0,
    speed,
    isReadable,
    hopAt,
    places,
  };
}
