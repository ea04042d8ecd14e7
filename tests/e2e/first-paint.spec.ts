import { expect, test } from '@playwright/test';
import { board } from '../support/player';

test.use({ serviceWorkers: 'block' });

const CASES = [
  { stored: null, system: 'dark', theme: 'dark', deck: undefined },
  { stored: '{"version":1,"theme":"system"}', system: 'light', theme: 'light', deck: undefined },
  {
    stored: '{"version":1,"theme":"light","fourColour":true}',
    system: 'dark',
    theme: 'light',
    deck: 'four-colour',
  },
  { stored: '{"version":1,"the', system: 'dark', theme: 'dark', deck: undefined },
] as const;

for (const { stored, system, theme, deck } of CASES) {
  test(`with settings ${stored} on a ${system} phone, the first paint is ${theme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme: system });
    await page.addInitScript(
      (text) => text && localStorage.setItem('open-castle:settings', text),
      stored,
    );
    // With the app kept from loading, only the page's own script can have set the theme.
    await page.route('**/*.js', (route) => route.abort());
    await page.goto('/');

    const html = page.locator('html');
    expect(await html.evaluate(({ dataset }) => [dataset.theme, dataset.deck])).toEqual([
      theme,
      deck,
    ]);
    const table = await html.evaluate((root) => getComputedStyle(root).getPropertyValue('--table'));
    await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', table);
    await expect(page.locator('link[rel=preload][as=font]')).toHaveCount(2);
  });
}

test('nothing shifts as the app starts', async ({ page }) => {
  await page.goto('/');
  await expect(board(page)).toHaveAttribute('data-status', 'playing');

  const shifted = await page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer
      .takeRecords()
      .flatMap(({ sources, value }) => sources.map(({ node }) => [value, node?.textContent]));
  });
  expect(shifted).toEqual([]);
});
