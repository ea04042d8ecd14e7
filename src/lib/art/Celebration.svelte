<!--
  The win: four towers rise at dusk and hoist the suits' banners, the gate opens, and the court
  comes out to watch the fireworks. Every animation runs towards the picture as it is drawn here.
-->
<script lang="ts">
  import type { Suit } from '../engine/cards';
  import { SUIT_COLOURS } from './suits';

  const { still }: { still: boolean } = $props();

  const TOWERS: { suit: Suit; x: number; y: number }[] = [
    { suit: 0, x: 72, y: 92 },
    { suit: 1, x: 114, y: 70 },
    { suit: 2, x: 206, y: 70 },
    { suit: 3, x: 248, y: 92 },
  ];

  /** Each is a burst of one suit, which stays in the sky once it has opened. `delay` is in seconds. */
  const FIREWORKS = [
    { suit: 2, x: 162, y: 33, size: 1, colour: '#ff9d8f', delay: 2.3 },
    { suit: 3, x: 38, y: 42, size: 1, colour: '#fcfaf4', delay: 1.4 },
    { suit: 0, x: 84, y: 24, size: 0.65, colour: '#9fe8c6', delay: 2 },
    { suit: 1, x: 286, y: 42, size: 0.95, colour: '#ffd166', delay: 1.8 },
  ];
  const SPARK_ANGLES = [0, 45, 90, 135, 180, 225, 270, 315];
</script>

<svg viewBox="0 0 320 176" class={{ moving: !still }} aria-hidden="true">
  <linearGradient id="dusk" x2="0" y2="1">
    <stop stop-color="#0d2b3a" />
    <stop offset=".42" stop-color="#1f5f60" />
    <stop offset=".66" stop-color="#8fa070" />
    <stop offset=".84" stop-color="#f6c566" />
  </linearGradient>
  <path d="M0 0h320v176H0z" fill="url(#dusk)" />
  <path
    stroke="#fcfaf499"
    stroke-linecap="round"
    stroke-width="1.4"
    d="M12 14h0m48-6h0m44 14h0m18-10h0m76 0h0m36 16h0m14-19h0m60 68h0M9 82h0m129-22h0m46-2h0"
  />

  {#each FIREWORKS as { suit, x, y, size, colour, delay } (suit)}
    <g transform="translate({x} {y}) scale({size})" fill={colour} style:--delay="{delay}s">
      <path class="rocket" d="M-1 0h2L0 18z" opacity="0" />
      <g class="burst">
        <use href="#suit-{suit}" x="-5" y="-5" width="10" height="10" />
        {#each SPARK_ANGLES as angle (angle)}
          <g transform="rotate({angle})">
            <path d="m0-7 .8-8h-1.6z" opacity=".7" />
            <use href="#suit-{suit}" x="-3" y="-24" width="6" height="6" />
            <circle cx="6.5" cy="-15.7" r=".9" fill="#ffd166" />
          </g>
        {/each}
      </g>
    </g>
  {/each}

  <path d="M0 132q26-18 62-2t190 2q40-22 68-8v52H0z" fill="#3f7a5e" />
  <path d="M72 118h19v4h4v-4h130v4h4v-4h19v44H72z" fill="#b3a888" />

  <g class="court" fill="currentColor" style:color="var(--hearts)">
    <use href="#court-12" x="127" y="69" width="35" height="38" />
    <use href="#court-13" x="158" y="69" width="35" height="38" />
  </g>

  <path d="M144 116h32v46h-32z" fill="#ffdf8e" />
  {#each [1, -1] as side (side)}
    <g transform="translate({160 - side * 14} 118) scale({side} 1)">
      <path class="door" d="M0 0h14v44H0z" fill="#8a5416" />
    </g>
  {/each}
  <path
    d="M126 102h9v4h6v-4h8.7v4h6v-4h8.6v4h6v-4h8.7v4h6v-4h9v60h-20v-26q0-13-14-18-14 5-14 18v26h-20z"
    fill="#d3c6a4"
  />
  <path
    d="M145 162v-26q0-14 15-19 15 5 15 19v26"
    fill="none"
    stroke="var(--card)"
    stroke-width="3"
  />

  {#each TOWERS as { suit, x, y } (suit)}
    <g transform="translate({x} {y})" style:color="var(--{SUIT_COLOURS[suit]})" style:--turn={suit}>
      <g class="tower">
        <path d="M-.6-34H.6v14H-.6z" fill="var(--card)" />
        <path class="pennant" d="M.6-34q5 0 8 2t8 1q-4 4-8 3t-8 1z" fill="var(--gold)" />
        <path d="M0-25Q5-9 14 5h-28Q-5-9 0-25z" fill="#d9553f" />
        <path d="M0-25Q5-9 14 5H4z" fill="#b23f30" />
        <path d="M-17 0h7v4h6.5V0h7v4H10V0h7v10l-3 4v80h-28V14l-3-4z" fill="var(--card)" />
        <path
          d="M-17 10h34l-3 4v80h-4V14h-24zM-2 66v-6a2 2 0 0 1 4 0v6zm-12-5h6v2h-6zm18 11h6v2H4z"
          fill="#e6dcc3"
        />
        <g transform="translate(0 18)">
          <g class="banner">
            <path d="M-9 0H9v32l-9-5-9 5z" fill="currentColor" />
            <use href="#suit-{suit}" x="-6.5" y="6" width="13" height="13" fill="var(--card)" />
          </g>
          <path d="M-11-1h22v2h-22z" fill="var(--gold)" />
        </g>
      </g>
    </g>
  {/each}

  <path d="M0 162q160-12 320 0v18H0z" fill="#1f5a49" />
  <path d="m8 164 9-30 9 30zm14 0 11-40 11 40zm256 0 9-32 9 32zm14 0 11-42 11 42z" fill="#1f5a49" />
  <path class="light" d="M151.5 155.8h17L196 180h-72z" fill="#f0b73a" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }

  .door {
    transform: scaleX(0.4);
  }

  .moving .tower {
    --from: translateY(128px);
    animation: arrive 0.8s calc(var(--turn) * 0.14s) var(--ease) backwards;
  }

  .moving .banner {
    --from: scaleY(0);
    animation: arrive 0.5s calc(0.7s + var(--turn) * 0.14s) var(--ease) backwards;
  }

  .moving .pennant {
    --from: skewY(12deg) scaleX(0.85);
    animation: arrive 0.4s calc(0.5s + var(--turn) * 0.14s) 6 alternate-reverse ease-in-out;
  }

  .moving .door {
    --from: none;
    animation: arrive 0.8s 1.3s ease-in-out backwards;
  }

  .moving .light {
    --from: scaleX(0);
    animation: arrive 0.8s 1.3s ease-in-out backwards;
    transform-origin: 160px 0;
  }

  .moving .court {
    --from: translateY(40px);
    animation: arrive 0.6s 1.8s var(--ease) backwards;
  }

  .moving .burst {
    --from: scale(0) rotate(-25deg);
    animation: arrive 1s var(--delay) var(--ease) backwards;
  }

  .moving .rocket {
    animation: climb 0.5s calc(var(--delay) - 0.5s) ease-out;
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
</style>
