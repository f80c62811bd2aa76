import { memo } from '../../../figure/answers.ts';
import type { CameraController } from '../../../figure/model.ts';
import type { Square } from '../../../settings/square.ts';
import { around, clamp } from '../../../view/geometry.ts';
import type { DrawContext } from '../../../view/painter.ts';
import { type Size, Viewport } from '../../../view/viewport.ts';
import {
  bead,
  byDepth,
  overlayAt,
  paintPinned,
  pieceOverlays,
  positionOf,
  reachOverlays,
  trailOverlays,
} from './beads.ts';
import { chosenOrbit, closeSpan, homeOf, insideOf, leapLength, radiusOf } from './camera.ts';
import { type CutPicture, coloursOf, reachOf, type Snapshot, type SolidMoment, soloOwner } from './moment.ts';
import {
  aimedAt,
  clampOrbit,
  type Orbit,
  orbitBetween,
  orbitTowards,
  Projection,
  steerOrbit,
  targetOf,
} from './orbit.ts';
import { zoomRange } from './schema.ts';
import type { Reach } from './session.ts';
import { between, distance, dot, plus, scaled, type Vector, vectorOf } from './vectors.ts';
import { type VoxelScene, voxelRaster } from './voxel-renderer.ts';
import { cellSeenAt, type Notch } from './voxels.ts';

/**
 * A leaping game starts as beads on a line. Between these two move numbers, its voxels grow until they touch.
 */
const swellMoves = [12, 400] as const;
/** The fewest cells across the picture. */
const closestCells = 4;
/** From this many pixels to a cell there is room for beads. */
const beadScale = 26;

const sourceOf = memo((_stamps: object) => ({}));

function notchOf(moment: SolidMoment, projection: Projection, inside: number): Notch {
  const far = 2 * projection.radius + 2;
  const apex: Vector =
    moment.settings.cut === 'corner'
      ? [0.5, 0.5, 0.5]
      : moment.settings.cut === 'half'
        ? [-far, -far, 0.5]
        : [far, far, far];
  if (!inside) return { apex, signs: [1, 1, 1] };
  const signs = vectorOf((axis) => (projection.forward[axis] > 0 ? -1 : 1));
  const open = plus(targetOf(projection.orbit), signs, -leapLength(moment, 1) - 2);
  return { apex: between(signs.includes(-1) ? scaled(signs, far) : apex, open, inside), signs };
}

/** Gives the cells in reach after each of the first moves. One query fetches them all, so scrubbing needs no more. */
function openingOf({ answers, settings, isRunning }: SolidMoment, { status }: Snapshot): Reach[] {
  if (settings.turn === 'place' || isRunning) return [];
  return answers.current('opening', [swellMoves[0] - 1], { version: status.moves }) ?? [];
}

/** Outlines the solid while it has too few cells to show its shape. */
function paintEdges(
  { painter, viewport, palette }: DrawContext,
  { shape, growth }: Snapshot,
  projection: Projection,
  opacity: number,
): void {
  for (const isNear of [false, true]) {
    const ends = shape.edges
      .filter(({ faces }) => faces.some((face) => dot(face, projection.eye) > growth) === isNear)
      .flatMap((edge) =>
        edge.ends.map((end) => projection.project(scaled(end, (projection.radius - 0.1) / shape.radius))),
      )
      .flatMap(([x, y]) => [viewport.x(x), viewport.y(y)]);
    painter.lines(ends, palette.muted, 1, opacity * (isNear ? 0.36 : 0.14));
  }
}

function controllerFor(
  moment: SolidMoment,
  snapshot: Snapshot,
  camera: Orbit,
  size: Size,
  isInside: boolean,
): CameraController {
  const radius = radiusOf(moment, snapshot);
  const spans: [number, number] = [Math.max(1 / zoomRange[1], Math.min(1, closestCells / 2 / radius)), 1.5];
  return {
    camera,
    followSpan: closeSpan(moment, snapshot, moment.settings.player),
    steered(steering) {
      const next = steerOrbit(new Projection(camera, size, radius), spans, steering);
      return isInside && next.span < 0.9 ? aimedAt(next, targetOf(camera)) : clampOrbit(next, radius);
    },
    glide: (from, seconds) => orbitTowards(from as Orbit, camera, seconds),
    between: (from, share) => orbitBetween(from as Orbit, camera, share),
  };
}

