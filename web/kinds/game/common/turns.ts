// What the players of each game do on their turn, and what follows from that for its settings. Each turn's words are in
// words.ts, and its picture and run are chosen in the `index.ts` and `session.ts` of the plane or a solid.

export const turnNames = ['place', 'leap', 'colour'] as const;
export type Turn = (typeof turnNames)[number];

/** The settings that only some turns use. */
export const turnSettings = ['fears', 'rings', 'opening', 'limit', 'choose', 'only', 'terms'] as const;
export type TurnSetting = (typeof turnSettings)[number];

export const listNames = ['squares', 'all', 'moves', 'owners'] as const;
export type List = (typeof listNames)[number];

interface TurnRules {
  /** Of `rings` and `limit` a turn uses one, which says how far its game is played. */
  settings: readonly TurnSetting[];
  lists: readonly List[];
  maxPlayers: number;
  /** There are as many players as the board needs, and `players` names only the piece that they all have. */
  isEndless: boolean;
  hasSolids: boolean;
  /** Whether a game may leave squares empty for good, which are listed as those of player 0. */
  leavesEmpty: boolean;
}

export const turns: Record<Turn, TurnRules> = {
  place: {
    settings: ['fears', 'rings'],
    lists: ['squares', 'moves', 'owners'],
    maxPlayers: 16,
    isEndless: false,
    hasSolids: true,
    leavesEmpty: true,
  },
  leap: {
    settings: ['opening', 'limit', 'choose', 'only', 'terms'],
    lists: ['squares', 'all'],
    maxPlayers: 1000,
    isEndless: false,
    hasSolids: true,
    leavesEmpty: false,
  },
  colour: {
    settings: ['rings'],
    lists: ['squares', 'owners'],
    maxPlayers: 65_534,
    isEndless: true,
    hasSolids: false,
    leavesEmpty: false,
  },
};

/** The turns that a game may have in a solid, or on the plane if there is none. */
export const turnsOn = (solid?: string | null): Turn[] => turnNames.filter((turn) => !solid || turns[turn].hasSolids);

export const uses = ({ turn }: { turn: Turn }, setting: TurnSetting): boolean => turns[turn].settings.includes(setting);

/** The setting that says how far a game is played. */
export const goalSetting = (question: { turn: Turn }): 'rings' | 'limit' =>
  uses(question, 'rings') ? 'rings' : 'limit';
