// The kind of `<knight-space>`: its frame, and the dials and buttons that choose what part of the solid is seen.

import trapIcon from '#icon/outline/focus-centered';
import wholeIcon from '#icon/outline/maximize';
import type { Answers } from '../../../figure/answers.ts';
import { look } from '../../../figure/camera.ts';
import {
  type Action,
  type Caption,
  type Dial,
  type FigureKind,
  type FigureState,
  type Frame,
  withLocal,
} from '../../../figure/model.ts';
import { skip } from '../../../figure/playback.ts';
import { edit } from '../../../figure/settings.ts';
import { forgetAllowance, runFrame } from '../../../run/progress.ts';
import type { Square } from '../../../settings/square.ts';
import { around } from '../../../view/geometry.ts';
import { playerColours } from '../../../view/player-colours.ts';
import { Viewport } from '../../../view/viewport.ts';
import { playerColoursIn } from '../common/colours.ts';
import { gameResult, momentOf } from '../common/moment.ts';
import { captionOf, soloActions } from '../common/words.ts';
import { chosenOrbit, diveOf, insideOf, isLayer, isOnTrap, restingOrbit, trapOrbit } from './camera.ts';
import { solidSessions } from './engine.ts';
import { layerPicture } from './layer-picture.ts';
import {
  type CutPicture,
  halfOf,
  type Snapshot,
  type SolidMoment,
  type SolidTypes,
  snapshotOf,
  timeRamp,
} from './moment.ts';
import type { Orbit } from './orbit.ts';
import { spaceSchema } from './schema.ts';
import type { SolidSession } from './session.ts';
import { solidPicture } from './solid-picture.ts';
import type { Cell } from './types.ts';
import { webGl } from './voxel-renderer.ts';
import { describeCell, endWords, partwayWords, withSolidNotes } from './words.ts';

/** A close-up of the trap is given up once the reader goes back further than this. */
const trapMoves = 100;
/** While a game's cells are on their way, the last game's picture is still on show. */
const drawing = { headline: 'Drawing', isFleeting: true };

function blankPicture({ state }: SolidMoment): CutPicture {
  const camera = state.camera ?? restingOrbit;
  return {
    picture: {
      board: around([0, 0], 0),
      home: restingOrbit,
      viewport: new Viewport({ x: 0, y: 0, span: state.size[0] }, ...state.size),
      cameraController: {
        camera,
        followSpan: 1,
        steered: () => state.camera,
        glide: () => camera,
        between: () => camera,
      },
    },
    cellAt: () => undefined,
    squareOf: () => [0, 0],
    paint() {},
  };
}

function dialsOf(moment: SolidMoment, snapshot: Snapshot | undefined, layer: number | undefined): Dial[] {
  const { state, settings } = moment;
  const value = String(layer ?? settings.cut);
  const half = Math.max(1, Math.abs(layer ?? 0), snapshot ? halfOf(snapshot) : 0);
  const lookedAt = snapshot ? Math.round(chosenOrbit(moment, snapshot, restingOrbit).z) : 0;
  const options = Object.entries({ corner: 'Corner', half: 'Half', none: 'Whole' }).concat([
    [String(layer ?? lookedAt), 'Layer'],
  ]);
  const slider: Dial[] = layer === undefined ? [] : [{ setting: 'cut', label: 'Layer', value, range: [-half, half] }];
  return state.lack ? slider : [...slider, { setting: 'cut', label: 'Cut', value, options }];
}

function actionsOf(moment: SolidMoment, snapshot: Snapshot | undefined): Action<SolidTypes>[] {
  const { playing, speed, isDirected } = moment.state.playhead;
  if (playing && !speed && !isDirected) return [skip];
  const orbit = moment.isEnd && snapshot && trapOrbit(moment, snapshot);
  if (!snapshot || !orbit) return [];
  if (moment.state.camera && isOnTrap(snapshot, moment.state.camera as Orbit))
    return [
      {
        id: 'whole',
        label: `The whole ${isLayer(moment) ? 'layer' : 'solid'}`,
        icon: wholeIcon,
        run: (shown) => look(shown, null),
      },
    ];
  const run = (shown: FigureState<SolidTypes>) =>
    look(isLayer(moment) ? edit(shown, { cut: String(orbit.z) }) : shown, orbit, { isCloseUp: true });
  return [{ id: 'trap', label: 'Show the trap', icon: trapIcon, run }];
}

/**
 * Makes a new cut visible. No cut can be seen from inside the solid, so a camera there is moved out. A camera that
 * follows the piece would keep to the piece's layer, so it stops following if another layer is chosen.
 */
function showCut(state: FigureState<SolidTypes>, moment: SolidMoment, snapshot: Snapshot): FigureState<SolidTypes> {
  const { cut } = state.settings;
  const orbit = chosenOrbit(moment, snapshot, restingOrbit);
  if (!isLayer(moment)) return insideOf(moment, snapshot, orbit, orbit) === 1 ? look(state, null) : state;
  if (state.follow) return cut === Math.round(orbit.z) ? state : look(state, orbit);
  // The solid's close-up of the trap is too narrow for a layer.
  const trap = trapOrbit(moment, snapshot);
  const isTooClose = trap && cut === trap.z && isOnTrap(snapshot, orbit) && orbit.span < trap.span;
  return isTooClose ? look(state, trap, { isCloseUp: true }) : state;
}

