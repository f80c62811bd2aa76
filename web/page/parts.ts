// Runs the page's code and its parts, which scripts/lib/page-scripts.ts has split and made into CommonJS modules.

import { loadPart } from './scripts.ts';

/** A part's code. `importPart` stands wherever its source has `import()`. */
type PartCode = (
  module: { exports: object },
  require: (file: string) => object | undefined,
  importPart: (file: string) => Promise<object | undefined>,
) => void;

/** `needs` lists all the files that each part needs, in the order in which they run, so they are fetched side by side. */
export function runPage(needs: Record<string, string[]>, page: PartCode): void {
  const fetched = new Map<string, Promise<PartCode>>();
  const modules = new Map<string, { exports: object }>();
  const exportsOf = (file: string) => modules.get(file)?.exports;

  function run(file: string, code: PartCode): void {
    if (modules.has(file)) return;
    const module = { exports: {} };
    code(module, exportsOf, importPart);
    modules.set(file, module);
  }

  function fetchOnce(file: string): Promise<PartCode> {
    const code = fetched.get(file) ?? loadPart<PartCode>(file);
    fetched.set(file, code);
    // A file that did not arrive is asked for again when it is next wanted.
    code.catch(() => fetched.delete(file));
    return code;
  }

  async function importPart(part: string): Promise<object | undefined> {
    const files = needs[part] as string[];
    const codes = await Promise.all(files.map(fetchOnce));
    for (const [index, file] of files.entries()) run(file, codes[index] as PartCode);
    return exportsOf(part);
  }

  run('page.js', page);
}
