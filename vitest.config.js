import { defineConfig } from 'vitest/config';
import { generatedModulesForTests } from './scripts/lib/generated-modules.ts';

export default defineConfig({
  plugins: [generatedModulesForTests],
  test: {
    // The timeouts are there to end a hang, not to measure speed.
    testTimeout: 120_000,
    hookTimeout: 900_000,
    // Files in dist/ are tested as Node.js loads them, without Vite's transforms.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: 'web', include: ['tests/web/*.test.js'], setupFiles: 'tests/support/seed.js' } },
      // Packing the package rewrites dist/, so no other file may be reading it at the time.
      { extends: true, test: { name: 'install', include: ['tests/install/*.test.js'], fileParallelism: false } },
    ],
  },
});
