import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const dist = fileURLToPath(new URL('../../dist', import.meta.url));

const types = { js: 'text/javascript', css: 'text/css' };

/**
 * Serves a folder on a free loopback port. Two servers are two origins.
 *
 * - `root`: the folder, or `null` for none.
 * - `base`: the path that it appears under, such as `/name/`.
 * - `headers`: sent with every response. A `Content-Type` among them replaces the right one.
 * - `pages`: texts by their full path, such as `{ '/blog/post/': '<p>…' }`. Each is served as HTML, unless
 *   its path ends in .js or .css.
 *
 * Gives `origin`, `url` (the origin and `base`), `pages` (which may be added to), `requests` (every path asked for,
 * in order), `missing` (those that got a 404) and `close()`.
 */
export async function serve({ root = dist, base = '/', headers = {}, pages = {} } = {}) {
  const files = root && sirv(root, { dev: true });
  const requests = [];
  const missing = [];

  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    requests.push(path);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const notFound = () => {
      missing.push(path);
      response.writeHead(404).end('Not found');
    };
    if (Object.hasOwn(pages, path)) {
      const type = types[path.split('.').at(-1)] ?? 'text/html';
      if (!response.hasHeader('Content-Type')) response.setHeader('Content-Type', `${type}; charset=utf-8`);
      response.end(pages[path]);
    } else if (files && path.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      files(request, response, notFound);
    } else {
      notFound();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${server.address().port}`;
  async function close() {
    server.close();
    server.closeAllConnections();
    await once(server, 'close');
  }
  return { origin, url: origin + base, pages, requests, missing, close };
}

/** A whole page around `body`. The empty icon keeps the browser from asking for one. */
export const htmlPage = (body, head = '') => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>A post</title>
${head}
<body>${body}</body>
</html>`;
