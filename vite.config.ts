import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { catalogue } from './src/tools/catalogue-plugin.ts';
import { chunks } from './src/tools/chunks.ts';
import { SCRIPT_TARGET, TARGET } from './src/tools/floor.ts';
import { pwa } from './src/tools/pwa-plugin.ts';
import svelteConfig from './svelte.config.js';

/** The tests that call `vi.mock`, which needs Vitest to load every module afresh. */
const MOCKING = ['tests/unit/storage/versions.test.ts', 'tests/unit/solver/client.test.ts'];

export default defineConfig({
  plugins: [catalogue(), sveltekit(), chunks(), pwa(svelteConfig.kit?.paths?.base ?? '')],
  build: {
    target: SCRIPT_TARGET,
    cssTarget: TARGET,
    // The Content Security Policy would refuse a deal book inlined as a data: address.
    assetsInlineLimit: 0,
  },
  // The solver's tables must stay `const`, for V8 to build them into its code.
  worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    setupFiles: ['tests/support/file-reader.ts'],
    projects: [
      { extends: true, test: { name: 'mocked', include: MOCKING } },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          exclude: MOCKING,
          // Files share a worker's modules, so a test must put back any global that it changes.
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          // Vitest reads each import through a getter, which slows a search several times over,
          // so Node loads these layers itself.
          server: { deps: { external: [/src\/lib\/(engine\/|solver\/|coach\/|errors)/] } },
          execArgv: ['--import', 'tsx'],
        },
      },
    ],
  },
});
