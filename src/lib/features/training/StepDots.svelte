<!-- A dot for each step of a stage or each puzzle of a set, which is filled once that is solved. -->
<script lang="ts">
  import * as t from '$catalogue';
  import { tallyOf, type Results } from './puzzles/rating';

  interface Props {
    solved: Results;
    /** Counted from 1. */
    current?: number;
    /** Given for a set, which has results only for the puzzles that have been tried. */
    setSize?: number;
  }

  const { solved, current = 0, setSize }: Props = $props();
</script>

<span role="img" aria-label={(setSize ? t.puzzle.set : t.training.tally)(tallyOf(solved))}>
  {#each { length: setSize ?? solved.length }, index}
    {const missed = $derived(setSize && solved[index] === false)}
    <i class={{ solved: solved[index], missed, current: index + 1 === current }}></i>
  {/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
    gap: 3px;
    align-items: center;
    margin-top: 3px;
  }

  i {
    width: 9px;
    height: 9px;
    border: 1px solid var(--text-soft);
    border-radius: 50%;
  }

  .solved {
    border-color: var(--accent);
    background: var(--accent);
  }

  /* A miss is a dash, so that it differs in shape as well as in colour. */
  .missed {
    height: 0;
    border-color: var(--danger);
    border-radius: 0;
  }

  .current {
    width: 14px;
    height: 14px;
    border: 2px solid var(--accent);
  }
</style>
