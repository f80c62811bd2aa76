import previousIcon from '#icon/outline/chevron-left';
import nextIcon from '#icon/outline/chevron-right';
import type { Action } from '../../../figure/caption.ts';
import { paintCells } from '../../../view/cell-layer.ts';
import { timeRamp } from '../../../view/ramp.ts';
import type { PathTypes } from '../kind-types.ts';
import { paintRoute, paintWeb } from '../route-layer.ts';
import { endsRect } from '../schema.ts';
import { roundedCount, routeChips } from '../words.ts';
import type { Mode, PathContext } from './mode.ts';
import { routeFrame } from './route.ts';

/** With more in view, squares are shaded and no moves are drawn. */
const mostMoves = 20_000;

/** The route that the reader has turned to, or the last that has arrived. */
function routeOnShow({ state, answers, isFound, best }: PathContext): { squares: Int32Array; index: bigint } {
  const { routeIndex } = state.local;
  const [squares, args] = isFound && routeIndex ? answers.latest('routeAt', [routeIndex]) : [];
  return squares && args ? { squares, index: args[0] } : { squares: best, index: 0n };
}

function turnActions(count: bigint | null | undefined, disabled: boolean): Action<PathTypes>[] {
  const turn = (id: string, label: string, icon: string, step: bigint): Action<PathTypes> => ({
    id,
    label,
    icon,
    disabled,
    run(figure) {
      const index = figure.state.local.routeIndex + step;
      // Going round at the ends needs the count.
      if (count || index >= 0n) figure.setLocal({ routeIndex: count ? (index + count) % count : index });
      figure.seek(Infinity);
    },
  });
  return [turn('previous-route', 'Previous', previousIcon, -1n), turn('next-route', 'Next', nextIcon, 1n)];
}

/** Every move that lies on a shortest route, and the routes one by one. */
export const allRoutesMode: Mode = {
  label: 'All paths',
  track: (context) => routeOnShow(context).squares,
  frame(context, viewport) {
    const { settings, answers, route, count } = context;
    const plain = routeFrame(context);
    if (!context.isFound) return plain;
    const { squares, index } = routeOnShow(context);
    const [web, args] = route?.moves ? answers.latest('web', [viewport.grid(endsRect(settings)), mostMoves]) : [];
    const which = count ? `Path ${roundedCount(index + 1n)} of ${roundedCount(count)}.` : plain.caption.detail;
    const key = web?.cellShares ? 'Colour shows how many paths use a square.' : 'Thicker lines lie on more paths.';
    return {
      caption: {
        ...plain.caption,
        detail: `${which} ${web === null ? 'Drawing them all would pass the budget.' : key}`,
        chips: routeChips(context, squares),
        actions: turnActions(count, count === 1n || web === null),
      },
      paintGround(draw) {
        const colouring = { ramp: timeRamp(draw.palette.isDark), top: 0.1, shownUntil: 2 };
        if (web?.cellShares && args) paintCells(draw, args[0], web.cellShares, colouring, 0.7);
        else if (web) paintWeb(draw, web);
      },
      paint: (draw) => paintRoute(draw, squares, { colour: draw.palette.text, cased: true }),
    };
  },
};
