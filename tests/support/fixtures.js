import { test as base } from '@playwright/test';
import { serve } from './server.js';

export { expect } from '@playwright/test';

/** Playwright's `test`, with a `serve` whose servers are closed when the test ends. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await serve(options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});