/**
 * Gives the z of the layer on show, if the figure shows a layer. That is `cut`, unless the camera follows the piece or
 * the layer replaces a solid that the browser cannot draw. Then it is the piece's z, or 0 with no piece to track.
 */
function layerOf(moment: SolidMoment, snapshot: Snapshot | undefined): number | undefined {
  if (!isLayer(moment)) return undefined;
  const { state, settings } = moment;
  const piece = state.follow || snapshot?.isReadable ? snapshot?.places[settings.player - 1] : undefined;
  return typeof settings.cut === 'number' && !(state.follow && piece) ? settings.cut : Math.round(piece?.[2] ?? 0) + 0;
}

/** A film that has closed in on its trap stays there, until the reader goes back in time. */
function followUpOf(moment: SolidMoment, snapshot: Snapshot | undefined): Frame<SolidTypes>['followUp'] {
  const { state, move } = moment;
  if (snapshot && state.local.isCutNew)
    return (shown) => showCut(withLocal(shown, { isCutNew: false }), moment, snapshot);
  if (!snapshot || state.follow) return undefined;
  const hasLeft = state.camera && state.cameraFrom === 'button' && move < snapshot.status.moves - trapMoves;
  if (hasLeft) return (shown) => look(shown, null);
  const orbit = !isLayer(moment) && !state.camera && diveOf(moment, snapshot) === 1 && trapOrbit(moment, snapshot);
  return orbit ? (shown) => look(shown, orbit, { isCloseUp: true }) : undefined;
}

export function solidFrame(given: FigureState<SolidTypes>, answers: Answers<SolidSession>): Frame<SolidTypes> {
  const state = { ...given, colours: playerColoursIn(given) };
  const { settings, local } = state;
  const moment: SolidMoment = { ...momentOf(state, (goal) => answers.job('run', [goal])), state, settings, answers };
  const { status } = moment;
  const snapshot = snapshotOf(moment);
  const layer = layerOf(moment, snapshot);
  const { picture, reach, cellAt, squareOf, paint } = !snapshot
    ? blankPicture(moment)
    : layer === undefined
      ? solidPicture(moment, snapshot)
      : layerPicture(moment, snapshot, layer);

  const explain = (cell: Cell | undefined, slot: string) =>
    cell && !moment.isRunning ? answers.current('explain', [cell], { slot, version: status?.moves }) : undefined;
  const describe = (cell: Cell | undefined, slot: string) => {
    const visit = explain(cell, slot);
    return visit ? describeCell(moment, visit) : undefined;
  };
  const under = (square?: Square) => square && cellAt(square);
  const pointedAt = state.resolution ? undefined : (local.pinned ?? under(state.hovered));
  const card = describe(pointedAt, 'card');
  const caption: Caption<SolidTypes> = captionOf(
    moment,
    (known) => withSolidNotes(moment, partwayWords(moment, known, snapshot, reach), snapshot, layer),
    (known) => (snapshot ? withSolidNotes(moment, endWords(moment, known, reach), snapshot, layer) : drawing),
  );
  const progress = runFrame(moment, gameResult);
  const isDrawn = !!snapshot || progress.phase === 'outdated';
  return {
    ...progress,
    ...(isDrawn ? {} : { phase: 'opening', result: undefined }),
    picture: {
      ...picture,
      isBounded: true,
      animation: snapshot && { length: snapshot.status.moves, speed: snapshot.speed },
      timeline: {
        unit: 'move',
        label: 'Move',
        count: moment.move,
        isLogarithmic: true,
        ramp: snapshot?.lastTime ? () => timeRamp(settings.palette) : undefined,
      },
      paint: (painter, palette) => paint({ painter, viewport: picture.viewport, palette }),
    },
    caption: {
      ...caption,
      actions: [...(caption.actions ?? []), ...actionsOf(moment, snapshot)],
    },
    spoken: { cursor: describe(under(state.cursor), 'cursor') ?? (picture.cameraController?.flat ? undefined : card) },
    input: {
      origin: [0, 0],
      tap(shown, _, square) {
        const cell = cellAt(square);
        return withLocal(shown, { pinned: String(cell) === String(local.pinned) ? undefined : cell });
      },
      dismiss: (shown) => withLocal(shown, { pinned: undefined }),
    },
    controls: {
      card:
        card && pointedAt
          ? {
              text: card,
              y: picture.viewport.y(squareOf(pointedAt)[1]),
              actions: local.pinned && soloActions(state, explain(pointedAt, 'card')?.player),
            }
          : undefined,
      dials: dialsOf(moment, snapshot, layer),
    },
    facts: { status, colours: state.colours },
    followUp: followUpOf(moment, snapshot),
  };
}

/** The games of many players, on cells numbered in the shells of a Platonic solid. */
export const spaceKind: FigureKind<SolidTypes> = {
  name: 'space',
  boardName: 'Solid of numbered cells',
  isFilm: true,
  colours: { name: 'player', defaults: playerColours },
  graphics: webGl,
  schema: spaceSchema,
  sessions: solidSessions('everything'),
  local: {},
  frame: solidFrame,
  onChange(state, change) {
    const isCut = change.changed.includes('cut');
    // A link or a snippet may give a cut together with a camera, and that camera must then stay as given.
    const isCutNew = isCut && (change.byReader || state.cameraFrom === 'button');
    const unpins = change.isNewQuestion || isCut;
    return forgetAllowance(unpins ? withLocal(state, { pinned: undefined, isCutNew }) : state, change);
  },
};
