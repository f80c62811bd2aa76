/** Links to tables, each with the walk that its last row opens. Add to this list, and never change or remove an entry. */
export const sampleTableLinks = [
  { link: '#table?each=1..76&start=k', rows: 76, lastWalk: '#walk?start=76' },
  { link: '#table?each=2..4&piece=1,k', rows: 3, lastWalk: '#walk?piece=1,4' },
  { link: '#table?each=1..8&board=k', rows: 8, lastWalk: '#walk?board=8' },
  { link: '#table?each=2,+1&piece=k,%28k%2B1%29', rows: 2, lastWalk: '#walk?piece=1,2' },
  { link: '#table?each=1..3&start=2*k%2B1&paint=direction', rows: 3, lastWalk: '#walk?paint=direction&start=7' },
  { link: '#table?each=5&choose=n%25k&limit=50', rows: 1, lastWalk: '#walk?limit=50&choose=n%255' },
  { link: '#table?each=3..5&preset=A316588&only=n%25k', rows: 3, lastWalk: '#walk?preset=A316588&only=n%255' },
  { link: '#table?each=1..4&numbering=hexagonal&board=k', rows: 4, lastWalk: '#walk?numbering=hexagonal&board=4' },
];
