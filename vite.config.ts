import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { pwa } from './src/tools/pwa-plugin.ts';
import svelteConfig from './svelte.config.js';

/**
 * What the first screen imports goes into one file. That gzips better than twenty small ones, and
 * each file costs a trip to the service worker.
 */
const FIRST_SCREEN = {
  name: 'first-screen',
  tags: ['$initial' as const],
  test: /[\\/](src[\\/]lib[\\/](art|board|engine|pwa|storage|stores|ui)|node_modules)[\\/]/,
};

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [sveltekit(), pwa(svelteConfig.kit?.paths?.base ?? '')],
  // The Content Security Policy would refuse a font or a deal book inlined as a data: address.
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: { output: isSsrBuild ? {} : { codeSplitting: { groups: [FIRST_SCREEN] } } },
  },
  worker: { format: 'es' },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
}));