/** Draws the solid, lit and cut. The viewport's coordinates are pixels from the picture's middle. */
export function solidPicture(moment: SolidMoment, snapshot: Snapshot): CutPicture {
  const { state, settings, move, share } = moment;
  const { shape, volume, threshold, lastTime } = snapshot;
  const { size } = state;
  const home = homeOf(moment, snapshot);
  const goal = chosenOrbit(moment, snapshot, home);
  const shown = (state.glide as Orbit | undefined) ?? goal;
  const inside = insideOf(moment, snapshot, goal, shown);
  const projection = new Projection(shown, size, radiusOf(moment, snapshot), inside);
  const viewport = new Viewport({ x: 0, y: 0, span: size[0] }, ...size);

  const [firstMoves, fullMoves] = settings.turn === 'leap' && !moment.isEnd ? swellMoves : [0, 0];
  const swell = fullMoves ? clamp(Math.log((move + share) / firstMoves) / Math.log(fullMoves / firstMoves), 0, 1) : 1;
  const isClose = inside > 0.9 && projection.scale >= beadScale;
  const scene: VoxelScene = {
    volume,
    threshold,
    solo: soloOwner(moment),
    notch: notchOf(moment, projection, inside),
    faces: shape.faces,
    height: snapshot.shell,
    floor: shape.half * snapshot.growth + 1,
    fill: swell < 1 ? 0.22 + 0.78 * swell : 1,
    colours: coloursOf(moment, snapshot),
    lastTime,
    // While the camera is inside, the voxels fade so that the beads stand out.
    opacity: 1 - 0.72 * clamp(5 * inside - 4, 0, 1) * Number(projection.scale >= beadScale),
    isDark: false,
  };
  const hasVoxels = move >= firstMoves;
  const seenAt = (position: Square) => (hasVoxels ? cellSeenAt(scene, projection, position) : undefined);
  const isHidden = (point: Vector) => {
    const seen = swell === 1 && seenAt(positionOf(projection, point));
    return !!seen && distance(seen, projection.eye) < distance(point, projection.eye) - 2 * 2 ** volume.shift;
  };

  const opening = openingOf(moment, snapshot);
  const reach = opening[move] ?? (isClose && snapshot.isReadable ? reachOf(moment, snapshot) : undefined);
  const isInReach = (cell: Vector) => reach?.options.some((option) => !distance(option.cell, cell));
  const left = hasVoxels ? [] : opening.slice(0, move + 1).filter(({ from }) => !isInReach(from.cell));
  const overlays = byDepth(projection, [
    ...(swell < 1 || (isClose && !moment.isEnd)
      ? trailOverlays(moment, snapshot, projection, isClose ? 0.6 : 1 - swell)
      : []),
    ...(reach ? reachOverlays(moment, snapshot, projection, reach) : []),
    ...left.map(({ from }) => bead(moment, snapshot, projection, from)),
    ...(swell < 1 || snapshot.isReadable || inside ? pieceOverlays(moment, snapshot, projection, isHidden) : []),
  ]);

  return {
    picture: {
      board: around([0, 0], Math.max(...size)),
      home,
      viewport,
      cameraController: controllerFor(moment, snapshot, goal, size, insideOf(moment, snapshot, goal, goal) === 1),
      hasDrafts: true,
    },
    reach,
    cellAt: (position) => overlayAt(overlays, position) ?? seenAt(position),
    squareOf: (cell) => positionOf(projection, cell),
    paint(draw) {
      const { painter, palette } = draw;
      const { ratio = state.resolution ?? 1, isDraft = false } = painter.detail ?? {};
      if (swell < 1) paintEdges(draw, snapshot, projection, 1 - swell);
      if (hasVoxels) {
        const look = { ...scene, isDark: palette.isDark };
        const [raster, box] = voxelRaster(look, projection, sourceOf(volume.stamps), {
          ratio,
          isDraft,
          part: state.part,
        });
        if (raster.width && raster.height) painter.image(raster, box, 1);
      }
      for (const overlay of overlays) overlay.paint(draw);
      const { pinned } = state.local;
      if (pinned && !state.resolution && !isHidden(pinned)) paintPinned(draw, projection, pinned);
    },
  };
}
