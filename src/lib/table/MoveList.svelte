<!-- The steps of a game as a list, for a dock that has the height for one. -->
<script lang="ts">
  import * as t from '$catalogue';
  import type { Moment } from '$lib/coach/report';
  import { moveCount } from '$lib/engine/game';
  import { stepAt, type Mode } from './mode';
  import CardText from '$lib/words/CardText.svelte';
  import { cardSign } from '$lib/words/names';
  import { describeAction } from '$lib/words/moves';

  interface Props {
    mode: Mode;
    /** What a review has found of the step at a cursor. */
    tagOf: (cursor: number) => Moment['kind'] | undefined;
  }

  const { mode, tagOf }: Props = $props();

  /** A very long game is listed this many steps at a time, around the cursor. */
  const PAGE = 150;

  const { game } = $derived(mode);
  const first: number = $derived(Math.max(0, Math.floor(game.cursor / PAGE) - 1) * PAGE);
  const shown: number[] = $derived(
    game.steps.slice(first, first + 3 * PAGE).map((_, at) => first + at),
  );
</script>

<ol aria-label={t.dock.moves()}>
  {#each shown as index (index)}
    {const before = $derived(game.positions[index])}
    {const isCurrent = $derived(index + 1 === game.cursor)}
    {const tag = $derived(tagOf(index))}
    <li>
      <button
        type="button"
        tabindex={index === Math.max(0, game.cursor - 1) ? 0 : -1}
        aria-current={isCurrent ? 'step' : undefined}
        onclick={() => mode.actions.seek(index + 1)}
        {@attach (button) => void (isCurrent && button.scrollIntoView({ block: 'nearest' }))}
      >
        <small>{moveCount(game, index) + 1}</small>
        <span>
          <CardText text={describeAction(before, stepAt(game, index), cardSign)} />
          {#if tag}<b class={tag}>{t.dock.tag[tag]()}</b>{/if}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 1 1 0;
    min-height: 0;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    list-style: none;
    touch-action: pan-y;
    overscroll-behavior: contain;
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    font-size: 0.88rem;
    text-align: left;
    touch-action: pan-y;
  }

  [aria-current] {
    background: var(--surface-raised);
  }

  small {
    min-width: 1.8em;
    color: var(--text-soft);
    text-align: right;
  }

  b {
    color: var(--accent);
  }

  .losing {
    color: var(--danger);
  }
</style>
