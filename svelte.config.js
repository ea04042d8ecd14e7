import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

/** BASE_PATH as kit wants it: `cards`, `/cards` and `/cards/` all give `/cards`. */
function basePath() {
  const parts = (process.env.BASE_PATH ?? '').split('/').filter(Boolean);
  if (!parts.every((part) => /^[\w.~-]+$/.test(part) && !/^\.+$/.test(part))) {
    throw new Error(`BASE_PATH must be a path such as /cards, not "${process.env.BASE_PATH}".`);
  }
  return parts.map((part) => `/${part}`).join('');
}

/** Kit allows its own inline script by hash. This does the same for the one in app.html. */
function inlineScriptHash() {
  const page = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');
  const [, script] = page.split(/<\/?script>/);
  return `sha256-${createHash('sha256').update(script).digest('base64')}`;
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ fallback: '404.html' }),
    paths: { base: basePath(), relative: false },
    typescript: { config: ({ include }) => void include.push('catalogue.d.ts') },
    serviceWorker: { register: false },
    // Chromium reuses a script's compiled code only if it was not preloaded as a module.
    output: { preloadStrategy: 'preload-js' },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', inlineScriptHash()],
        // Prerendered pages place their cards with style attributes.
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:'],
        'font-src': ['self', 'data:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
      },
    },
  },
};
