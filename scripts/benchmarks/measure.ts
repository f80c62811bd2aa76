import assert, { AssertionError } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { pathToFileURL } from 'node:url';

export type Engine = typeof import('../../web/entries/engine.ts');

/** A built copy of the product: the working tree's, or that of a commit to compare with. */
export interface Build {
  name: string;
  folder: string;
}

export const workingBuild: Build = { name: 'This build', folder: 'dist' };

/** The full name of a commit, or undefined if the repository has no such commit. */
export function resolveCommit(revision: string): string | undefined {
  try {
    const query = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`];
    return execFileSync('git', query, { encoding: 'utf8' }).trim();
  } catch {
    return undefined;
  }
}

/** Builds a commit with its own scripts, and keeps its dist/ for later runs. */
export function buildOf(commit: string): Build {
  const build = { name: commit.slice(0, 7), folder: `build/commits/${commit}` };
  if (existsSync(build.folder)) return build;
  console.error(`==> Building ${build.name} into ${build.folder} (once)`);
  const sources = mkdtempSync(`${tmpdir()}/knightwalk-`);
  try {
    execFileSync('git', ['archive', `--output=${sources}/sources.tar`, commit]);
    execFileSync('tar', ['-xf', 'sources.tar'], { cwd: sources });
    // The build writes to standard error, so that standard output holds only the tables.
    execFileSync('bash', ['scripts/build'], { cwd: sources, stdio: ['ignore', 2, 2] });
    // The folder gets its name last, so that an interrupted copy is not taken for a build.
    mkdirSync('build/commits', { recursive: true });
    cpSync(`${sources}/dist`, `${build.folder}.partial`, { recursive: true });
    renameSync(`${build.folder}.partial`, build.folder);
  } finally {
    rmSync(sources, { recursive: true });
  }
  return build;
}

let copiesLoaded = 0;

/** Imports a new copy of a build's engine, with WebAssembly memory of its own. */
export const loadEngine = ({ folder }: Build): Promise<Engine> =>
  import(`${pathToFileURL(`${folder}/engine.js`)}?${copiesLoaded++}`);

/** Times work by processor time, which unlike the clock stands still while other programs run. */
export async function timed<Value>(work: () => Promise<Value>): Promise<{ ms: number; value: Value }> {
  const start = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, value };
}

/** Runs work on a new engine, and gives its peak memory. WebAssembly memory never shrinks, so that is its last size. */
export async function withPeakMemory<Value>(build: Build, work: (engine: Engine) => Promise<Value>) {
  const engine = await loadEngine(build);
  const { Instance } = WebAssembly;
  const memories: WebAssembly.Memory[] = [];
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [module, imports]) {
      const instance = new Instance(module, imports);
      memories.push(...Object.values(instance.exports).filter((value) => value instanceof WebAssembly.Memory));
      return instance;
    },
  });
  try {
    const result = await timed(() => work(engine));
    assert(memories.length, 'The engine’s memory was not seen');
    return { ...result, bytes: Math.max(...memories.map(({ buffer }) => buffer.byteLength)) };
  } finally {
    WebAssembly.Instance = Instance;
  }
}

/** A trial measures something once. It fails an assertion if the product gives a wrong answer. */
export type Trial = () => Promise<number>;

/** What the rounds of one trial came to. */
export interface Reading {
  least: number;
  /** How far the median round lay above the least, as a share of the least. */
  noise: number;
}

/** A row gets at least `count` rounds, and more until it has taken `ms` by the clock. */
export interface Rounds {
  count: number;
  ms?: number;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

/** Runs the trials in turn, round after round, so that a busy spell on the machine slows them all alike. */
export async function alternate<Name extends string>(
  trials: Record<Name, Trial | undefined>,
  { count, ms = 0 }: Rounds,
): Promise<Partial<Record<Name, Reading>>> {
  const runs = Object.entries<Trial | undefined>(trials).flatMap(([name, trial]) =>
    trial ? [{ name, trial, values: [] as number[] }] : [],
  );
  for (let round = 0, until = Date.now() + ms; round < count || Date.now() < until; round++) {
    for (const { trial, values } of runs) values.push(await trial());
  }
  const readings = runs.map(({ name, values }) => {
    const least = Math.min(...values);
    return [name, { least, noise: least ? median(values) / least - 1 : 0 }];
  });
  return Object.fromEntries(readings);
}

/**
 * Wraps a trial of another commit, which may lack what a row asks for. After such a failure the trial gives NaN, and
 * says why once. A wrong answer still fails the run.
 */
export function unlessUnsupported(trial: Trial, label: string): Trial {
  let isSupported = true;
  return async () => {
    try {
      if (isSupported) return await trial();
    } catch (error) {
      if (error instanceof AssertionError) throw error;
      console.error(`==> ${label}: ${error}`);
      isSupported = false;
    }
    return NaN;
  };
}
