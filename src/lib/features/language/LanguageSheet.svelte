<script lang="ts">
  import * as t from '$catalogue';
  import { formatRank } from '$lib/engine/cards';
  import { series } from '$lib/words/sentences';
  import { LANGUAGES, TAGS, languageFor } from '$lib/words/languages';
  import Row from '$lib/ui/controls/Row.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import type { SettingsStore } from '$lib/features/settings/settings.svelte';
  import type { LanguageState } from './language.svelte';

  const { language, settings }: { language: LanguageState; settings: SettingsStore } = $props();

  const RANKS = [11, 12, 13, 1];
  const letters: string[] = RANKS.map((rank) => t.card.letter({ rank }));
  const chosen: string | undefined = $derived(languageFor(settings.current.language ?? ''));
</script>

{#if language.fault}
  <p role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
    {language.fault}
  </p>
{/if}
{#if letters.some((letter, index) => letter !== formatRank(RANKS[index]))}
  <div class="rows">
    <Switch
      label={t.language.letters()}
      detail={series(letters)}
      checked={settings.current.courtLetters}
      onchange={(courtLetters) => settings.update({ courtLetters })}
    />
  </div>
{/if}
<div class="rows">
  <Row label={t.language.browser()} current={!chosen} leads={() => language.choose(null)} />
  {#each TAGS as tag (tag)}
    <Row
      label={LANGUAGES[tag]}
      lang={tag}
      current={tag === chosen}
      leads={() => language.choose(tag)}
    />
  {/each}
</div>
{#if language.current !== 'en'}<p class="note">{t.language.note()}</p>{/if}
