import type { Plugin } from 'vite';

const GROUP = {
  name: 'first-screen',
  tags: ['$initial' as const],
  test: /[\\/](lib[\\/](art|board|engine|pwa|storage|stores|ui)[\\/]|node_modules|app\.css)/,
};

/** Svelte's runtime does nothing by being imported, so the parts that nobody calls can go. */
const PURE = {
  test: /[\\/]svelte[\\/]src[\\/]internal[\\/](client|shared)[\\/]/,
  sideEffects: false,
};

/**
 * At the very top of a file, this has Chromium compile all of it in the background. Otherwise the
 * main thread stops for each of a thousand functions, at the start and in the first taps.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Puts what the first screen imports into one script and one style sheet. That gzips better than
 * twenty small files, and each file costs a trip to the service worker.
 */
export function firstScreen(): Plugin {
  return {
    name: 'first-screen',
    config(_, { isSsrBuild }) {
      if (isSsrBuild) return;
      const output = { codeSplitting: { groups: [GROUP] } };
      return { build: { rolldownOptions: { treeshake: { moduleSideEffects: [PURE] }, output } } };
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.name === GROUP.name)
            file.code = COMPILE_HINT + file.code;
        }
      },
    },
  };
}
