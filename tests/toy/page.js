import { spotKind } from './index.js';

export const spotPage = {
  figure: spotKind,
  title: 'Find a number',
  script: 'knightwalk-spot.js',
  form: (form) => form.text('number', 'Number'),
  describe: ({ frame }) => `${frame.caption.headline}.`,
};
