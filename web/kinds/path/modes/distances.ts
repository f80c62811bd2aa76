import type { Caption } from '../../../figure/model.ts';
import { counted } from '../../../settings/text.ts';
import { distanceRamp } from '../../../view/ramp.ts';
import type { PathTypes } from '../kind-types.ts';
import { answerCaption } from '../words.ts';
import { type HeatMap, heatLayer, heatMapOf, limitNote, paintRouteOnHeat } from './heat-map.ts';
import type { Mode, PathContext } from './mode.ts';

const anyDepth = 2 ** 31 - 1;

function keyTo(heat: HeatMap): string {
  const { furthest } = heat;
  const sentences = [furthest >= 0 && `The furthest square is ${counted(furthest, 'move')} away.`, limitNote(heat)];
  return sentences.filter(Boolean).join(' ') || 'Colour shows the moves from the start.';
}

function captionOf(context: PathContext, heat: HeatMap | undefined): Caption<PathTypes> {
  const caption = answerCaption(context);
  const { from, to } = context.settings;
  if (!from) return { ...caption, detail: 'Click a square to see how far the others are.' };
  if (!to) caption.headline = `Distances from ${context.name(from)}`;
  if (!heat) return { ...caption, detail: 'Measuring the distances…' };
  // Why the target has no route matters more than the key.
  const detail = to && !context.isFound ? caption.detail : keyTo(heat);
  return { ...caption, detail, legend: heat.greatest > 0 ? { ramp: distanceRamp, moves: heat.greatest } : undefined };
}

/** A heat map from the start. */
export const distancesMode: Mode = {
  label: 'Distances',
  track: ({ best }) => best,
  frame(context, viewport) {
    const heat = heatMapOf(context, viewport, anyDepth);
    return {
      ...heatLayer(heat, { top: heat?.greatest ?? 0, shownUntil: Infinity }),
      caption: captionOf(context, heat),
      paint: (draw) => paintRouteOnHeat(draw, context.best),
    };
  },
};
