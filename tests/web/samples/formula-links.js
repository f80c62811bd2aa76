/** Links with formulas. Add to this list, and never change or remove an entry. */
export const sampleFormulaLinks = [
  { link: '#walk?choose=abs%28n-from%29', words: 'Trapped on 50' },
  { link: '#walk?piece=king&choose=-divisors%28n%29;%20-n', words: 'Trapped on 855481' },
  { link: '#walk?only=gcd%28n,from%29%20%3D%201&terms=x%2By', words: 'Trapped on 126' },
  { link: '#walk?preset=A361377&only=1', words: 'Trapped on 2084' },
  { link: '#game?turn=leap&players=knight&only=not%20straight', words: 'Trapped on 118' },
  { link: '#space?preset=A343678&limit=19', words: 'Stopped after 19 moves' },
];
