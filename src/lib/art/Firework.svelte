<!-- A burst of one suit for the win's sky, which stays there once it has opened. -->
<script lang="ts">
  import type { Suit } from '../engine/cards';

  interface Props {
    suit: Suit;
    x: number;
    y: number;
    size: number;
    colour: string;
    /** Seconds until it bursts. */
    delay: number;
    still: boolean;
  }

  const { suit, x, y, size, colour, delay, still }: Props = $props();

  const ANGLES = [0, 45, 90, 135, 180, 225, 270, 315];
</script>

<g
  transform="translate({x} {y}) scale({size})"
  fill={colour}
  class={{ moving: !still }}
  style:--delay="{delay}s"
>
  <path class="rocket" d="M-1 0h2L0 18z" />
  <g class="burst">
    <use href="#suit-{suit}" x="-5" y="-5" width="10" height="10" />
    {#each ANGLES as angle (angle)}
      <g transform="rotate({angle})">
        <path d="m0-7 .8-8h-1.6z" opacity=".7" />
        <use href="#suit-{suit}" x="-3" y="-24" width="6" height="6" />
        <circle cx="6.5" cy="-15.7" r=".9" fill="#ffd166" />
      </g>
    {/each}
  </g>
</g>

<style>
  .rocket {
    opacity: 0;
  }

  .moving .rocket {
    animation: climb 0.5s calc(var(--delay) - 0.5s) ease-out;
  }

  .moving .burst {
    animation: burst 1s var(--delay) var(--ease) backwards;
  }

  @keyframes climb {
    from {
      opacity: 1;
      transform: translateY(110px);
    }
    to {
      opacity: 0.6;
    }
  }

  @keyframes burst {
    from {
      transform: scale(0) rotate(-25deg);
    }
  }
</style>
