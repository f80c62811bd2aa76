import previousIcon from '#icon/outline/chevron-left';
import nextIcon from '#icon/outline/chevron-right';
import type { Action } from '../../../figure/model.ts';
import { edit } from '../../../figure/settings.ts';
import { paintCells } from '../../../view/board-layer.ts';
import { timeRamp } from '../../../view/ramp.ts';
import type { PathTypes } from '../kind-types.ts';
import { paintRoute, paintWeb } from '../route-layer.ts';
import { endsRect } from '../schema.ts';
import { roundedCount } from '../words.ts';
import type { Mode } from './mode.ts';
import { routeFrame } from './route.ts';

/** With more in view, squares are shaded and no moves are drawn. */
const mostMoves = 20_000;

function turnActions(count: bigint | null | undefined, disabled: boolean): Action<PathTypes>[] {
  const turn = (id: string, label: string, icon: string, step: bigint): Action<PathTypes> => ({
    id,
    label,
    icon,
    disabled,
    run(state) {
      const { route } = state.settings;
      // Going round at the ends needs the count.
      const next = count ? (((route > count ? count : route) - 1n + step + count) % count) + 1n : route + step;
      return next > 0n ? edit(state, { route: String(next), move: null }) : state;
    },
  });
  return [turn('previous-route', 'Previous', previousIcon, -1n), turn('next-route', 'Next', nextIcon, 1n)];
}

/** Every move that lies on a shortest route, and the routes one by one. */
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
      paintGround(draw) {
        const colouring = { ramp: timeRamp(draw.palette.isDark), top: 0.1, shownUntil: 2 };
        if (web?.cellShares && args) paintCells(draw, args[0], web.cellShares, colouring, 0.7);
      },
      paint(draw) {
        if (web && !web.cellShares) paintWeb(draw, web);
        paintRoute(draw, best, { colour: draw.palette.text, cased: true });
      },
    };
  },
};
