// How a wave's picture is divided: a pane for each walker, all under one camera, and a chart below two of them.

import { cameraControllerOf, viewportOf } from '../../figure/camera.ts';
import type { CameraController, Picture } from '../../figure/model.ts';
import type { Camera } from '../../settings/bookmark.ts';
import type { Rect, Square } from '../../settings/square.ts';
import { cameraOn } from '../../view/camera.ts';
import { around, clamp, mix, overlap } from '../../view/geometry.ts';
import { type Box, type Size, Viewport } from '../../view/viewport.ts';
import { meetingOnShow, type WaveMoment } from './moment.ts';
import { reachOf, ringsOf } from './question.ts';

/** A viewport over two panes, to which a point of the right one means what the same point of the left one does. */
class SplitViewport extends Viewport {
  override pointAt(left: number, top: number): Square {
    return super.pointAt(left > this.width / 2 ? left - this.width / 2 : left, top);
  }
}

/** Gives the viewport of a whole picture with two panes. It puts every square where the left pane does. */
function widened(pane: Viewport, [width, height]: Size): Viewport {
  const [x, y] = pane.pointAt(width / 2, height / 2);
  return new SplitViewport({ x, y, span: width / pane.scale }, width, height);
}

export interface Panes extends Pick<Picture, 'board' | 'isBounded' | 'home' | 'viewport' | 'cameraController'> {
  /** The viewport that each pane is painted through. */
  pane: Viewport;
  boxes: Box[];
  chart?: Box;
}

/** A lower picture than this has no room for a chart. */
const leastHeightWithChart = 200;

/** How far from the start there is anything to see. It never shrinks, so the camera only draws back. */
function radiusOf({ settings, wave, history, time }: WaveMoment): number {
  const reach = reachOf(settings.piece);
  const leaps = wave?.leaps ?? [];
  // A quantum wave's front moves at the root mean square of the leaps' lengths along one axis.
  const frontSpeed = Math.sqrt(leaps.reduce((sum, [x]) => sum + x * x, 0) / (leaps.length || 1));
  const front = Math.min(reach * Math.max(1, time), 1.05 * frontSpeed * time + 2 * reach) + 1;
  if (!history) return front;
  const { moves, walkers } = history;
  const widestUntil = (end: number) =>
    Math.max(0, ...walkers.flatMap((all) => all.slice(0, end + 1).map(({ spread }) => spread)));
  const next = moves.findIndex((move) => move > time);
  const [from = 0, to = 1] = moves.slice(next - 1, next + 1);
  const spread =
    next < 0 ? widestUntil(moves.length) : mix(widestUntil(next - 1), widestUntil(next), (time - from) / (to - from));
  return Math.min(front, 2.6 * spread + reach + 1);
}

function homeOf(moment: WaveMoment, board: Rect, [width, height]: Size): Camera {
  const { settings, wave, opening } = moment;
  const meeting = meetingOnShow(moment);
  const time = opening ? Math.floor(moment.time) : moment.time;
  const shown = meeting
    ? around(meeting.square, reachOf(settings.piece) + 0.5)
    : around(wave?.start ?? [0, 0], radiusOf({ ...moment, time }) - (opening ? 0.5 : 0));
  const isWhole = settings.start === 'everywhere';
  const framed = isWhole ? board : settings.board === 'infinite' ? shown : overlap(shown, board);
  return cameraOn(framed, width / height);
}

export function panesOf(moment: WaveMoment): Panes {
  const { settings, wave, walkers } = moment;
  const [width, height] = moment.state.size;
  const hasChart = walkers.length > 1 && height >= leastHeightWithChart;
  const chartHeight = hasChart ? Math.round(clamp(height - width / 2, 0.24 * height, 0.32 * height)) : 0;
  const size: Size = [width / walkers.length, height - chartHeight];
  const state = { ...moment.state, size };
  const isBounded = !!wave && settings.board !== 'infinite';
  const board = isBounded ? wave.area : around([0, 0], ringsOf(settings));
  const home = homeOf(moment, board, size);
  const pane = viewportOf(state, home, undefined);
  const viewport = walkers.length > 1 ? widened(pane, [width, height]) : pane;
  const flat = cameraControllerOf(state, { board, isBounded, home, viewport, paint() {} });
  const cameraController: CameraController = {
    ...flat,
    steered: ({ about, ...steering }) => flat.steered({ ...steering, about: about && [about[0] % size[0], about[1]] }),
  };
  return {
    board,
    isBounded,
    home,
    viewport,
    cameraController,
    pane,
    boxes: walkers.map((_, index) => [index * size[0], 0, ...size]),
    chart: hasChart ? [0, size[1], width, chartHeight] : undefined,
  };
}
