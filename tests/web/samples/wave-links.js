/** Links to waves. Add to this list, and never change or remove an entry. */
export const sampleWaveLinks = [
  { link: '#wave?limit=60', words: '52 squares from home' },
  { link: '#wave?walker=random&limit=60&show=both', words: '17 squares from home' },
  { link: '#wave?limit=4&grid=go', words: '3.9 squares from home' },
  { link: '#wave?preset=grover', words: 'Found: 34% chance' },
  { link: '#wave?walker=random&board=64&start=everywhere&marked=n%20%3D%202084&limit=84', words: 'Found: 1.7% chance' },
];
