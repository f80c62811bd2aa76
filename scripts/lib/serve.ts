// Serves dist/ on loopback, or with the argument `dev` the development site. PORT chooses the port.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { DevServer } from './dev-server.ts';

const defaultPort = 2084;

const chosenPort = process.env.PORT;
if (chosenPort && !(/^\d+$/.test(chosenPort) && Number(chosenPort) < 65536)) {
  console.error(`knightwalk: PORT is “${chosenPort}”. Use a number from 0 to 65535.`);
  process.exit(1);
}

async function site(): Promise<RequestListener> {
  if (process.argv[2] !== 'dev') return sirv('dist', { dev: true });
  const devServer = new DevServer();
  await devServer.start();
  return devServer.handle;
}

const server = createServer(await site());
server.on('listening', () => {
  console.log(`Knightwalk is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EADDRINUSE' && !chosenPort) {
    server.listen(0, '127.0.0.1');
  } else {
    console.error(`knightwalk: cannot serve the page (${error.message}). Set PORT to a free port.`);
    process.exit(1);
  }
});
server.listen(Number(chosenPort || defaultPort), '127.0.0.1');
