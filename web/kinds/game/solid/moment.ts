// A game in a solid at the reader's move: its shape, its cells and their colours, whichever way it is cut.

import { plasma } from '#colour-maps';
import { type Answers, memo } from '../../../figure/answers.ts';
import type { FigureState, Picture } from '../../../figure/model.ts';
import { filmSpeed } from '../../../figure/playback.ts';
import { readableSpeed } from '../../../figure/transition.ts';
import type { RunTypes } from '../../../run/progress.ts';
import type { Square } from '../../../settings/square.ts';
import { eased } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { type Ramp, rampChooser } from '../../../view/ramp.ts';
import { type GameMoment, placingSpeed, ruleMoves } from '../common/moment.ts';
import type { SolidSettings } from './schema.ts';
import type { Reach, SolidSession, SolidStatus } from './session.ts';
import type { Cell } from './types.ts';
import { between, boxAround, cellIn, cellsIn, cross, distance, dot, plus, scaled, type Vector } from './vectors.ts';
import { colourCount } from './voxel-shader.ts';
import { ownerBits, ownerOf, stampOf, timeOf, type Volume } from './voxels.ts';

export interface SolidTypes {
  settings: SolidSettings;
  session: SolidSession;
  local: RunTypes['local'] & {
    /** The cell whose card stays open. */
    pinned?: Cell;
    /** The cut has just been changed, and the camera may yet have to move so that the new one can be seen. */
    isCutNew?: boolean;
  };
  facts: { status?: SolidStatus; colours: number[] };
}

export interface SolidMoment extends GameMoment<SolidStatus> {
  state: FigureState<SolidTypes>;
  settings: SolidSettings;
  answers: Answers<SolidSession>;
}

/** The part of a frame that depends on whether the whole solid or one layer is shown. */
export interface CutPicture {
  picture: Pick<Picture, 'board' | 'home' | 'piece' | 'cameraController' | 'viewport' | 'hasDrafts'>;
  /** The reach of the player about to leap, or of the one trapped last, if it is on show. */
  reach?: Reach;
  /** The cell that a square of the viewport shows. */
  cellAt(square: Square): Cell | undefined;
  /** The square of the viewport that shows a cell. */
  squareOf(cell: Cell): Square;
  paint(draw: DrawContext): void;
}

/** A solid as it is drawn, at the size of shell 1. */
export interface Shape {
  faces: Vector[];
  /** Each edge has the two faces that meet there. */
  edges: { ends: [Vector, Vector]; faces: Vector[] }[];
  /** The distance from the centre to a corner. */
  radius: number;
  /** The largest coordinate. */
  half: number;
}

const tolerance = 1e-6;
const isOn = (face: Vector, point: Vector): boolean => Math.abs(dot(face, point) - 1) < tolerance;

function cornersOf(faces: Vector[]): Vector[] {
  const corners: Vector[] = [];
  for (const [first, a] of faces.entries()) {
    for (const b of faces.slice(first + 1)) {
      for (const c of faces.slice(first + 1)) {
        const sum = plus(plus(cross(a, b), cross(b, c)), cross(c, a));
        const point = scaled(sum, 1 / dot(a, cross(b, c)));
        const isCorner =
          [a, b, c].every((face) => isOn(face, point)) && faces.every((face) => dot(face, point) < 1 + tolerance);
        if (isCorner && corners.every((corner) => distance(corner, point) > tolerance)) corners.push(point);
      }
    }
  }
  return corners;
}

const shapes = new Map<number, Shape>();

/** Finds a solid's shape from the engine's faces. It is cached by their number, which differs for each solid. */
export function shapeOf(normals: Float64Array): Shape {
  const known = shapes.get(normals.length);
  if (known) return known;
  const faces = cellsIn(normals);
  const corners = cornersOf(faces);
  const edges = corners
    .flatMap((from, index) => corners.slice(index + 1).map((to): [Vector, Vector] => [from, to]))
    .map((ends) => ({ ends, faces: faces.filter((face) => ends.every((end) => isOn(face, end))) }))
    .filter((edge) => edge.faces.length === 2);
  const shape = { faces, edges, radius: Math.hypot(...(corners[0] as Vector)), half: Math.max(...corners.flat()) };
  shapes.set(normals.length, shape);
  return shape;
}

/** A volume is at most this many blocks wide. A wider game is drawn in blocks of several cells. */
export const widestVolume = 256;
const hopsPerPage = 2 ** 18;
/** Every player that is still free has moved within this many moves. */
const longestRound = 1000;

export interface Hop {
  cell: Cell;
  player: number;
}

