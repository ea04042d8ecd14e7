<!-- The choice of where the next card goes. A bar shows how full each pile is. -->
<script lang="ts">
  import * as t from '$catalogue';
  import { PLACES, dealtLengths, roomAt, shownAt, type Draft, type Place } from './draft';
  import { SUITS } from '$lib/engine/cards';

  const { draft, onchange }: { draft: Draft; onchange: (place: Place) => void } = $props();
  const name = $props.id();

  const { variant } = $derived(draft);
  const full: number[] = $derived([...dealtLengths(variant), variant.cells, SUITS.length]);
</script>

<div role="radiogroup" aria-label={t.editor.places()}>
  {#each PLACES as place, index (place)}
    {const count = $derived(shownAt(draft, place).filter((card) => card !== null).length)}
    {#if roomAt(variant, place) > 0}
      <label class="choice {place}" style:--filled="{(100 * count) / full[index]}%">
        <input
          type="radio"
          {name}
          aria-label={t.editor.place({ place, count })}
          checked={place === draft.place}
          onchange={() => onchange(place)}
        />
        <b aria-hidden="true">{t.editor.tab({ place })}</b>
      </label>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  b {
    --bar: linear-gradient(90deg, currentColor var(--filled), transparent 0);

    display: grid;
    place-items: center;
    margin: 2px;
    padding: 0 2px;
    border-radius: 8px;
    background: var(--bar) 50% 90% / 70% 3px no-repeat var(--surface-raised);
    font-size: min(1rem, 20px);
  }

  input:checked + b {
    background-color: var(--accent);
    color: var(--on-accent);
  }

  input:focus-visible {
    outline: 3px solid var(--text);
  }

  @media not all and (min-width: 560px) and (max-height: 599px) {
    div {
      grid-template-columns: repeat(5, 1fr);
      grid-auto-flow: row;
    }

    .cells {
      grid-area: 1 / 5;
    }

    .home {
      grid-area: 2 / 5;
    }

    label:nth-child(5) {
      grid-column: 1;
    }
  }
</style>
