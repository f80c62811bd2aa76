import { printRaces, type Row, setWalk, walking } from './speed.ts';

const rows: Row[] = [
  {
    name: '`choose="n"` with `trap=back`, a million moves (baseline: JavaScript)',
    atLeast: 5,
    work: (share) => walking({ choose: 'n', trap: 'back', limit: 1e6 * share }, ...setWalk, 1e6 * share),
  },
  {
    name: 'A329519, by `crowd`, 3.9 million moves',
    atLeast: 0.5,
    work(share) {
      const limit = Math.round(3_935_788 * share);
      return walking({ preset: 'A329519', limit }, 'build/plain_crowd', limit);
    },
  },
];

export const formulas = (): Promise<void> => printRaces('Formulas', rows);
