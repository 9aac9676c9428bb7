import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const ROOT = import.meta.dirname.replaceAll('\\', '/').replace(/[^\w/]/g, '\\$&');
const OWN_MODULES = new RegExp(`${ROOT}/(art|dist|schema|scripts|src)/`);

/** Every core is busy, so V8's optimiser and collector take their time from the tests. */
const V8_FLAGS = ['--no-turbo-inlining', '--max-semi-space-size=64'];

/** Files that need a worker of their own. This one watches child processes, which a shared worker would reuse. */
const ISOLATED = ['tests/pictures/slow-svg.test.ts'];

export default defineConfig({
  test: {
    projects: [
      // A worker loads Trowel once for all its files, and V8 optimises it once.
      { extends: true, test: { name: 'shared', include: ['tests/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    maxWorkers: availableParallelism(),
    unstubEnvs: true,
    unstubGlobals: true,
    // Node runs Trowel's own modules. Vitest would put a getter in front of every import, which slows layout.
    server: { deps: { external: [OWN_MODULES] } },
    execArgv: ['--import', './tests/support/register-typescript.js', ...V8_FLAGS],
    // Whole builds on a busy machine are slow, and no test is about speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    globalSetup: 'tests/support/temp-folders.ts',
  },
});
