<script lang="ts">
  import type { Variant } from '$lib/engine/games';
  import { coach } from '$lib/stores/coach.svelte';
  import { openGame, preferredVariant } from '$lib/stores/dealer';
  import { settings, type Settings } from '$lib/stores/settings.svelte';
  import { table } from '$lib/stores/table.svelte';
  import Segments from '../controls/Segments.svelte';
  import Switch from '../controls/Switch.svelte';

  type Flag = {
    [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never;
  }[keyof Settings];

  const variant: Variant = $derived(table.variant!);
  const hasCellSetting: boolean = $derived(variant.cellChoices.length > 1);

  function setSecondCell(secondCell: boolean): void {
    settings.update({ secondCell });
    if (hasCellSetting) void openGame(preferredVariant(variant.id));
  }

  function setLiveVerdict(liveVerdict: boolean): void {
    settings.update({ liveVerdict });
    coach.watch();
  }
</script>

{#snippet flag(key: Flag, label: string, detail?: string)}
  <Switch
    {label}
    {detail}
    checked={settings.current[key]}
    onchange={(on) => settings.update({ [key]: on })}
  />
{/snippet}

<h3>Play</h3>
<div class="rows">
  {@render flag('autoplay', 'Autoplay', 'Safe cards go home by themselves')}
  {@render flag('oneTap', 'One-tap moves', 'A tapped card finds its own place')}
  <Switch
    label="Second cell in Stronghold"
    detail="With its own game and statistics"
    checked={hasCellSetting ? variant.isSetting : settings.current.secondCell}
    onchange={setSecondCell}
  />
  <Switch
    label="Live verdict"
    detail="Shows if you can still win; counts as help"
    checked={settings.current.liveVerdict}
    onchange={setLiveVerdict}
  />
  {@render flag('anyDeal', 'Any deal', 'Also deals that cannot be won')}
</div>
<h3>Look and feel</h3>
<Segments
  label="Theme"
  options={{ system: 'System', light: 'Light', dark: 'Dark' }}
  value={settings.current.theme}
  onchange={(theme) => settings.update({ theme })}
/>
<div class="rows">
  {@render flag('fourColour', 'Four-colour deck')}
  {@render flag('tintNeeded', 'Tint the cards needed next')}
  {@render flag('leftHanded', 'Left-handed')}
  {@render flag('foundationsBelow', 'Cell and foundations below the piles')}
  {@render flag('sounds', 'Sounds')}
  {#if 'vibrate' in navigator}{@render flag('haptics', 'Haptics')}{/if}
</div>
