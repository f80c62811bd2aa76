import trapIcon from '#icon/outline/focus-centered';
import wholeIcon from '#icon/outline/maximize';
import type { Answers } from '../../../figure/answers.ts';
import { look } from '../../../figure/camera.ts';
import {
  type Action,
  type Caption,
  type Dial,
  type FigureState,
  type Frame,
  withLocal,
} from '../../../figure/model.ts';
import { skip } from '../../../figure/playback.ts';
import { edit } from '../../../figure/settings.ts';
import { runFrame } from '../../../run/progress.ts';
import type { Square } from '../../../settings/square.ts';
import { around } from '../../../view/geometry.ts';
import { Viewport } from '../../../view/viewport.ts';
import { gameResult, playOf } from '../shared/play.ts';
import { captionOf } from '../shared/words.ts';
import { chosenOrbit, diveOf, isOnTrap, restingOrbit, trapOrbit } from './camera.ts';
import type { CutPicture, Play, SpaceTypes } from './kind-types.ts';
import { layerPicture } from './layer-picture.ts';
import type { Orbit } from './orbit.ts';
import type { SpaceSession } from './session.ts';
import { halfOf, type Snapshot, snapshotOf } from './snapshot.ts';
import { solidPicture } from './solid-picture.ts';
import type { Cell } from './types.ts';
import { describeCell, endWords, partwayWords, withSpaceNotes } from './words.ts';

/** A close-up of the trap is given up once the reader goes back further than this. */
const trapMoves = 100;
/** While a game's cells are on their way, the last game's picture is still on show. */
const drawing = { headline: 'Drawing', isFleeting: true };

function blankPicture({ state }: Play): CutPicture {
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
    paint() {},
  };
}

function dialsOf(play: Play, snapshot: Snapshot | undefined, layer: number | undefined): Dial[] {
  const { state, settings } = play;
  const value = String(layer ?? settings.cut);
  const half = Math.max(1, Math.abs(layer ?? 0), snapshot ? halfOf(snapshot) : 0);
  const lookedAt = snapshot ? Math.round(chosenOrbit(play, snapshot, restingOrbit).z) : 0;
  const options = Object.entries({ corner: 'Corner', half: 'Half', none: 'Whole' }).concat([
    [String(layer ?? lookedAt), 'Layer'],
  ]);
  const slider: Dial[] = layer === undefined ? [] : [{ setting: 'cut', label: 'Layer', value, range: [-half, half] }];
  return state.lack ? slider : [...slider, { setting: 'cut', label: 'Cut', value, options }];
}

function actionsOf(play: Play, snapshot: Snapshot | undefined, isLayer: boolean): Action<SpaceTypes>[] {
  const { playing, speed, isDirected } = play.state.playhead;
  if (playing && !speed && !isDirected) return [skip];
  const orbit = play.isEnd && snapshot && trapOrbit(play, snapshot);
  if (!snapshot || !orbit) return [];
  if (play.state.camera && isOnTrap(snapshot, play.state.camera as Orbit))
    return [
      {
        id: 'whole',
        label: `The whole ${isLayer ? 'layer' : 'solid'}`,
        icon: wholeIcon,
        run: (shown) => look(shown, null),
      },
    ];
  const run = (shown: FigureState<SpaceTypes>) =>
    look(isLayer ? edit(shown, { cut: String(orbit.z) }) : shown, orbit, { isCloseUp: true });
  return [{ id: 'trap', label: 'Show the trap', icon: trapIcon, run }];
}

/** A film that has closed in on its trap stays there, until the reader goes back in time. */
function followUpOf(play: Play, snapshot: Snapshot | undefined, isLayer: boolean): Frame<SpaceTypes>['followUp'] {
  const { state, move } = play;
  if (!snapshot || state.follow) return undefined;
  const hasLeft = state.camera && state.cameraFrom === 'button' && move < snapshot.status.moves - trapMoves;
  if (hasLeft) return (shown) => look(shown, null);
  const orbit = !isLayer && !state.camera && diveOf(play, snapshot) === 1 && trapOrbit(play, snapshot);
  return orbit ? (shown) => look(shown, orbit, { isCloseUp: true }) : undefined;
}

export function spaceFrame(state: FigureState<SpaceTypes>, answers: Answers<SpaceSession>): Frame<SpaceTypes> {
  const { settings, local } = state;
  const play: Play = { ...playOf(state, (goal) => answers.job('run', [goal])), state, settings, answers };
  const { status } = play;
  const snapshot = snapshotOf(play);
  // With no solid to look into, the layer keeps to a piece that is slow enough to watch.
  const watched = snapshot?.isReadable ? snapshot.places[settings.player - 1] : undefined;
  const layer = typeof settings.cut === 'number' ? settings.cut : state.lack && Math.round(watched?.[2] ?? 0);
  const { picture, reach, cellAt, paint } = !snapshot
    ? blankPicture(play)
    : layer === undefined
      ? solidPicture(play, snapshot)
      : layerPicture(play, snapshot, layer);

  const describe = (cell: Cell | undefined, slot: string) => {
    const visit = cell && !play.isRunning && answers.current('explain', [cell], { slot, version: status?.moves });
    return visit ? describeCell(play, visit) : undefined;
  };
  const under = (square?: Square) => square && cellAt(square);
  const card = state.resolution ? undefined : describe(local.pinned ?? under(state.hovered), 'card');
  const caption: Caption<SpaceTypes> = captionOf(
    play,
    (known) => withSpaceNotes(play, partwayWords(play, known, snapshot, reach), snapshot, layer),
    (known) => (snapshot ? withSpaceNotes(play, endWords(play, known, reach), snapshot, layer) : drawing),
  );
  const progress = runFrame(play, gameResult);
  const isDrawn = !!snapshot || progress.phase === 'overrun';
  return {
    ...progress,
    ...(isDrawn ? {} : { phase: 'opening', result: undefined }),
    picture: {
      ...picture,
      isBounded: true,
      animation: snapshot && { length: snapshot.status.moves, speed: snapshot.speed },
      timeline: { unit: 'move', label: 'Move', count: play.move, isLogarithmic: true },
      paint: (painter, palette) => paint({ painter, viewport: picture.viewport, palette }),
    },
    caption: {
      ...caption,
      actions: [...(caption.actions ?? []), ...actionsOf(play, snapshot, layer !== undefined)],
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
      card: card ? { text: card, actions: local.pinned && [] } : undefined,
      dials: dialsOf(play, snapshot, layer),
    },
    facts: { status },
    followUp: followUpOf(play, snapshot, layer !== undefined),
  };
}
