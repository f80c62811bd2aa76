import { defineConfig } from 'vitest/config';
import { generatedModulesForTests } from './scripts/lib/generated-modules.ts';

export default defineConfig({
  plugins: [generatedModulesForTests],
  test: {
    // The limits are there to end a hang, not to measure speed.
    testTimeout: 120_000,
    hookTimeout: 900_000,
    // The shipped module is tested as Node loads it, untransformed.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: 'web', include: ['tests/web/*.test.js'], setupFiles: 'tests/support/seed.js' } },
      { extends: true, test: { name: 'install', include: ['tests/install/*.test.js'] } },
    ],
  },
});
