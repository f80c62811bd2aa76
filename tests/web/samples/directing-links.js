/** Links with marks or a speed. Add to this list, and never change or remove an entry. */
export const sampleDirectingLinks = [
  { link: '#path?from=b1&to=h8&marks=b1%3Ec3;%20h8:%20the%20Target', marked: 'arrow from b1 to c3; h8: the Target' },
  { link: '#walk?marks=2084:%201%2B1;;%20trapped%21&speed=30', marked: '2084: 1+1; trapped!' },
  { link: '#game?rings=5&marks=1%3E25&speed=0.5', marked: 'arrow from 1 to 25' },
  { link: '#space?rings=3&speed=1000' },
];
