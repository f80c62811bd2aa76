import { spotKind } from './index.js';

export const spotPage = {
  figure: spotKind,
  title: 'Find a number',
  script: 'knightwalk-spot.js',
  primary: ({ page }) => ({ label: 'Back to 1', onClick: () => page.change({ number: '1' }) }),
  fields: (form) => form.text('number', 'Number'),
  describe: ({ frame }) => `${frame.caption.headline}.`,
};
