import { memo } from '../../../figure/answers.ts';
import { besideButtons } from '../../../figure/camera.ts';
import type { Camera } from '../../../settings/bookmark.ts';
import type { Rect, Square } from '../../../settings/square.ts';
import { paintBoard } from '../../../view/board-layer.ts';
import { cameraOn, steerCamera } from '../../../view/camera.ts';
import { around, forEachSquare, indexIn, overlap, sizeOf } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { inkOn } from '../../../view/ramp.ts';
import { label, labelSize, leapLine, outline, pieceRadius } from '../../../view/shapes.ts';
import { Viewport } from '../../../view/viewport.ts';
import { fadedOpacity } from '../common/colours.ts';
import { paintGround } from '../common/moment.ts';
import { paintPlayer } from './beads.ts';
import { chosenOrbit, isOnTrap, layerHalfOf, restingOrbit } from './camera.ts';
import {
  type CutPicture,
  colourOfStamp,
  halfOf,
  keptApart,
  reachOf,
  type Snapshot,
  type SolidMoment,
  soloOwner,
  swapped,
} from './moment.ts';
import { type Orbit, orbitBetween, orbitTowards } from './orbit.ts';
import type { Reach } from './session.ts';
import { type Box, indexInBox, sidesOf } from './vectors.ts';
import { ownerOf, type Volume } from './voxels.ts';

/** From this many pixels to a cell, grid lines are drawn and cells may show their numbers. */
const closeScale = 14;

const sourceOf = memo((_stamps: object) => ({}));
const boxAt = ({ low, high }: Rect, z: number): Box => ({ low: [...low, z], high: [...high, z] });

/** A volume of single cells that holds the layer. */
function volumeWith(moment: SolidMoment, snapshot: Snapshot, z: number): Volume | undefined {
  const { answers, isRunning } = moment;
  if (!snapshot.volume.shift) return snapshot.volume;
  const blocks = boxAt(around([0, 0], halfOf(snapshot)), z);
  const stamps = answers.current('stamps', [blocks, 0, keptApart(moment)], {
    slot: 'layer',
    version: snapshot.status.moves,
    isIdle: isRunning,
  });
  return stamps && { blocks, shift: 0, stamps };
}

function paintCells(
  { painter, viewport }: DrawContext,
  moment: SolidMoment,
  snapshot: Snapshot,
  { blocks, stamps }: Volume,
  z: number,
): void {
  const [side] = sidesOf(blocks);
  const first = indexInBox(blocks, [blocks.low[0], blocks.low[1], z]);
  const solo = soloOwner(moment);
  function fill(pixels: Uint32Array): void {
    for (let index = 0; index < pixels.length; index++) {
      const stamp = stamps[first + (side - 1 - Math.floor(index / side)) * side + (index % side)] as number;
      const isShown = ownerOf(stamp) && stamp <= snapshot.threshold;
      const alpha = solo && ownerOf(stamp) !== solo ? 255 * fadedOpacity : 255;
      pixels[index] = isShown ? (alpha << 24) | swapped(colourOfStamp(moment, snapshot, stamp)) : 0;
    }
  }
  const inputs = [z, snapshot.threshold, snapshot.lastTime, moment.state.colours, moment.settings.palette, solo];
  const raster = { width: side, height: side, source: sourceOf(stamps), inputs, fill };
  if (first >= 0) painter.image(raster, viewport.box(around([0, 0], blocks.high[0])), 1);
}

function paintRules({ painter, viewport, palette }: DrawContext, { low, high }: Rect): void {
  const [left, top, width, height] = viewport.box({ low, high });
  const ends: number[] = [];
  for (let x = low[0]; x < high[0]; x++) ends.push(viewport.x(x + 0.5), top, viewport.x(x + 0.5), top + height);
  for (let y = low[1]; y < high[1]; y++) ends.push(left, viewport.y(y + 0.5), left + width, viewport.y(y + 0.5));
  painter.lines(ends, palette.surface, 1, 0.3);
}

/** Draws those of a piece's leaps that stay in its layer. */
function paintLeaps(draw: DrawContext, { from, options }: Reach): void {
  const [x, y, z] = from.cell;
  for (const { cell } of options.filter((option) => option.cell[2] === z)) {
    leapLine(draw, [x, y], [cell[0], cell[1]], draw.palette.text, true);
  }
}

