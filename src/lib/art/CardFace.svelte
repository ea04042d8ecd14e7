<!--
  A whole card, filling its positioned parent. The parent sets three lengths: --card-w, --card-h,
  and --strip, which is how much of this card the next one leaves in sight.
-->
<script lang="ts">
  import { ACE, formatRank, rankOf, suitOf, type Card } from '../engine/cards';
  import { SUIT_COLOURS, SUIT_PATHS } from './suits';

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
  // A card that lies open has room for the same face however its pile is fanned.
  const side = $derived(covered ? fan : 'down');
</script>

<div
  class={['face', side, { tinted }]}
  style:color="var(--{SUIT_COLOURS[suit]})"
  aria-hidden="true"
>
  <b class={{ ten: rank === 10 }}>{rank === 10 ? rank : formatRank(rank)}</b>
  <svg class="suit" viewBox="0 0 20 20"><path d={SUIT_PATHS[suit]} /></svg>
  {#if !covered}
    <svg class="picture">
      {#if rank > 10}
        <use href="#court-{rank}" />
      {:else if rank === ACE}
        <use href="#ace-{suit}" />
      {:else}
        <use href="#suit-{suit}" x="19%" y="4%" width="62%" height="68%" />
      {/if}
      <use href="#wall" class="wall" />
    </svg>
  {/if}
</div>

<style>
  .face {
    --w: var(--card-w);
    /* Past a phone's sizes the index grows more slowly, and the picture gets the room. */
    --index: min(var(--w) * 0.56, var(--w) * 0.26 + 16px);

    display: flow-root;
    width: 100%;
    height: 100%;
    border-radius: calc(var(--w) * 0.11);
    background: var(--card);
    box-shadow: 0 0 0 1px var(--card-edge);
    fill: currentColor;
  }

  /* The index is not positioned or clipped: each such box slows every hit test and frame. */
  b,
  svg {
    display: block;
    overflow: visible;
    /* The rank's line of text is taller than its box, and would take taps beyond the card. */
    pointer-events: none;
  }

  /* The box runs from the top of a capital to the tip of the Q's tail. */
  b {
    height: 0.82em;
    font-weight: 700;
    line-height: 0.6;
    transform-origin: 0 0;
  }

  .down {
    --top: clamp(1.5px, (var(--strip) - 0.82em) / 2, var(--w) * 0.1);

    font-size: min(var(--index), (var(--strip) - 2.2px) / 0.82);
  }

  .down b {
    float: left;
    margin: var(--top) -100% 0 calc(var(--w) * 0.07);
  }

  .down .ten {
    letter-spacing: -0.03em;
    transform: scaleX(0.88);
  }

  .down .suit {
    float: right;
    margin: var(--top) calc(var(--w) * 0.06) 0 0;
    width: min(0.76em, var(--w) * 0.38);
    height: 0.72em;
  }

  .right {
    /* Rank and suit are centred in a column this wide. */
    --column: min(var(--strip) - 1px, var(--index) * 0.86);

    font-size: min(var(--index), var(--column) * 1.5);
  }

  .right b {
    width: var(--column);
    margin-top: calc(var(--w) * 0.1);
    text-align: center;
  }

  .right .ten {
    width: calc(var(--column) / 0.76);
    letter-spacing: -0.03em;
    transform: scaleX(0.76);
  }

  .right .suit {
    width: 0.62em;
    height: 0.62em;
    margin: 0.1em 0 0 calc(var(--column) / 2 - 0.31em);
  }

  .picture {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: calc(var(--card-h) - var(--w) * 0.1 - 0.82em);
  }

  .wall {
    fill: var(--card-wall);
  }

  .tinted {
    background: var(--card-needed);
  }

  .tinted .wall {
    fill: var(--card-needed-wall);
  }

  /* A notch in the edge, so that the tint is not told by colour alone. */
  .tinted::before {
    position: absolute;
    background: var(--card-notch);
    content: '';
  }

  .tinted.down::before {
    top: 0;
    left: 42%;
    width: 22%;
    height: calc(var(--w) * 0.15);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }

  .tinted.right::before {
    top: 72%;
    left: 0;
    width: calc(var(--w) * 0.15);
    height: calc(var(--w) * 0.22);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
</style>
