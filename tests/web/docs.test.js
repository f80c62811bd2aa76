import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as engine from '../../dist/engine.js';
import { openings } from '../../web/kinds/game/common/schema.ts';
import { listNames, turnNames } from '../../web/kinds/game/common/turns.ts';
import { namedGames, publishedGames } from '../../web/kinds/game/plane/presets.ts';
import { gameSchema } from '../../web/kinds/game/plane/schema.ts';
import { presets as solidPresets, solids } from '../../web/kinds/game/solid/presets.ts';
import { cutNames, spaceSchema } from '../../web/kinds/game/solid/schema.ts';
import { modeNames, pathSchema } from '../../web/kinds/path/schema.ts';
import { presets } from '../../web/kinds/walk/presets.ts';
import { walkSchema } from '../../web/kinds/walk/schema.ts';
import { presets as wavePresets } from '../../web/kinds/wave/presets.ts';
import { readLink } from '../../web/settings/link.ts';
import { numberings } from '../../web/settings/numbering.ts';
import { namedPieces } from '../../web/settings/piece.ts';
import { choices } from '../../web/settings/rule.ts';
import { readOptions } from '../../web/settings/schema.ts';
import { paletteCss } from '../../web/view/palette.ts';
import { playerColours } from '../../web/view/player-colours.ts';
import { docs, examplesIn, root } from '../support/docs.js';
import { schemas } from '../support/figure.js';

const textOf = (name) => docs.find((doc) => doc.name === name).text;
const allIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match.at(-1)))];
const reference = ['reference', 'paths', 'walks', 'formulas', 'games', 'solids', 'waves']
  .map((name) => textOf(`docs/${name}.md`))
  .join('\n');

// Run inside the package, where its own name imports it.
test.each(examplesIn('js'))('$title prints what it says', ({ code, printed }) => {
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
    cwd: root,
    encoding: 'utf8',
    env: {},
  });
  expect(output.trimEnd().split('\n')).toEqual(printed);
});

test.each(allIn(reference, /`(#(?:path|walk|game|space|wave)\?.*?)`/g))('the example link %s opens', (link) => {
  const { kind, values, notices } = readLink(link, schemas);
  expect(notices).toEqual([]);
  expect(() => readOptions(schemas[kind], values)).not.toThrow();
});

test('the reference names every setting, value and export', () => {
  const names = [Object.keys(pathSchema), Object.keys(walkSchema), modeNames, numberings, choices];
  names.push(Object.keys(gameSchema), Object.keys(namedGames), turnNames, listNames, openings);
  names.push(Object.keys(spaceSchema), Object.keys(solidPresets), solids, cutNames);
  names.push(Object.keys(schemas.wave), Object.keys(wavePresets));
  names.push(Object.keys(namedPieces), Object.keys(engine));
  expect(names.flat().filter((name) => !reference.includes(`\`${name}\``))).toEqual([]);
});

test('the reference lists the presets', () => {
  const published = [...Object.keys({ ...presets, ...publishedGames }), 'A343640', 'A343678', 'A323714'];
  expect(allIn(reference, /\bA\d{6}\b/g).sort()).toEqual(published.sort());
});

test('the documented colours are those that the elements read', () => {
  const coloursIn = (text) => allIn(text, /--knight-(?!player)\w+/g).sort();
  expect(coloursIn(textOf('docs/embedding.md'))).toEqual(coloursIn(paletteCss('div')));
  expect(textOf('docs/embedding.md')).toContain(`to \`--knight-player-${playerColours.length}\``);
});

describe.each(docs)('$name', ({ name, text }) => {
  test('links to files and headings that exist', () => {
    const targets = allIn(text, /(?:\]\(|<img src=")(?!https:)([^)"]+)/g);
    const broken = targets.filter((target) => {
      const url = new URL(target, new URL(name, root));
      if (!url.hash) return !existsSync(url);
      const linked = textOf(url.pathname.slice(root.pathname.length));
      const anchors = allIn(linked, /^#+ (.*)/gm).map((heading) => `#${heading.toLowerCase().replaceAll(' ', '-')}`);
      return !anchors.includes(url.hash);
    });
    expect(broken).toEqual([]);
  });

  test('names source files that exist', () => {
    const paths = allIn(text, /`((?:cpp|web|tests|scripts)\/[\w./-]*)/g);
    expect(paths.filter((path) => !existsSync(new URL(path, root)))).toEqual([]);
  });
});
