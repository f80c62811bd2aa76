import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { serve } from '../../support/server.js';

async function stop(child) {
  if (child.exitCode !== null || child.signalCode) return;
  child.kill();
  await once(child, 'exit');
}

async function freeOrigin() {
  const server = await serve({ root: null });
  await server.close();
  return new URL(server.origin);
}

/** Xvfb picks a free display, and writes its number once it is ready. */
async function displayOf(screen) {
  const [number] = await Promise.race([once(screen.stdout, 'data'), once(screen, 'exit')]);
  if (!Buffer.isBuffer(number)) throw new Error(`Xvfb ended with status ${number} before it had a display.`);
  return `:${String(number).trim()}`;
}

/** WebKitGTK's MiniBrowser on a virtual screen, driven by WebDriver. `home` is an empty folder for it to write to. */
export async function startWebKit(home) {
  const stdio = ['ignore', 'pipe', 'ignore'];
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'], { stdio });
  const env = { ...process.env, HOME: home, DISPLAY: await displayOf(screen), GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' };
  const address = await freeOrigin();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${address.port}`], { env, stdio: 'ignore' });
  const stopAll = () => stop(driver).then(() => stop(screen));

  async function send(method, path, body) {
    const response = await fetch(new URL(path, address), { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 });
    session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    await send('POST', `${session}/window/rect`, { width: 1280, height: 860 });
  } catch (error) {
    await stopAll();
    throw error;
  }

  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stopAll),
  };
}
