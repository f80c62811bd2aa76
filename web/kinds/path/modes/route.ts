import { isSameSquare } from '../../../settings/square.ts';
import { counted } from '../../../settings/text.ts';
import { paintReach, paintRoute } from '../route-layer.ts';
import { answerCaption, isCutShort } from '../words.ts';
import { type Mode, type ModeFrame, type PathContext, reachOf } from './mode.ts';

/** The shortest route. With a start and no target, the squares in reach, and the route to that under the pointer. */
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
      paintRoute(draw, preview?.squares ?? best, { dotted: !best.length, outlined: settings.blocked.length > 0 });
    },
  };
}

export const routeMode: Mode = { label: 'Path', track: ({ best }) => best, frame: routeFrame };
