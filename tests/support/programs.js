import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of `names` that is installed. A name with a slash is taken as a path. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const places = (name) => (name.includes('/') ? [name] : folders.map((folder) => join(folder, name)));
  return names.flatMap(places).find(isProgram);
}

/** The browser that KNIGHTWALK_CHROME names, else an installed Chrome or Chromium, else nothing. */
export function findChrome() {
  const chosen = process.env.KNIGHTWALK_CHROME;
  if (chosen) {
    const path = findProgram(chosen);
    if (!path) throw new Error(`KNIGHTWALK_CHROME is “${chosen}”, which is not a program. Use a browser’s full path.`);
    return path;
  }
  return findProgram(
    // The full browser builds its toolbar for every test, unseen, which costs more than most tests do.
    'chromium-headless-shell',
    'chromium',
    'google-chrome',
    'google-chrome-stable',
    'chromium-browser',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
  );
}

/** Tests need nothing but loopback, so the browser is kept from calling home. */
export const chromeFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];
