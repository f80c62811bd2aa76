import { readdirSync, readFileSync } from 'node:fs';

export const root = new URL('../../', import.meta.url);

export const docs = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map((name) => ({ name, text: readFileSync(new URL(name, root), 'utf8') }));

/** Every fenced example in a language. `printed` is what its `console.log` lines say that they print. */
export const examplesIn = (language) =>
  docs.flatMap(({ name, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, code], index) => ({
      title: `${name}, ${language} example ${index + 1}`,
      code,
      printed: [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line),
    })),
  );
