/**
 * Links that choose colours, a lone player or a highlight, each with the clean text of those settings. Add to this list,
 * and never change or remove an entry.
 */
export const sampleLookLinks = [
  { link: '#path?from=a1&show=distances&palette=cividis', texts: { palette: 'cividis' } },
  { link: '#walk?palette=ffd60a,e63946,1d3557', texts: { palette: 'ffd60a,e63946,1d3557' } },
  { link: '#walk?highlight=prime%28n%29', texts: { highlight: 'prime(n)' } },
  { link: '#game?players=16*knight&rings=20&palette=grey&solo=16', texts: { palette: 'grey', solo: 16 } },
  { link: '#game?rings=9&highlight=%28x%2By%29%253%3D0', texts: { highlight: '(x+y)%3=0' } },
  { link: '#space?rings=3&palette=1d3557&solo=2', texts: { palette: '1d3557', solo: 2 } },
  { link: '#wave?limit=5&palette=viridis&highlight=x%3Dy', texts: { palette: 'viridis', highlight: 'x=y' } },
];
