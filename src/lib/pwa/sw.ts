/// <reference lib="webworker" />
// The service worker. A version is served only once all of it is cached, and takes over from an
// older one only when the player presses Update, or when no tab is open.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { languageOfPack, prunePacks, renewPacks } from './packs';
import { FALLBACK, cachedAs, hashInlineScripts, type SiteFile } from './site-files';

declare const self: ServiceWorkerGlobalScope;

/** The worker's answer to `CHECK`: the cache was whole, has been made so, or could not be. */
export type CacheState = 'whole' | 'filled' | 'failed';

/** How long a tab has to reload itself after an update, before the worker navigates it. */
const RELOAD_MS = 2000;

const { scope } = self.registration;
const files = new Map((self.__WB_MANIFEST as SiteFile[]).map((file) => [file.url, file]));
const paths = [...files.keys()];

const precache = new PrecacheController({
  plugins: [
    {
      // The browser's own cache may hold an error page.
      requestWillFetch: async ({ request }) => new Request(request, { cache: 'reload' }),
      cacheWillUpdate: async ({ request, response }) =>
        (await isAsBuilt(pathOf(request.url), response)) ? response : null,
    },
  ],
});

/** The path from the site's root. An address outside the site keeps its origin, and matches no file. */
function pathOf(address: URL | string): string {
  const { origin, pathname } = new URL(address);
  return (origin + pathname).replace(scope, '');
}

/** Whether an address is the site's root or, however mangled, in a folder that has the app's pages. */
function isInApp(address: URL | string): boolean {
  const path = pathOf(address).toLowerCase();
  const folder = /^\/*([a-z]*)/.exec(path)?.[1];
  const isPageOfFolder = (file: string): boolean =>
    file.startsWith(`${folder}/`) && file.endsWith('/index.html');
  return path === '' || paths.some(isPageOfFolder);
}

/** Checks what `integrity` cannot. A page whose inline scripts have changed is stale, or cannot start. */
async function isAsBuilt(path: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const { scripts, integrity } = files.get(path) ?? {};
  if (integrity) return true;
  const text = await response.clone().text();
  if (!scripts) return text !== '' && !/<html/i.test(text);
  const found = await hashInlineScripts(text);
  return scripts.every((hash) => found.includes(hash)) && text.includes('</html>');
}

/** The precached file for an address, whatever its query. */
function precachedFor({ url }: { url: URL }): URL[] {
  const path = pathOf(url);
  const file = [path, `${path}index.html`].find((each) => files.has(each));
  const cached = file && cachedAs(file);
  return cached ? [new URL(cached, scope)] : [];
}

/** The site may have a page of its own at this address. If it has none, the app says what is wrong. */
async function fromHostOrApp({ request }: { request: Request }): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  const { type, status } = response;
  // S3 answers 403 for a missing file, and nginx 400 for a broken escape.
  const hasNone = type === 'error' || [400, 403, 404].includes(status) || status >= 500;
  return (hasNone && (await precache.matchPrecache(FALLBACK))) || response;
}

/** Fetches again whatever the browser, or another app of the same origin, has deleted. */
async function refill(event: ExtendableEvent): Promise<CacheState> {
  const cache = await caches.open(precache.strategy.cacheName);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  if ([...precache.getURLsToCacheKeys().values()].every((key) => cached.has(key))) return 'whole';
  // Workbox stores a file that has no `integrity` only during an event named install.
  const waitUntil = event.waitUntil.bind(event);
  await precache.install(Object.assign(new ExtendableEvent('install'), { waitUntil }));
  return 'filled';
}

/** Workbox clears its own cache of other versions. Earlier releases had caches under these names. */
async function deleteOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    const isOld = name.startsWith(`open-castle ${scope} `) || name === `retired-${scope}`;
    if (isOld) await caches.delete(name);
  }
  await prunePacks(scope, (url) => files.has(pathOf(url)));
}

const activated = new Promise((resolve) => self.addEventListener('activate', resolve));

/**
 * Takes over, and leaves no tab of the app on an older version. A tab reloads itself if it can, as
 * only it knows its address: `tab.url` is where it was first opened, perhaps a link to another deal.
 */
async function takeOver(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await Promise.all([self.skipWaiting(), activated]);
  await new Promise((resolve) => setTimeout(resolve, RELOAD_MS));
  const oldIds = tabs.filter(({ url }) => isInApp(url)).map(({ id }) => id);
  const stillOpen = await self.clients.matchAll({ type: 'window' });
  await Promise.all(stillOpen.map((tab) => oldIds.includes(tab.id) && tab.navigate(scope)));
}

// Pages come last, so that a refill which is cut short leaves none without its scripts.
const precached = [...files.values()].filter(({ url }) => cachedAs(url) === url);
precache.precache(precached.filter(({ scripts }) => !scripts));
precache.precache(precached.filter(({ scripts }) => scripts));

// The browser handles any request that matches no route, as it would with no worker.
registerRoute(new PrecacheRoute(precache, { cleanURLs: false, urlManipulation: precachedFor }));
registerRoute(
  ({ url }) => languageOfPack(url.pathname),
  async ({ request }) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
);
registerRoute(
  ({ request, url }) => request.mode === 'navigate' && files.has(`${pathOf(url)}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
registerRoute(({ request, url }) => request.mode === 'navigate' && isInApp(url), fromHostOrApp);

self.addEventListener('install', (event) => event.waitUntil(renewPacks(scope, paths)));

self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), deleteOtherVersions()])),
);

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  if (data?.type === 'SKIP_WAITING') event.waitUntil(takeOver());
  if (data?.type === 'PACKS') event.waitUntil(renewPacks(scope, paths));
  if (data?.type === 'CHECK') {
    const state = refill(event).catch((): CacheState => 'failed');
    event.waitUntil(state.then((answer) => ports[0].postMessage(answer)));
  }
});
