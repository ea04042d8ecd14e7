<!--
  A whole card, filling its parent. The parent sets three lengths: --card-w, --card-h, and --strip,
  which is how much of this card the next one leaves in sight.
-->
<script lang="ts">
  import { rankName, rankOf, SUIT_NAMES, suitOf, type Card } from '../engine/cards';

  interface Props {
    card: Card;
    /** Where the next card of the pile lies. */
    fan?: 'down' | 'right';
    /** Another card lies on this one, so it shows only its rank and suit. */
    covered?: boolean;
    /** A foundation needs this card next. */
    tinted?: boolean;
  }

  const { card, fan = 'down', covered = false, tinted = false }: Props = $props();

  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
</script>

<div class={['face', SUIT_NAMES[suit], fan, { tinted }]} aria-hidden="true">
  <b class={{ ten: rank === 10 }}>{rank === 10 ? rank : rankName(rank)[0]}</b>
  <svg class="suit"><use href="#suit-{suit}" /></svg>
  {#if !covered}
    <svg class="picture"><use href="#suit-{suit}" /></svg>
  {/if}
</div>

<style>
  .face {
    --w: var(--card-w);

    position: relative;
    width: 100%;
    height: 100%;
    border-radius: calc(var(--w) * 0.11);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--card-edge);
    fill: currentColor;
  }

  .clubs {
    color: var(--clubs);
  }
  .diamonds {
    color: var(--diamonds);
  }
  .hearts {
    color: var(--hearts);
  }
  .spades {
    color: var(--spades);
  }

  .tinted {
    background: var(--card-needed);
  }

  b,
  svg {
    position: absolute;
  }

  /* The box runs from the top of a capital to the tip of the Q's tail. */
  b {
    height: 0.82em;
    font-weight: 700;
    line-height: 0.6;
    transform-origin: 0 0;
  }

  .down {
    --top: clamp(1px, (var(--strip) - var(--w) * 0.46) / 2, var(--w) * 0.09);

    font-size: min(var(--w) * 0.56, (var(--strip) - 2px) / 0.82);
  }

  .down b {
    top: var(--top);
    left: calc(var(--w) * 0.08);
  }

  .down .ten {
    letter-spacing: -0.04em;
    transform: scaleX(0.9);
  }

  .suit {
    width: 0.7em;
    height: 0.7em;
  }

  .down .suit {
    top: var(--top);
    right: calc(var(--w) * 0.05);
  }

  .right {
    font-size: min(var(--w) * 0.5, (var(--strip) - 2px) / 0.6);
  }

  .right b {
    top: calc(var(--w) * 0.1);
    left: 1px;
  }

  .right .ten {
    transform: scaleX(0.7);
  }

  .right .suit {
    top: calc(var(--w) * 0.1 + 0.9em);
    left: 1px;
    width: 0.6em;
  }

  .picture {
    bottom: 8%;
    left: 22%;
    width: 56%;
    height: calc(var(--card-h) * 0.9 - var(--w) * 0.6);
  }
</style>
