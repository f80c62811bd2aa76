/** Waves as a separate plain program computed them, with one number for each leap, to ten decimal places. */
export const computedWaves = [
  { settings: { limit: 2 }, rings: 4, spread: 2.2360679775, found: 0, chanceOn00: 0.5625 },
  { settings: { limit: 4 }, rings: 8, spread: 3.9280640906, found: 0, chanceOn00: 0.1076660156 },
  { settings: { limit: 60 }, rings: 120, spread: 52.4465116005, found: 0, chanceOn00: 0.0004326595 },
  { settings: { limit: 60, walker: 'random' }, rings: 120, spread: 17.3205080757, found: 0, chanceOn00: 0.0021044339 },
  { settings: { piece: 'gnu', limit: 20 }, rings: 60, spread: 14.8035725814, found: 0, chanceOn00: 0.0002877132 },
  { settings: { board: 8, limit: 30 }, rings: 4, spread: 2.5094977271, found: 0, chanceOn00: 0.0241566123 },
  {
    settings: { limit: 40, marked: 'prime(n)' },
    rings: 80,
    spread: 22.926305158,
    found: 0.1691096902,
    chanceOn00: 0.0005327386,
  },
  {
    settings: { limit: 40, only: 'x < 20 or x > 21 or abs(abs(y)-10) < 3' },
    rings: 80,
    spread: 32.0576605204,
    found: 0,
    chanceOn00: 0.0001106337,
  },
  {
    settings: { board: 64, start: 'everywhere', marked: 'n = 2084', limit: 84 },
    rings: 32,
    spread: 24.7364003837,
    found: 0.3399767243,
    chanceOn00: 3.46089e-5,
  },
  {
    settings: { board: 64, start: 'everywhere', marked: 'n = 2084', limit: 84, walker: 'random' },
    rings: 32,
    spread: 25.5293746401,
    found: 0.0168551227,
    chanceOn00: 0.0002546489,
  },
];
