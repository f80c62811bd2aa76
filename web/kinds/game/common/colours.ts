// The colours of a game's players, from the host and from `palette`, and how `solo` fades all but one of them.

import { memo } from '../../../figure/answers.ts';
import type { FigureState } from '../../../figure/model.ts';
import { chosenPlayerColours, colourOf, packedOf } from '../../../view/player-colours.ts';
import { channelsOf } from '../../../view/ramp.ts';
import type { AnyGame } from './moment.ts';

type GameState = FigureState<AnyGame>;

/** The same colours are the same array, so that images made with them are reused. */
const coloursUnder = memo((own: number[]) =>
  memo(({ palette, players }: GameState['settings']) => chosenPlayerColours(own, palette, players.length)),
);

/** The players' colours as 0xRRGGBB: the host's, with `palette` over them. */
export const playerColoursIn = ({ colours, settings }: GameState): number[] => coloursUnder(colours)(settings);

/** The opacity of the players that `solo` fades. */
export const fadedOpacity = 0.13;

export const isFaded = ({ settings: { solo } }: GameState, player: number): boolean => !!solo && player !== solo;

export const opacityOf = (state: GameState, player: number): number => (isFaded(state, player) ? fadedOpacity : 1);

/** A player's colour for a shape that has no opacity of its own. */
export function fillOf(state: GameState, player: number, faded = fadedOpacity): string {
  const { colours } = state;
  return isFaded(state, player) ? `rgba(${channelsOf(packedOf(colours, player))},${faded})` : colourOf(colours, player);
}
