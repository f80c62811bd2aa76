import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const chosen = process.env.PORT;
if (chosen && !(/^\d+$/.test(chosen) && Number(chosen) < 65536)) {
  console.error(`knightwalk: PORT is “${chosen}”. Use a number from 0 to 65535.`);
  process.exit(1);
}

const server = createServer(sirv('dist', { dev: true }));
server.on('listening', () => {
  console.log(`Knightwalk is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
});
server.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EADDRINUSE' && !chosen) {
    server.listen(0, '127.0.0.1');
  } else {
    console.error(`knightwalk: cannot serve the page (${error.message}). Set PORT to a free port.`);
    process.exit(1);
  }
});
server.listen(Number(chosen || 2084), '127.0.0.1');
