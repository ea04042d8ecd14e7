<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import type { Notice } from './notices';

  const { notice }: { notice: Notice | null } = $props();

  const actions: NonNullable<Notice['buttons']> = $derived(
    notice?.buttons?.filter(([, run]) => run) ?? [],
  );
  const size: number = $derived(
    (notice?.text.length ?? 0) + actions.reduce((sum, [name]) => sum + 14 + name.length / 2, 0),
  );
</script>

<div class="place">
  <div class={{ bar: notice, alert: notice?.alert, long: size > 72, crowded: actions.length > 2 }}>
    <div class="text">
      <span role="status" data-verdict={notice?.verdict}>{notice?.alert ? '' : notice?.text}</span>
      {#if notice?.alert}<span role="alert">{notice.text}</span>{/if}
      {#if notice?.detail}<span class="detail">{notice.detail}</span>{/if}
    </div>
    {#each actions as [name, run] (name)}
      <button type="button" class="action" onclick={run}>{name}</button>
    {/each}
    {#if notice?.dismiss}
      <button
        type="button"
        class="dismiss"
        aria-label={t.notice.dismiss()}
        onclick={notice.dismiss}
      >
        <Icon name="close" />
      </button>
    {/if}
  </div>
</div>

<style>
  .place {
    position: relative;
    grid-area: notice;
    height: var(--touch);
  }

  /* A long text grows over the title. Only the buttons take a tap, and they stay off the board. */
  .bar {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: end;
    max-width: 640px;
    margin: 0 auto;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line);
    font-size: 16px;
  }

  :global(.wide) .bar {
    inset: 0 0 auto;
    align-items: start;
  }

  /* Between the title and the score a phone on its side has too little room, so it covers them. */
  @media (max-width: 780px) {
    :global(.wide) .place {
      position: static;
    }

    :global(.wide) .bar {
      inset-inline: var(--space-1);
      max-width: none;
    }
  }

  .alert {
    box-shadow: 0 0 0 2px var(--danger);
  }

  .long {
    font-size: 14px;
    line-height: 1;
  }

  .text {
    flex: 1;
    align-self: center;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .bar .text {
    display: flex;
    gap: 0 var(--space-2);
    align-items: center;
    min-height: var(--touch);
    padding: 1px var(--space-1) 1px var(--space-3);
  }

  .text span:empty {
    position: absolute;
  }

  .detail {
    color: var(--text-soft);
    font-variant-numeric: tabular-nums;
  }

  button {
    display: grid;
    flex: none;
    place-items: center;
    min-width: var(--touch);
    height: var(--touch);
    border-radius: var(--radius);
    pointer-events: auto;
  }

  .action {
    max-width: 9.5em;
    padding: 0 var(--space-2);
    color: var(--accent);
    font-size: 15px;
    font-weight: 700;
    line-height: 1;
  }

  .action:last-child {
    margin-right: var(--space-1);
  }

  .crowded .action {
    width: min-content;
  }

  .dismiss {
    color: var(--text-soft);
  }
</style>
