/** Links to walls, each with the game that its first tile opens if that is permanent. Never change or remove an entry. */
export const sampleWallLinks = [
  { link: '#wall' },
  { link: '#wall?seed=7&at=60' },
  { link: '#wall?show=kept' },
  { link: '#wall?show=like&players=knight+ferz/zebra&rings=9', firstGame: '#game?players=knight+ferz/zebra&rings=9' },
];
