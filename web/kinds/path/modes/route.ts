import { counted } from '../../../settings/text.ts';
import { paintRoute } from '../route-layer.ts';
import { answerCaption, isCutShort } from '../words.ts';
import type { Mode, ModeFrame, PathContext } from './mode.ts';

/** The shortest route. While there is a start and no target, that to the square under the pointer. */
export function routeFrame(context: PathContext): ModeFrame {
  const { state, settings, answers, best } = context;
  const { from, to } = settings;
  const { hovered, local } = state;
  const previews = from && !to && hovered && !local.isBlocking;
  const preview = previews ? answers.current('between', [from, hovered]) : undefined;
  const caption = answerCaption(context);
  if (hovered && preview?.moves && !isCutShort(preview)) {
    const how = preview.moves < 0 ? 'unreachable' : `${counted(preview.moves, 'move')} away`;
    caption.detail += ` ${context.name(hovered)} is ${how}.`;
  }
  return {
    caption,
    paint: (draw) =>
      paintRoute(draw, preview?.squares ?? best, { dotted: !best.length, outlined: settings.blocked.length > 0 }),
  };
}

export const routeMode: Mode = { label: 'Path', track: ({ best }) => best, frame: routeFrame };
