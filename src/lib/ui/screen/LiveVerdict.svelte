<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { coach } from '$lib/stores/coach.svelte';

  const LOOKS = {
    winnable: { icon: 'check', word: 'Winnable' },
    unwinnable: { icon: 'cross', word: 'Lost' },
    unknown: { icon: 'help', word: 'Can’t tell' },
  } as const;
</script>

{#if coach.live}
  <span role="status" data-verdict={coach.live}>
    <Icon name={LOOKS[coach.live].icon} />{LOOKS[coach.live].word}
  </span>
{/if}

<style>
  span {
    display: grid;
    justify-items: center;
    color: var(--text-soft);
    font-size: 12px;
    white-space: nowrap;
  }

  [data-verdict='unwinnable'] {
    color: var(--danger);
  }
</style>
