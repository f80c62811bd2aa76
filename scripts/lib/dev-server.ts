// The site under `scripts/dev`. Each file is made when a browser asks for it, so a save costs only what is on show.
// The open pages listen to a stream of server-sent events, which makes them reload or show a build error.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { RequestListener, ServerResponse } from 'node:http';
import { watch } from 'chokidar';
import { lookup } from 'mrmime';
import { forgetGeneratedModules } from './generated-modules.ts';
import { pageScripts } from './page-scripts.ts';
import { siteFiles } from './site.ts';

const eventsPath = '/dev-events';
const engineSources = ['cpp', 'CMakeLists.txt'];
/** An editor's save, or a checkout, is a burst of changes. The rebuild starts once they have paused for this long. */
const settleMs = 30;

interface Status {
  /** This changes whenever the sources do. A page that was served with another version reloads. */
  version: string;
  error: string;
}

/** This function's text runs in every page that is served, so it may use nothing outside itself. */
function followStatus(path: string, servedVersion: string): void {
  const overlay = document.createElement('pre');
  overlay.role = 'alert';
  overlay.ariaLabel = 'Build error';
  overlay.style.cssText = `position: fixed; inset: 0; z-index: 1000; margin: 0; padding: 1em; overflow: auto;
    white-space: pre-wrap; background: #300; color: #fff`;
  new EventSource(path).onmessage = ({ data }) => {
    const { version, error }: Status = JSON.parse(data);
    if (version !== servedVersion) return location.reload();
    overlay.textContent = error;
    if (error) document.documentElement.append(overlay);
    else overlay.remove();
  };
}

/** Compiles the C++ that has changed, and gives the compiler's output if that fails, or else ''. */
async function compileEngine(): Promise<string> {
  const compiler = spawn('bash', ['-c', 'source scripts/lib/setup.sh; compile_engine debug 2>&1']);
  let output = '';
  compiler.stdout.setEncoding('utf8').on('data', (text: string) => {
    output += text;
    process.stderr.write(text);
  });
  const [exitCode] = await once(compiler, 'close');
  return exitCode === 0 ? '' : output.slice(Math.max(0, output.indexOf('FAILED:')));
}

export class DevServer {
  private version = randomUUID();
  private engineError = '';
  private bundleError = '';
  private readonly listeners = new Set<ServerResponse>();
  private isEngineStale = true;
  /** Rebuilds run one after another, and requests wait for them, so that no half-written module is bundled. */
  private rebuilt = Promise.resolve();
  private settling?: NodeJS.Timeout;

  /** Resolves once the sources are watched and the first compilation has ended, with or without errors. */
  async start(): Promise<void> {
    const watcher = watch([...engineSources, 'web', 'docs', 'README.md', 'CHANGELOG.md'], { ignoreInitial: true });
    watcher.on('all', (_, path) => this.noteChange(path));
    await once(watcher, 'ready');
    await this.rebuild();
  }

  readonly handle: RequestListener = (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    response.setHeader('Cache-Control', 'no-store');
    if (path === eventsPath) this.addListener(response);
    else void this.sendFile(path.slice(1) || 'index.html', response);
  };

  private noteChange(path: string): void {
    if (engineSources.some((source) => path.startsWith(source))) this.isEngineStale = true;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.rebuild(), settleMs);
  }

  private rebuild(): Promise<void> {
    this.rebuilt = this.rebuilt.then(async () => {
      if (this.isEngineStale) {
        this.isEngineStale = false;
        this.engineError = await compileEngine();
      }
      forgetGeneratedModules();
      this.version = randomUUID();
      this.bundleError = '';
      this.broadcast();
    });
    return this.rebuilt;
  }

  private async sendFile(path: string, response: ServerResponse): Promise<void> {
    await this.rebuilt;
    const { version } = this;
    const isPage = path.endsWith('.html');
    const follower = `<script>(${followStatus})('${eventsPath}', '${version}')</script>`;
    response.setHeader('Content-Type', `${lookup(path) ?? 'text/plain'}; charset=utf-8`);
    try {
      const make = siteFiles().get(path) ?? (await pageScripts()).files.get(path);
      if (!make) return void response.writeHead(404).end('Not found');
      const contents = await make();
      response.end(isPage ? contents + follower : contents);
    } catch (error) {
      const { message } = error as Error;
      console.error(`knightwalk: ${path}: ${message}`);
      // A page that cannot be made must still reload once it can.
      response.writeHead(500).end(isPage ? follower : message);
      if (version !== this.version) return;
      this.bundleError = message;
      this.broadcast();
    }
  }

  private addListener(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    this.listeners.add(response);
    response.on('close', () => this.listeners.delete(response));
    this.broadcast();
  }

  private broadcast(): void {
    const status: Status = { version: this.version, error: this.engineError || this.bundleError };
    for (const listener of this.listeners) listener.write(`data: ${JSON.stringify(status)}\n\n`);
  }
}
