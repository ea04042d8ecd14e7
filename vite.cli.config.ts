import { defineConfig } from 'vite';
import { catalogue } from './src/tools/catalogue-plugin.ts';

/** Bundles the command line into dist/. The site has its own configuration, vite.config.ts. */
export default defineConfig({
  plugins: [catalogue()],
  publicDir: false,
  logLevel: 'warn',
  // With its libraries bundled, the installed package depends on nothing.
  ssr: { noExternal: true },
  build: {
    license: { fileName: 'licences.md' },
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', 'solve-thread': 'src/cli/solve/thread.ts' },
      // All in one folder, so that code finds its neighbours from import.meta.url.
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // The solver's tables must stay `const`, for V8 to build them into its code.
        topLevelVar: false,
      },
    },
  },
});
