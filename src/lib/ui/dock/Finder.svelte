<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import SuitIcon from '$lib/art/SuitIcon.svelte';
  import {
    DECK,
    KING,
    SUITS,
    SUIT_LETTERS,
    SUIT_NAMES,
    cardName,
    formatRank,
    rankName,
    rankOf,
    suitOf,
  } from '$lib/engine/cards';
  import type { Card, Suit } from '$lib/engine/cards';
  import { positionOf } from '$lib/engine/game';
  import { isCell } from '$lib/engine/places';
  import { cardsAt, sourcesOf } from '$lib/engine/position';
  import { coach } from '$lib/stores/coach.svelte';
  import { messages } from '$lib/stores/messages.svelte';
  import { table } from '$lib/stores/table.svelte';
  import { tools } from './tools.svelte';

  const { children: close }: { children: Snippet } = $props();

  interface Group {
    key: string;
    name: string;
    suit?: Suit;
    cards: Card[];
  }

  const GROUPS: Group[] = [
    ...Array.from({ length: KING }, (_, index) => ({
      key: formatRank(index + 1),
      name: rankName(index + 1),
      cards: DECK.filter((card) => rankOf(card) === index + 1),
    })),
    ...SUITS.map((suit) => ({
      key: SUIT_LETTERS[suit],
      name: SUIT_NAMES[suit],
      suit,
      cards: DECK.filter((card) => suitOf(card) === suit),
    })),
  ];

  function whereabouts(cards: Card[]): string {
    const position = positionOf(table.game!);
    const found = cards.flatMap((card) =>
      sourcesOf(position).flatMap((place) => {
        const above = cardsAt(position, place).toReversed().indexOf(card);
        const where = isCell(place)
          ? 'in a cell'
          : `in pile ${place}, ${above > 0 ? `under ${above}` : 'on top'}`;
        return above < 0 ? [] : [`${cardName(card)} ${where}.`];
      }),
    );
    return found.join(' ') || 'They are all home.';
  }

  onMount(() => {
    coach.dismiss();
    messages.remark = 'Pick a rank or a suit to light up its cards.';
    return () => (messages.remark = null);
  });

  function toggle({ cards }: Group): void {
    tools.found = tools.found === cards ? [] : cards;
    if (tools.found.length > 0) messages.say(whereabouts(cards));
  }

  function onkeydown(event: KeyboardEvent): void {
    const group = GROUPS.find(({ key }) => key === event.key.toUpperCase());
    if (!group || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    toggle(group);
  }
</script>

{#snippet choice(group: Group)}
  {const on = $derived(tools.found === group.cards)}
  <button
    type="button"
    class={['button square', { primary: on }]}
    aria-label={group.name}
    aria-pressed={on}
    onclick={() => toggle(group)}
    {onkeydown}
  >
    {#if group.suit !== undefined}<SuitIcon suit={group.suit} />{:else}{group.key === 'T'
        ? 10
        : group.key}{/if}
  </button>
{/snippet}

{#each GROUPS.slice(0, KING) as group (group.key)}{@render choice(group)}{/each}
<div>
  {#each GROUPS.slice(KING) as group (group.key)}{@render choice(group)}{/each}
  {@render close()}
</div>

<style>
  div {
    display: flex;
    gap: inherit;
  }

  button {
    font-size: 20px;
  }
</style>
