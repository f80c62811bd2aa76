// Games as links and as tiles, which "Surprise me", the stars and the wall share.

import module from '#wasm/game';
import { withSession } from '../../../../engine/calls.ts';
import { sessionType } from '../../../../engine/session.ts';
import { SettingError } from '../../../../settings/errors.ts';
import { type Link, nameInLink, readLink, valuesOf, writeLink } from '../../../../settings/link.ts';
import { namesWith, type Schema } from '../../../../settings/schema.ts';
import { SettingTexts, type Values } from '../../../../settings/setting-texts.ts';
import { chosenPlayerColours, playerColours } from '../../../../view/player-colours.ts';
import { glowRamp } from '../../../../view/ramp.ts';
import { fadedOpacity } from '../../common/colours.ts';
import { dealOnPlane, type Random } from '../../common/page/deal.ts';
import { turns } from '../../common/turns.ts';
import { type GameSettings, gameSchema } from '../schema.ts';
import type { TileRequest, TileSession } from '../tile-session.ts';
import bundle from '../tile-session.ts?worker';

export const tileSessions = sessionType<typeof TileSession>(module, bundle);

/** A game with the clean link that its own tab gives it. */
export interface Game {
  settings: GameSettings;
  values: Link['values'];
  link: string;
}

const schema = gameSchema as Schema<GameSettings>;

export function gameWith(settings: GameSettings): Game {
  const values = valuesOf(schema, settings);
  for (const name of namesWith(gameSchema, 'bookmark')) delete values[name];
  return { settings, values, link: writeLink({ kind: 'game', values }) };
}

/** Gives the game with some settings, or else what is wrong with them. */
export function readGame(values: Values): Game | SettingError {
  const { settings, errors } = new SettingTexts(schema, values);
  return errors[0] ?? gameWith(settings);
}

/** Gives the game that a link or a whole address names, or else what is wrong with the link. */
export function readGameLink(link: string): Game | SettingError {
  const fragment = link.slice(Math.max(0, link.indexOf('#')));
  if (nameInLink(fragment) !== 'game') return new SettingError('link', 'It is not a #game link.');
  try {
    const { values, notices } = readLink(fragment, { game: schema as Schema<object> });
    return notices[0] ? new SettingError('link', notices[0]) : readGame(values);
  } catch (error) {
    if (error instanceof SettingError) return error;
    throw error;
  }
}

export const dealGame = (random: Random): Game => readGame(dealOnPlane(random)) as Game;

const scaleStops = 256;

function coloursOf({ turn, palette, players }: GameSettings): number[] {
  if (!turns[turn].isEndless) return chosenPlayerColours(playerColours, palette, players.length);
  return glowRamp(palette).steps(scaleStops);
}

export const tileRequest = ({ settings }: Game, side: number): TileRequest => ({
  question: settings,
  colours: coloursOf(settings),
  solo: settings.solo ? { player: settings.solo, fadedOpacity } : undefined,
  side,
});

/** Deals games until one is worth showing. */
export const findSurprise = (random: Random, signal?: AbortSignal): Promise<Game> =>
  withSession(tileSessions, null, { signal }, async (call) => {
    for (;;) {
      const game = dealGame(random);
      if ((await call.ask('audition', tileRequest(game, 0))).score >= 1) return game;
    }
  });
