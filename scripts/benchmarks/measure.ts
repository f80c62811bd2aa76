import { pathToFileURL } from 'node:url';

export type Engine = typeof import('../../web/entries/engine.ts');

let loads = 0;

/** A fresh copy of the shipped module, with an engine of its own. */
export const loadEngine = (): Promise<Engine> => import(`${pathToFileURL('dist/engine.js')}?${loads++}`);

/** The build that scripts/bench makes of the released commit. It has paths and walks only. */
export const releasedFolder = 'build/released/dist';

export const loadReleasedEngine = (): Promise<Engine> =>
  import(`${pathToFileURL(`${releasedFolder}/engine.js`)}?${loads++}`);

/** Unlike the clock on the wall, this stands still while other programs have the processor. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function timed<Value>(work: () => Promise<Value>): Promise<[ms: number, value: Value]> {
  const start = processorMs();
  const value = await work();
  return [processorMs() - start, value];
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
