/// <reference lib="webworker" />
// The service worker. A version is served only once all of it is cached, and takes over from an
// older one only when a player asks, or when no tab is open.
import { cacheNames } from 'workbox-core';
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** Scripts of earlier versions, kept for the tabs that still run them. */
const RETIRED = `retired-${self.registration.scope}`;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

function isPrecached(address: string): boolean {
  return precache.getCacheKeyForURL(address) !== undefined;
}

function isHashed(address: string): boolean {
  return address.startsWith(`${self.registration.scope}_app/immutable/`);
}

/** The precached file that answers a request, whatever its query string. */
function fileFor(request: Request): string | undefined {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  if (isPrecached(address)) return address;
  if (request.mode !== 'navigate' || address.endsWith('/preview.png')) return undefined;
  return [`${address}index.html`, '404.html'].find(isPrecached);
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  if (request.mode === 'navigate' && isPrecached(`${url.pathname}/index.html`)) {
    url.pathname += '/';
    return Response.redirect(url);
  }
  const file = fileFor(request);
  const cached = file
    ? await precache.matchPrecache(file)
    : await caches.match(request.url, { cacheName: RETIRED });
  return cached ?? fetch(request);
}

async function retireOldScripts(): Promise<void> {
  // A lone tab is the one that asked for this version, so nothing needs what was retired before.
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length <= 1) await caches.delete(RETIRED);

  const current = await caches.open(cacheNames.precache);
  const retired = await caches.open(RETIRED);
  for (const { url } of await current.keys()) {
    const response = isHashed(url) && !isPrecached(url) && (await current.match(url));
    if (response) await retired.put(url, response);
  }
}

async function takeOver(event: ExtendableEvent): Promise<void> {
  await retireOldScripts();
  await precache.activate(event);
  await self.clients.claim();
}

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