/** One layer as a flat board, seen from above. */
export function layerPicture(moment: SolidMoment, snapshot: Snapshot, z: number): CutPicture {
  const { state, settings, answers } = moment;
  const board = around([0, 0], Math.max(4, halfOf(snapshot) + (settings.turn === 'leap' ? 2 : 0)));
  const reached = overlap(board, around([0, 0], layerHalfOf(snapshot)));
  const whole = besideButtons(state, ([width, height]) => cameraOn(reached, width / height));
  // Converts an orbit's camera, whose span is a share of the whole layer, to a flat camera in cells. `whole` is off
  // centre to keep clear of the buttons, and that offset shrinks with the span as the reader zooms in.
  const flatOf = ({ x, y, span }: Camera): Camera => ({
    x: x + whole.x * span,
    y: y + whole.y * span,
    span: whole.span * span,
  });
  const camera = chosenOrbit(moment, snapshot, restingOrbit);
  const viewport = new Viewport(flatOf(state.glide ?? camera), ...state.size);
  const volume = volumeWith(moment, snapshot, z);
  const area = viewport.grid(board).cells;
  const hasNumbers = viewport.scale >= closeScale && !sizeOf(area).includes(0);
  const numbers = hasNumbers ? answers.current('numbers', [boxAt(area, z)]) : undefined;
  const isOnPiece = state.follow || (moment.isEnd && isOnTrap(snapshot, camera));
  const nearby = isOnPiece && hasNumbers && snapshot.isReadable ? reachOf(moment, snapshot) : undefined;
  const reach = nearby?.from.cell[2] === z ? nearby : undefined;

  function paintNumbers(draw: DrawContext, all: Float64Array): void {
    const inView = overlap(area, viewport.squares);
    const size = labelSize(draw, String(Math.max(...all)).length);
    if (!size) return;
    forEachSquare(inView, (square) => {
      const stamp = volume?.stamps[indexInBox(volume.blocks, [...square, z])] ?? 0;
      const isFilled = ownerOf(stamp) && stamp <= snapshot.threshold && [0, ownerOf(stamp)].includes(soloOwner(moment));
      const colour = isFilled ? colourOfStamp(moment, snapshot, stamp) : undefined;
      const ink = colour === undefined ? draw.palette.muted : inkOn(colour);
      const number = all[indexIn(area, square)] as number;
      if (number >= 0) label(draw, square, String(number), size, ink, colour === undefined ? 400 : 600);
    });
  }

  return {
    picture: {
      board,
      home: restingOrbit,
      viewport,
      cameraController: {
        camera,
        flat: flatOf(camera),
        followSpan: Math.min(1, 25 / whole.span),
        steered(steering) {
          const flat = steerCamera(flatOf(camera), state.size, { board, isBounded: true, home: whole }, steering);
          const span = (flat?.span ?? 0) / whole.span;
          return flat && { ...camera, x: flat.x - whole.x * span, y: flat.y - whole.y * span, z, span };
        },
        glide: (from, seconds) => orbitTowards(from as Orbit, camera, seconds),
        between: (from, share) => orbitBetween(from as Orbit, camera, share),
      },
    },
    reach,
    cellAt: (square) => [...square, z],
    squareOf: ([x, y]) => [x, y],
    paint(plain) {
      // `paintGround` lightens a dark board so that black pieces show. If `lastTime` is set, cells are coloured by
      // their move and none is black, so the plain board is used.
      if (snapshot.lastTime) paintBoard(plain, board, { strength: 0.45 });
      const draw = snapshot.lastTime ? plain : paintGround(plain, state, board);
      if (volume) paintCells(draw, moment, snapshot, volume, z);
      if (viewport.scale >= closeScale) paintRules(draw, overlap(board, viewport.squares));
      if (reach) paintLeaps(draw, reach);
      if (numbers) paintNumbers(draw, numbers);
      for (const [index, [x, y, height]] of snapshot.places.entries()) {
        const radius = Math.max(0.42 * viewport.scale, pieceRadius);
        if (Math.abs(height - z) < 0.5) paintPlayer(plain, moment, [x, y], index + 1, radius);
      }
      const { pinned } = state.local;
      if (pinned?.[2] === z && !state.resolution) outline(draw, pinned.slice(0, 2) as Square, draw.palette.accent);
    },
  };
}
