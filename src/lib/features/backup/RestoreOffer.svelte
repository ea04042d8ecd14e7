<!-- What a backup will bring, and afterwards what it has brought. -->
<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { FIRST_VARIANT, variantByKey } from '$lib/engine/games';
  import type { Save } from '$lib/storage/save';
  import type { Offer } from './jobs';
  import { formatDay } from '$lib/words/dates';
  import { fullName } from '$lib/words/names';
  import Button from '$lib/ui/controls/Button.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import Seal from '$lib/features/records/Seal.svelte';

  interface Props {
    offer: Offer;
    done: boolean;
    restore: (withSettings: boolean) => void;
    cancel: () => void;
  }

  const { offer, done, restore, cancel }: Props = $props();
  const { sheets } = getUi();
  const { madeAt, won, unfinished, known, hidden, toTable, displaced, training, skipped } =
    $derived(offer);

  let withSettings: boolean = $state(true);

  const nameOf = ({ variant, deal }: Save): string =>
    fullName(variantByKey(variant) ?? FIRST_VARIANT, deal);
</script>

<p class="lead" tabindex="-1" {@attach (lead) => lead.focus()}>
  {t.backup.lead({ done, day: formatDay(new Date(madeAt)) })}
</p>
<ul class="panel" aria-label={t.backup.list({ done })}>
  {#if won > 0}<li><Seal mark="won" size={24} /><b>{t.backup.wins({ count: won })}</b></li>{/if}
  {#if unfinished > 0}
    <li><Seal mark="open" size={24} /><b>{t.backup.unfinished({ count: unfinished })}</b></li>
  {/if}
  {#each toTable as save (save.id)}
    <li>
      <Icon name="cards" /><span><b>{nameOf(save)}</b> <small>{t.backup.onTable()}</small></span>
    </li>
  {/each}
  {#each displaced as save (save.id)}
    <li>
      <Seal mark="open" size={24} />
      <span><b>{nameOf(save)}</b> <small>{t.backup.displaced()}</small></span>
    </li>
  {/each}
  {#if training}<li><Icon name="puzzle" /><b>{t.backup.training()}</b></li>{/if}
  {#if hidden > 0}<li><Icon name="restart" /><b>{t.backup.hidden({ count: hidden })}</b></li>{/if}
  {#if skipped > 0}<li><Icon name="close" />{t.backup.skipped({ count: skipped })}</li>{/if}
  {#if won + unfinished + toTable.length + hidden + skipped === 0 && !training}
    <li><Icon name="check" /><b>{t.backup.nothingNew()}</b></li>
  {:else if known > 0}
    <li><Icon name="check" />{t.backup.known({ count: known })}</li>
  {/if}
</ul>
{#if done}
  <Button primary label={t.backup.done()} onclick={() => sheets.close()} />
{:else}
  <Switch
    label={t.backup.useSettings()}
    detail={offer.settings.liveVerdict ? t.backup.liveVerdict() : undefined}
    checked={withSettings}
    onchange={(on) => (withSettings = on)}
  />
  <div class="buttons">
    <Button label={t.backup.cancel()} onclick={cancel} />
    <Button primary label={t.backup.confirm()} onclick={() => restore(withSettings)} />
  </div>
{/if}

<style>
  .lead {
    font-size: 1.1rem;
    font-weight: 700;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: 32px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
