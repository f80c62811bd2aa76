// The modes that show one shortest route, and all of them.

import previousIcon from '#icon/outline/chevron-left';
import nextIcon from '#icon/outline/chevron-right';
import type { Action } from '../../../figure/model.ts';
import { edit } from '../../../figure/settings.ts';
import { isSameSquare } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import { paintCells } from '../../../view/cell-layer.ts';
import { timeRamp } from '../../../view/ramp.ts';
import { type Mode, type ModeFrame, type PathContext, type PathTypes, reachOf } from '../model.ts';
import { paintReach, paintRoute, paintWeb } from '../picture.ts';
import { endsRect } from '../schema.ts';
import { answerCaption, isCutShort, roundedCount } from '../words.ts';

/**
 * Shows the shortest route. With a start and no target, it shows the squares in reach and the route to the hovered
 * square.
 */
export function routeFrame(context: PathContext): ModeFrame {
  const { state, settings, answers, best } = context;
  const { from, to } = settings;
  const { hovered, local } = state;
  const previews = from && !to && hovered && !local.isBlocking;
  const preview = previews ? answers.current('between', [from, hovered]) : undefined;
  const caption = answerCaption(context);
  const reach = reachOf(context, !to && from);
  if (reach.length) caption.detail = `The dots are one move away. ${caption.detail}`;
  if (hovered && preview?.moves && !isCutShort(preview)) {
    const how = preview.moves < 0 ? 'unreachable' : `${counted(preview.moves, 'move')} away`;
    caption.detail += ` ${context.name(hovered)} is ${how}.`;
  }
  return {
    caption,
    describe: (square) => (reach.some((other) => isSameSquare(square, other)) ? 'in reach' : ''),
    paint(draw) {
      paintReach(draw, reach);
      const ramp = settings.palette && best.length ? timeRamp(draw.palette.isDark, settings.palette) : undefined;
      const outlined = settings.blocked.length > 0 || !!ramp;
      paintRoute(draw, preview?.squares ?? best, { ramp, dotted: !best.length, outlined });
    },
  };
}

export const routeMode: Mode = { label: 'Path', track: ({ best }) => best, frame: routeFrame };

/** With more moves than this in view, squares are shaded and no moves are drawn. */
const mostMoves = 20_000;

function turnActions(count: bigint | null | undefined, disabled: boolean): Action<PathTypes>[] {
  const turn = (id: string, label: string, icon: string, step: bigint): Action<PathTypes> => ({
    id,
    label,
    icon,
    disabled,
    run(state) {
      const { route } = state.settings;
      // Wrapping round from the last route to the first needs the count.
      const next = count ? (((route > count ? count : route) - 1n + step + count) % count) + 1n : route + step;
      return next > 0n ? edit(state, { route: String(next), move: null }) : state;
    },
  });
  return [turn('previous-route', 'Previous', previousIcon, -1n), turn('next-route', 'Next', nextIcon, 1n)];
}

/** This mode shows every move that lies on a shortest route, and the routes one by one. */
export const allRoutesMode: Mode = {
  label: 'All paths',
  track: ({ best }) => best,
  frame(context, viewport) {
    const { settings, answers, route, count, best, bestPlace } = context;
    const plain = routeFrame(context);
    if (!context.isFound) return plain;
    const [web, args] = route?.moves ? answers.latest('web', [viewport.grid(endsRect(settings)), mostMoves]) : [];
    const which = count ? `Path ${roundedCount(bestPlace)} of ${roundedCount(count)}.` : plain.caption.detail;
    const key = web?.cellShares ? 'Colour shows how many paths use a square.' : 'Thicker lines lie on more paths.';
    return {
      caption: {
        ...plain.caption,
        detail: `${which} ${web === null ? 'Drawing them all would pass the budget.' : key}`,
        actions: turnActions(count, count === 1n || web === null),
      },
      isCutShort: web === null,
      paintBackground(draw) {
        const colouring = { ramp: timeRamp(draw.palette.isDark, settings.palette), top: 0.1, shownUntil: 2 };
        if (web?.cellShares && args) paintCells(draw, args[0], web.cellShares, colouring, 0.7);
      },
      paint(draw) {
        if (web && !web.cellShares) paintWeb(draw, web);
        paintRoute(draw, best, { colour: draw.palette.text, cased: true });
      },
    };
  },
};
