<script lang="ts">
  import * as t from '$catalogue';
  import type { Mode } from '$lib/stores/mode';
  import { openGame, preferredVariant } from '$lib/stores/openings';
  import Segments from '../controls/Segments.svelte';
  import Switch from '../controls/Switch.svelte';
  import { getShell } from '../shell.svelte';

  type Flag = keyof typeof t.sheet.settings.name;

  const { mode }: { mode: Mode } = $props();
  const { app } = getShell();
  const { settings } = app;
  const details: Partial<Record<Flag, () => string>> = t.sheet.settings.detail;

  const { variant } = $derived(mode.game);
  /** Whether the switch for the second cell changes the game on screen. */
  const switchesGame: boolean = $derived(mode.kind === 'play' && variant.cellChoices.length > 1);

  function set(key: Flag, on: boolean): void {
    settings.update({ [key]: on });
    if (key === 'secondCell' && switchesGame) void openGame(app, preferredVariant(app, variant.id));
  }
</script>

{#snippet flags(keys: Flag[])}
  <div class="rows">
    {#each keys as key (key)}
      <Switch
        label={t.sheet.settings.name[key]()}
        detail={details[key]?.()}
        checked={key === 'secondCell' && switchesGame ? variant.isSetting : settings.current[key]}
        onchange={(on) => set(key, on)}
      />
    {/each}
  </div>
{/snippet}

<h3>{t.sheet.settings.play()}</h3>
{@render flags(['autoplay', 'oneTap', 'secondCell', 'liveVerdict', 'anyDeal'])}
<h3>{t.sheet.settings.look()}</h3>
<Segments
  label={t.sheet.settings.theme()}
  options={t.sheet.settings.themes}
  value={settings.current.theme}
  onchange={(theme) => settings.update({ theme })}
/>
{@render flags([
  'fourColour',
  'tintNeeded',
  'leftHanded',
  'foundationsBelow',
  'sounds',
  ...('vibrate' in navigator ? (['haptics'] as const) : []),
])}
