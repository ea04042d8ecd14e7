<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/icons';
  import Page from './frame/Page.svelte';
  import Licences from './sections/Licences.svelte';

  const { version }: { version: string } = $props();

  const PROMISES: readonly { icon: IconName; title: string; text: string }[] = [
    {
      icon: 'cards',
      title: 'Free, with no sign-up',
      text: 'There is no account, no advertising and nothing to buy.',
    },
    {
      icon: 'castle',
      title: 'Nothing leaves your device',
      text: 'Your games, statistics and settings stay in this browser, unless you share or back them up yourself. There are no cookies and no analytics. The app asks its own site for its files and for updates, and contacts no other.',
    },
    {
      icon: 'install',
      title: 'It works offline',
      text: 'After one visit the whole app is on your device, the solver and these pages included. Install it, and it opens from the home screen.',
    },
    {
      icon: 'check',
      title: 'Verdicts are proved',
      text: 'The solver calls a game winnable only when it has found the win, and lost only when it has ruled out every line. Otherwise it says that it could not tell.',
    },
  ];
</script>

<Page
  title="About"
  description="Open Castle is Siegecraft and Stronghold solitaire, and their family. It is free, needs no sign-up, works offline, and sends nothing from your device."
  heading="About"
>
  {#snippet banner()}
    <div class="flow">
      <p class="lead">Siegecraft and Stronghold solitaire, and their family.</p>
      <p class="aside">Version {version}</p>
    </div>
  {/snippet}

  <section>
    <div class="pair promises">
      {#each PROMISES as { icon, title, text } (title)}
        <div class="flow">
          <h2><Icon name={icon} />{title}</h2>
          <p>{text}</p>
        </div>
      {/each}
    </div>
    <p class="panel">
      <b>Keep a backup.</b> Clearing this site’s data in your browser erases your games, and nobody else
      has a copy. The backup is under Statistics in the menu, and it also carries your games to a new
      phone.
    </p>
  </section>

  <Licences />
</Page>

<style>
  .promises {
    row-gap: var(--space-5);
  }

  h2 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-size: 1.3rem;
  }

  h2 :global(svg) {
    color: var(--accent);
  }

  .panel {
    max-width: none;
  }
</style>
