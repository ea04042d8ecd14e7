<script lang="ts">
  import * as t from '$catalogue';
  import Drawing from '$lib/art/Drawing.svelte';
  import Icon from '$lib/art/Icon.svelte';
  import { parseCard, type Card } from '$lib/engine/cards';
  import { formatList } from '$lib/words/format';
  import { cardName } from '$lib/words/names';
  import type { Example } from '../rules';
  import Stack from './Stack.svelte';

  const { example }: { example: Example } = $props();

  const { id, to, on, legal } = $derived(example);
  const cards: Card[] = $derived(example.cards.map((name) => parseCard(name)!));
  const hosts: Card[] = $derived(on ? [parseCard(on)!] : []);
  const names: string = $derived(formatList(cards.map(cardName)));
  const label: string = $derived(
    on
      ? t.guide.move.toCard({ legal, to, cards: names, host: cardName(hosts[0]) })
      : t.guide.move.toEmpty({ legal, to, cards: names }),
  );
</script>

<figure class={{ legal }}>
  <div class="move" role="img" aria-label={label}>
    <Stack {cards} />
    <Drawing path="M3 12h17m-6-6 6 6-6 6" />
    <Stack cards={hosts} />
    <small>{t.guide.place[to]()}</small>
  </div>
  <figcaption><Icon name={legal ? 'check' : 'close'} />{t.rules.example[id]()}</figcaption>
</figure>

<style>
  figure {
    --card-w: 44px;
    --card-h: 62px;
    --strip: 25px;
    --verdict: var(--danger);

    display: grid;
    flex: 1 1 8rem;
    grid-template-rows: 1fr auto;
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    background: var(--table);
  }

  .legal {
    --verdict: var(--target);
  }

  figure :global(:is(.move, figcaption) > svg) {
    color: var(--verdict);
  }

  .move {
    display: grid;
    grid-template-columns: var(--card-w) auto var(--card-w);
    gap: 0 var(--space-1);
    place-items: end center;
    align-self: end;
  }

  .move > :global(svg) {
    height: var(--card-h);
  }

  small {
    grid-column: 1 / -1;
    justify-self: end;
    min-width: var(--card-w);
    color: var(--text-soft);
    font-size: 0.72rem;
    text-align: center;
  }

  figcaption {
    display: flex;
    align-items: center;
    font-size: 0.9rem;
    line-height: 1.1;
  }
</style>