export interface Snapshot {
  status: SolidStatus;
  shape: Shape;
  volume: Volume;
  /** The last stamp on show. */
  threshold: number;
  /** The highest shell on show. */
  shell: number;
  /** The shell that the camera frames, which grows smoothly and a little ahead of `shell`. */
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

function speedAt({ settings, state }: SolidMoment, length: number): number {
  const move = Math.min(state.playhead.position, length);
  if (settings.turn === 'place') return placingSpeed(move, length);
  return move < ruleMoves ? 0.4 + 0.1 * move : filmSpeed(move - 2, length - 2);
}

/** The player whose stamps the engine must keep apart, which it need only do if there are more players than colours. */
export const keptApart = ({ state, settings: { solo, players } }: SolidMoment): number | undefined =>
  solo && players.length > state.colours.length ? solo : undefined;

/** The one owner whose stamps are not faded, or 0 if none are. */
export const soloOwner = ({ state, settings: { solo } }: SolidMoment): number =>
  solo ? ((solo - 1) % state.colours.length) + 1 : 0;

/** A lone leaping piece's cells are coloured by their moves. */
export const hasTimeScale = ({ turn, players }: SolidSettings): boolean => turn === 'leap' && players.length === 1;

function volumeOf(moment: SolidMoment, status: SolidStatus, shape: Shape): Volume | undefined {
  const { answers, isRunning } = moment;
  const half = Math.ceil(shape.half * Math.max(0, status.arrivals.length - 1));
  const shift = Math.max(0, Math.ceil(Math.log2((2 * half + 2) / widestVolume)));
  const blocks = boxAround([0, 0, 0], Math.min(Math.ceil(half / 2 ** shift), widestVolume / 2));
  if (shift) blocks.high = boxAround([0, 0, 0], half >> shift).high;
  // While the game grows, the last volume stays and none is asked for.
  const [stamps, args] = answers.latest('stamps', [blocks, shift, keptApart(moment)], {
    version: status.moves,
    isIdle: isRunning,
  });
  return stamps && args && { stamps, blocks: args[0], shift: args[1] };
}

function thresholdOf({ settings, move, isEnd }: SolidMoment): number {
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

/** The shell reached grows in jumps, so this smooths it by averaging over some moves from `time` onwards. */
function growthAt({ arrivals }: SolidStatus, time: number): number {
  const spread = Array.from({ length: 16 }, (_, index) => shellAt(arrivals, (time + 1) * 1.04 ** index + index));
  return spread.reduce((sum, shell) => sum + shell) / spread.length;
}

function hopsNear({ answers, settings, move, isRunning }: SolidMoment, status: SolidStatus): Snapshot['hopAt'] {
  if (settings.turn === 'place' || isRunning) return () => undefined;
  const start = move - (move % hopsPerPage);
  const first = Math.max(1, start - longestRound);
  const hops = answers.current('hops', [first, start + hopsPerPage], { version: status.moves }) ?? [];
  return (asked) => {
    const player = asked >= first && hops[4 * (asked - first) + 3];
    return player ? { cell: cellIn(hops, asked - first, 4), player } : undefined;
  };
}

function placesAt({ move }: SolidMoment, status: SolidStatus, hopAt: Snapshot['hopAt']): Cell[] {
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

/** Gives nothing until the game's cells have arrived. */
export function snapshotOf(moment: SolidMoment): Snapshot | undefined {
  const { state, settings, status, move, share } = moment;
  if (!status) return undefined;
  const shape = shapeOf(status.faces);
  const volume = volumeOf(moment, status, shape);
  const hopAt = hopsNear(moment, status);
  if (!volume) return undefined;
  const speed = speedAt(moment, status.moves);
  const isReadable = !state.playhead.playing || (state.playhead.speed || speed) < readableSpeed;
  const places = settings.turn === 'leap' ? placesAt(moment, status, hopAt) : [];
  const next = hopAt(move + 1);
  if (next && isReadable && places.length) {
    // The piece rests for most of each move, so that its choice can be seen.
    places[next.player - 1] = between(places[next.player - 1] as Cell, next.cell, eased(share, 0.65, 1));
  }
  const shell = Math.floor(shellAt(status.arrivals, moment.isEnd ? Infinity : move));
  return {
    status,
    shape,
    volume,
    threshold: thresholdOf(moment),
    shell,
    growth: Math.max(shell, growthAt(status, move + share)),
    lastTime: hasTimeScale(settings) ? Math.max(move, 12) : 0,
    speed,
    isReadable,
    hopAt,
    places,
  };
}

/** The newest moves form the solid's surface, so the ramp ends before its colours get too dark to show shading. */
export const timeRamp = rampChooser({ stops: plasma, from: 0.96, to: 0.22 });

/** The colour of a placing game's cell that nobody takes. */
const nobody = 0xd8d1c0;

/** Converts a pixel's bytes, red first, to 0xRRGGBB, or back. */
export const swapped = (colour: number): number => ((colour & 255) << 16) | (colour & 0xff00) | ((colour >> 16) & 255);

const timeColours = memo((ramp: Ramp) => ramp.steps(colourCount));

/** Gives the shader's colours as 0xRRGGBB: one for each owner, or else evenly spread over time. */
export const coloursOf = ({ state, settings }: SolidMoment, { lastTime }: Snapshot): number[] =>
  lastTime ? timeColours(timeRamp(settings.palette)) : [nobody, ...state.colours];

export const colourOfStamp = ({ state, settings }: SolidMoment, { lastTime }: Snapshot, stamp: number): number =>
  lastTime
    ? timeRamp(settings.palette).packed(timeOf(stamp) / lastTime)
    : (state.colours[ownerOf(stamp) - 1] ?? nobody);

/** The reach of the player about to leap, or at the end of the one that leapt last. */
export function reachOf({ answers, move }: SolidMoment, { status, hopAt }: Snapshot): Reach | undefined {
  const { player = 0 } = hopAt(move + 1) ?? hopAt(move) ?? {};
  let made = move;
  while (hopAt(made) && hopAt(made)?.player !== player) made--;
  const cell = hopAt(made)?.cell ?? status.starts[player - 1];
  return cell && answers.current('reach', [cell, player, move + 1]);
}
