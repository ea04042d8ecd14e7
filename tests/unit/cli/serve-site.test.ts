import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { startServer } from '../../support/server';

describe.each(['/', '/cards/'])('a site built for %s', async (scope) => {
  const folder = mkdtempSync(join(tmpdir(), 'open-castle-'));
  const files = {
    'outside.txt': 'not part of the site',
    'site/manifest.webmanifest': JSON.stringify({ scope }),
    'site/index.html': 'home',
    'site/404.html': 'fallback',
    'site/sw.js': 'worker',
    'site/play/freecell/index.html': 'game',
    'site/_app/immutable/start.abc.js': 'script',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const { url, stop } = await startServer(join(folder, 'site'), 0);
  const { origin } = new URL(url);

  afterAll(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });

  test('is where its address says, and the root leads there', async () => {
    expect(url).toBe(origin + scope);
    for (const entrance of [url, origin, url.slice(0, -1)]) {
      const response = await fetch(entrance);
      expect([response.url, await response.text()]).toEqual([url, 'home']);
    }
  });

  test('adds a missing slash and keeps the query', async () => {
    const response = await fetch(`${url}play/freecell?deal=617`);
    expect(response.url).toBe(`${url}play/freecell/?deal=617`);
    expect(await response.text()).toBe('game');
  });

  test.each(['play/klondike/', '_app/immutable/gone.js', '%', '%00', '..%2Foutside.txt'])(
    'answers %s with the fallback page, which is not kept',
    async (path) => {
      const response = await fetch(url + path);
      expect([response.status, await response.text()]).toEqual([404, 'fallback']);
      expect(response.headers.get('cache-control')).toBe('no-store');
    },
  );

  test.each([
    ['', 'no-cache'],
    ['sw.js', 'no-cache'],
    ['_app/immutable/start.abc.js', 'public, max-age=31536000, immutable'],
  ])('sends "%s" as %s', async (path, expected) => {
    expect((await fetch(url + path)).headers.get('cache-control')).toBe(expected);
  });

  test('survives a backward range, and takes no uploads', async () => {
    expect((await fetch(url, { headers: { range: 'bytes=3-1' } })).status).toBe(200);
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });
});
