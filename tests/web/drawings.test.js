// Compares what each figure draws and says with an SVG file in drawings/. After a deliberate change, record them again
// with `scripts/test web drawings --update`, and open the changed files in a browser before committing them.
import { expect, test } from 'vitest';
import { trailWidth } from '../../web/view/shapes.ts';
import { drawingOf } from '../support/drawing.js';

const corners = '#path?from=a1&to=h8';
const phone = { size: [336, 336] };

const drawings = {
  'path-empty': ['#path'],
  'path-preview': ['#path?from=b1', { hovered: [6, 6] }],
  'path-blocked-dark': [`${corners}&blocked=c2+d4`, { theme: 'dark' }],
  'path-mid-hop': [corners, { position: 2.4, playing: true, ...phone }],
  'path-unreachable': ['#path?piece=camel&from=a1&to=a2'],
  'path-infinite': ['#path?board=infinite&from=0,0&to=40,-7', { size: [640, 400] }],
  'path-far-out': ['#path?board=1000&from=a1&to=999,700'],
  'all-paths': [`${corners}&show=all`],
  'all-paths-far-out': ['#path?board=100&from=a1&to=99,50&show=all'],
  'all-paths-shaded-dark': ['#path?board=200&from=a1&to=199,180&show=all', { theme: 'dark' }],
  distances: ['#path?from=d4&to=e5&show=distances'],
  'distances-far-out': ['#path?board=infinite&piece=zebra&from=0,0&show=distances&view=0,0,900'],
  'search-level': [`${corners}&show=search`, { position: 3.5, playing: true }],
  'search-reading-back-dark': [`${corners}&show=search`, { position: 8, theme: 'dark' }],
  'graph-queue': [`${corners}&show=graph`, { position: 5, playing: true }],
  'graph-reading-back-dark': ['#path?from=b1&to=e5&show=graph', { position: 36, theme: 'dark', ...phone }],
  'path-enemies': ['#path?from=h1&to=a7&enemies=Qd5+Pf7'],
  practice: ['#path?from=a1&to=d4&show=practice'],
  'walk-whole': ['#walk'],
  'walk-stopped-dark': ['#walk?piece=zebra&limit=600', { theme: 'dark', ...phone }],
  'walk-mid-hop': ['#walk', { position: 3.7, playing: true }],
  'walk-fast': ['#walk', { position: 700.5, playing: true }],
  'walk-choice': ['#walk?choose=primes&base=0&blocked=9', { position: 12, hovered: [1, 1] }],
  'walk-trap': ['#walk?view=10,23,6.7'],
  'walk-trap-of-a-king': ['#walk?preset=A336038&view=1,3,5'],
  'walk-ruled-out': ['#walk?only=gcd(n,from)=1&choose=n%257;-n', { position: 3 }],
  'walk-dead-ends': ['#walk?trap=back&limit=3000'],
  'walk-board': ['#walk?numbering=diagonal&board=8'],
  'walk-far-out': ['#walk?piece=gnu&limit=60000', { position: 50_000 }],
  // The screen shows at most 5,000 moves of so long a leap as lines, but an export shows them all.
  'walk-export': ['#walk?piece=33,64&limit=5200', { resolution: 2 }],
  'walk-opening': ['#walk', { position: 0.15, playing: true }],
  'walk-ending': ['#walk', { position: 2014.57, playing: true }],
  'walk-numbers': ['#walk?show=numbers&numbering=diagonal&blocked=5'],
  'walk-lateness-far-out': ['#walk?piece=gnu&limit=45000&paint=lateness', { theme: 'dark' }],
  'walk-direction': ['#walk?paint=direction', { position: 9 }],
  'game-landing': ['#game', { position: 4.9, playing: true, ...phone }],
  'game-whole-dark': ['#game?preset=safari&rings=100', { theme: 'dark' }],
  'game-empty-square': ['#game?view=0,0,9', { hovered: [0, -1] }],
  'colouring-move': ['#game?turn=colour&players=queen&rings=9', { position: 13, ...phone }],
  'game-mid-leap': ['#game?turn=leap', { position: 9.4, playing: true }],
  'game-trapped': ['#game?turn=leap'],
  'game-solo-highlight': ['#game?players=3*knight&rings=3&palette=viridis&solo=3&highlight=prime(n)', phone],
  'go-walk': ['#walk?board=9&grid=go'],
  'go-game-dark': ['#game?rings=4&grid=go', { theme: 'dark', position: 30, ...phone }],
  'go-path': ['#path?board=13&from=a1&to=k9&grid=go'],
  'chessboards-walk': ['#walk?grid=boards&view=0,0,90&limit=400'],
  'chessboards-game': ['#game?grid=boards&rings=30', phone],
  'no-grid': ['#walk?grid=none&limit=12'],
  'hexagons-choice': ['#walk?numbering=hexagonal&blocked=3&marks=1>2:East', { position: 4, hovered: [0, 1] }],
  'hexagons-board-dark': ['#walk?numbering=hexagonal&board=5', { theme: 'dark', ...phone }],
  'hexagons-game': ['#game?numbering=hexagonal&players=knight/rook&rings=4', { position: 9, ...phone }],
  'hexagons-far-out': ['#walk?numbering=hexagonal', { position: 45_000 }],
  // A solid is drawn with WebGL, so only its layers can be recorded here.
  'space-layer': ['#space?rings=4&cut=1'],
  'space-layer-leaping-dark': ['#space?players=knight&turn=leap&limit=30&cut=0', { theme: 'dark', ...phone }],
  marks: [`${corners}&marks=d4:The%20centre;b1>c3:A%20first%20leap`],
};

test.each(Object.keys(drawings))('%s', async (name) => {
  await expect(await drawingOf(...drawings[name])).toMatchFileSnapshot(`drawings/${name}.svg`);
});

// A recording of so many lines would take megabytes.
test('an export narrows the lines of a dense trail, so that gaps stay between them', () => {
  const widthOf = (lines) => trailWidth({ scale: 4 }, [Array(4 * lines)], true);
  expect(widthOf(5000)).toBe(1);
  expect(widthOf(250_000)).toBeCloseTo(0.5);
});
