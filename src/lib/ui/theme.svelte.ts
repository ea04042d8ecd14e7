import type { SettingsStore } from '$lib/stores/settings.svelte';

/** Keeps up what the script in app.html sets before the first paint. Call it as a component is set up. */
export function followTheme(settings: SettingsStore): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  let systemIsDark: boolean = $state(system.matches);
  system.onchange = () => (systemIsDark = system.matches);

  $effect(() => {
    const { theme, fourColour } = settings.current;
    const root = document.documentElement;
    if (fourColour) root.dataset.deck = 'four-colour';
    else delete root.dataset.deck;

    const chosen = theme === 'system' ? (systemIsDark ? 'dark' : 'light') : theme;
    if (root.dataset.theme === chosen) return;
    root.dataset.theme = chosen;
    const table = getComputedStyle(root).getPropertyValue('--table');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', table.trim());
  });
}
