// Whom each player of a placing game fears: a player takes no square that a feared piece attacks. The reader of `fears`
// is in players.ts, so that the worker can use this file without bundling the parser.

export const fearNames = ['others', 'all', 'previous'] as const;
/** Fears are a name, or else list for each player the players that it fears, counted from 1 and in order. */
export type Fears = (typeof fearNames)[number] | number[][];

/** For each player, the players that it fears. */
export function fearLists(fears: Fears, players: number): number[][] {
  if (typeof fears !== 'string') return fears;
  const all = Array.from({ length: players }, (_, index) => index + 1);
  return all.map((player) =>
    fears === 'previous' ? [player - 1 || players] : all.filter((other) => fears === 'all' || other !== player),
  );
}
