import { expect, test } from '@playwright/test';

test('pages and the service worker are revalidated, and hashed files are kept', async ({
  request,
}) => {
  const page = await request.get('/');
  expect(page.headers()['cache-control']).toBe('no-cache');
  expect((await request.get('/sw.js')).headers()['cache-control']).toBe('no-cache');

  const [script] = (await page.text()).match(/\/_app\/immutable\/[^"]+\.js/)!;
  expect((await request.get(script)).headers()['cache-control']).toContain('immutable');
});
