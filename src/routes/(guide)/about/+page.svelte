<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { LICENCES } from '$lib/features/guide/licences/licences';
  import Page from '$lib/features/guide/Page.svelte';
  import Rich from '$lib/words/Rich.svelte';
  import { version } from '../../../../package.json';

  const PROMISES = [
    { id: 'free', icon: 'cards' },
    { id: 'privacy', icon: 'castle' },
    { id: 'offline', icon: 'install' },
    { id: 'proof', icon: 'check' },
  ] as const;
</script>

<Page title={t.about.title()} description={t.about.description()}>
  {#snippet banner()}
    <p class="lead">{t.about.lead()}</p>
    <p class="aside">{t.about.version({ version })}</p>
  {/snippet}

  <section class="pair">
    {#each PROMISES as { id, icon } (id)}
      <div class="flow">
        <h2><Icon name={icon} />{t.about.promise[id].title()}</h2>
        <p>{t.about.promise[id].text()}</p>
      </div>
    {/each}
    <p class="panel"><Rich text={t.about.backup()} /></p>
    <p class="panel"><Rich text={t.about.translations()} /></p>
  </section>

  <section>
    <h2>{t.about.licences.heading()}</h2>
    <p>{t.about.licences.intro()}</p>
    {#each LICENCES as { id, name, text, works } (id)}
      <div class="panel flow">
        <h3 lang="en">{name}</h3>
        <dl lang="en">
          {#each works as work (work.name)}
            <dt>{work.name}</dt>
            <dd class="aside">{work.notice}</dd>
          {/each}
        </dl>
        <details>
          <summary>{t.about.licences.text()}</summary>
          <div class="flow aside" lang="en">
            {#each text.split(/\n\s*\n/) as paragraph, index (index)}<p>{paragraph}</p>{/each}
          </div>
        </details>
      </div>
    {/each}
  </section>
</Page>

<style>
  .flow h2 {
    color: var(--accent);
    font-size: 1.3rem;
  }

  .panel {
    overflow-wrap: anywhere;
  }

  dd {
    margin-bottom: var(--space-2);
  }
</style>
