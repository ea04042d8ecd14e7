import { copyFileSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions, type VitePluginPWAAPI } from 'vite-plugin-pwa';
import { FALLBACK, cachedAs, hashInlineScripts, hashOf } from '../lib/pwa/site-files.ts';
import type { SiteFile } from '../lib/pwa/site-files.ts';
import { SCRIPT_TARGET } from './floor.ts';
import { FORM_FACTORS, INSTALL_PICTURES, SCALE, fileOf } from './install-pictures.ts';

/** The dark theme's --table, which the icon stands on. */
const TABLE = '#17483b';

/** Android shows the first three or four. */
const SHORTCUTS = {
  'Today’s deal': 'play/siegecraft/?daily=today',
  'Next puzzle': 'train/siegecraft/',
  Siegecraft: 'play/siegecraft/',
  Stronghold: 'play/stronghold/',
};

function manifestFor(scope: string): Partial<ManifestOptions> {
  const icon = (name: string, size: number, purpose = 'any'): ManifestOptions['icons'][0] => ({
    src: `${scope}icons/${name}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  });
  return {
    id: scope,
    start_url: scope,
    name: 'Open Castle',
    short_name: 'Open Castle',
    description: 'Siegecraft and Stronghold solitaire. Free, offline, and every card in view.',
    categories: ['games'],
    display: 'standalone',
    // No orientation: "any" would turn the game even when the player has locked the phone's rotation.
    theme_color: TABLE,
    background_color: TABLE,
    icons: [icon('icon', 192), icon('icon', 512), icon('maskable', 512, 'maskable')],
    screenshots: INSTALL_PICTURES.map((picture) => {
      const { width, height } = FORM_FACTORS[picture.form];
      return {
        src: scope + fileOf(picture),
        sizes: `${width * SCALE}x${height * SCALE}`,
        type: 'image/jpeg',
        form_factor: picture.form,
        label: picture.label,
      };
    }),
    share_target: {
      action: `${scope}paste/`,
      method: 'GET',
      enctype: 'application/x-www-form-urlencoded',
      params: { title: 'title', text: 'text', url: 'url' },
    },
    shortcuts: Object.entries(SHORTCUTS).map(([name, path]) => ({
      name,
      url: scope + path,
      icons: [icon('icon', 192)],
    })),
  };
}

/** Hosts add to pages and shrink pictures, so only these must be the same to the byte. */
const EXACT = /\.(js|css|json|woff2)$/;

/** Describes a file of a built site, with the hashes that the worker will check it by. */
export async function describeFile(folder: string, url: string): Promise<SiteFile> {
  if (cachedAs(url) !== url) return { url, revision: null };
  const bytes = readFileSync(`${folder}/${url}`);
  const hash = await hashOf(bytes);
  return {
    url,
    // Older Chromium keeps a script's compiled code only if it is cached with no revision.
    revision: url.startsWith('_app/immutable/') ? null : hash.slice(0, 16),
    integrity: EXACT.test(url) ? hash : undefined,
    scripts: url.endsWith('.html') ? await hashInlineScripts(String(bytes)) : undefined,
  };
}

/** Writes the web manifest, and a service worker that has the list of all in build/. */
export function pwa(base: string): Plugin[] {
  const scope = `${base}/`;
  const plugins = VitePWA({
    base: scope,
    scope,
    manifest: manifestFor(scope),
    includeManifestIcons: false,
    injectRegister: false,
    strategies: 'injectManifest',
    srcDir: 'src/lib/pwa',
    filename: 'sw.ts',
    outDir: 'build',
    injectManifest: {
      target: SCRIPT_TARGET,
      rollupFormat: 'iife',
      minify: true,
      globPatterns: ['**/*'],
      // The plugin adds the manifest itself. The worker chooses what to cache from the rest.
      globIgnores: ['manifest.webmanifest'],
      manifestTransforms: [
        async (entries) => ({
          manifest: await Promise.all(
            entries.map(async ({ url, size }) => ({ size, ...(await describeFile('build', url)) })),
          ),
        }),
      ],
    },
  });
  const api: VitePluginPWAAPI = plugins.find(({ name }) => name === 'vite-plugin-pwa')?.api;

  // Left alone, the plugin lists the files before kit has prerendered a single page. Kit's adapter
  // fills build/ as the server bundle closes, so the list is made after that instead.
  const closeBundle: Plugin['closeBundle'] = {
    order: 'post',
    sequential: true,
    async handler(error) {
      if (error || !this.environment.config.build.ssr) return;
      copyFileSync('build/404.html', `build/${FALLBACK}`);
      await api.generateSW();
    },
  };
  return plugins.map((plugin) => (plugin.closeBundle ? { ...plugin, closeBundle } : plugin));
}
