// Loads the scripts that lie beside the page. They are classic scripts, since modules do not load from `file://`.

import build from '#build';

/** A file's address in this build. A cache holds nothing from an earlier build under it. */
export const addressOf = (file: string): string => `${file}?build=${build}`;

/** A script did not arrive, or came from another build. Tell this error by its name: several bundles hold the class. */
class LoadError extends Error {
  override name = 'LoadError';
}

export function runScript(file: string): Promise<HTMLScriptElement> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: addressOf(file) });
    script.onload = () => resolve(script);
    script.onerror = () => reject(new LoadError(`${file} could not be loaded`));
    document.head.append(script);
  });
}

/** A part is a script that the page loads on demand. It leaves its value, and its build, on its element for `loadPart`. */
export function providePart(value: unknown): void {
  Object.assign(document.currentScript as HTMLScriptElement, { providedPart: { build, value } });
}

/** This event is fired at the window when a part turns out to be from another build than the page. */
export const siteUpdated = 'knightwalk-updated';

export async function loadPart<Value>(file: string): Promise<Value> {
  const part: { build: string; value: Value } | undefined = Reflect.get(await runScript(file), 'providedPart');
  if (part?.build === build) return part.value;
  dispatchEvent(new Event(siteUpdated));
  throw new LoadError('Knightwalk has been updated since this page was opened, so reload the page');
}
