import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface Site {
  /** The address of the first page, ending in a slash. */
  readonly url: string;
  readonly server: Server;
}

/** A review's address holds its moves. Even one that has too many must reach the app, to be told so. */
const LONGEST_REQUEST = 1_000_000;

const MANIFEST = 'manifest.webmanifest';

export function isBuilt(folder: string): boolean {
  return existsSync(join(folder, MANIFEST));
}

/** The path that the site was built for: `/`, or `/cards/` for BASE_PATH=/cards. */
function scopeOf(folder: string): string {
  const manifest: { scope: string } = JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8'));
  return manifest.scope;
}

/** Only a file named after its content may be kept unasked: a stale page would meet new scripts. */
function setCacheHeader(response: ServerResponse, path: string): void {
  const hashed = path.startsWith('/_app/immutable/');
  response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
}

function redirect(response: ServerResponse, location: string): void {
  response.writeHead(307, { Location: location }).end();
}

/** The fallback page starts the app, which then says what is wrong with the address. */
async function sendFallback(response: ServerResponse, folder: string): Promise<void> {
  const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
  response.writeHead(404, {
    'Content-Type': 'text/html;charset=utf-8',
    'Cache-Control': 'no-store',
  });
  response.end(page);
}

function answerFrom(folder: string, scope: string): RequestListener {
  // `dev` looks files up as they are asked for, so a rebuild needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders: setCacheHeader });

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const { pathname, search } = new URL(`http://site/${request.url?.replace(/^[/\\]+/, '')}`);
    if (!pathname.startsWith(scope)) {
      const isEntrance = pathname === '/' || `${pathname}/` === scope;
      return isEntrance ? redirect(response, scope + search) : sendFallback(response, folder);
    }
    const path = pathname.slice(scope.length - 1);
    if (!/^\/\/|\/$/.test(path) && existsSync(join(folder, path, 'index.html'))) {
      return redirect(response, `${pathname}/${search}`);
    }
    request.url = path;
    // Nothing here is big enough to need ranges, and sirv throws on a backward one.
    delete request.headers.range;
    sendFile(request, response, () => sendFallback(response, folder));
  };
}

/** Serves a built site, under the path that it was built for. Rejects if it cannot listen. */
export async function serveSite(folder: string, port: number, host: string): Promise<Site> {
  const scope = scopeOf(folder);
  const server = createServer({ maxHeaderSize: LONGEST_REQUEST }, answerFrom(folder, scope));
  server.listen(port, host);
  await once(server, 'listening');
  const name = host.includes(':') ? `[${host}]` : host;
  return { url: `http://${name}:${(server.address() as AddressInfo).port}${scope}`, server };
}
