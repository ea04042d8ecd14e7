<!-- The list of stages, and the way to the puzzles. It takes the board's place on the game screen. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { learnPath } from './ways-in';
  import StepDots from '$lib/features/training/StepDots.svelte';
  import { getUi } from '$lib/ui/ui.svelte';
  import type { Course } from './course.svelte';
  import { STAGES } from './stages';
  import '$lib/features/guide/page.css';

  const { course, onpuzzle }: { course: Course; onpuzzle: () => void } = $props();
  const { sheets } = getUi();

  const { next, progress } = $derived(course);
</script>

<main class="page">
  <header class="banner">
    <div class="column flow">
      <a class="back" href={resolve('/')}><Icon name="back" />{t.screen.error.back()}</a>
      <h1>{t.sheet.menu.learn()}</h1>
      <p class="lead">{next ? t.course.lead() : t.course.finished()}</p>
      <div class="actions">
        {#if next}
          <a class="button primary" href={resolve(learnPath(next))}>
            {progress.current.solved.length > 0
              ? t.course.goOn({ stage: next.stage })
              : t.course.start()}
          </a>
        {/if}
        <button type="button" class={['button', next ? 'outlined' : 'primary']} onclick={onpuzzle}>
          {t.sheet.menu.nextPuzzle()}
        </button>
        <button
          type="button"
          class="button outlined"
          aria-haspopup="dialog"
          onclick={() => sheets.open('training')}
        >
          {t.sheet.title.training()}
        </button>
      </div>
    </div>
  </header>
  <ol class="column">
    {#each STAGES as { title }, index (title)}
      {const stage = $derived(index + 1)}
      {const solved = $derived(course.solvedIn(stage))}
      {const done = $derived(solved.filter(Boolean).length)}
      <li>
        <a
          href={resolve(learnPath(course.entryOf(stage)))}
          aria-current={stage === next?.stage ? 'step' : undefined}
          data-stage={stage}
          data-steps={solved.length}
          data-done={done}
        >
          <span class={['number', { done: done === solved.length }]} aria-hidden="true">
            {#if done === solved.length}<Icon name="check" />{:else}{stage}{/if}
          </span>
          <span class="title">{t.course.title[title]()}</span>
          <StepDots {solved} />
        </a>
      </li>
    {/each}
  </ol>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }

  header {
    padding-top: calc(env(safe-area-inset-top) + var(--space-1));
  }

  h1 {
    font-size: 2.1rem;
    line-height: 1;
  }

  button {
    flex: 1 1 7rem;
  }

  a.button {
    flex: 2 1 20rem;
    min-height: 52px;
    font-size: 1.2rem;
  }

  /* One column on a phone, and two where there is room. */
  ol {
    padding-block: var(--space-3) calc(var(--space-4) + env(safe-area-inset-bottom));
    columns: 20rem 2;
    column-gap: 2.5rem;
    list-style: none;
  }

  li a {
    break-inside: avoid;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: max(50px, 6vh);
    margin: 0 calc(var(--space-2) * -1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: var(--text);
    text-decoration: none;
  }

  li a:is([aria-current], :active) {
    background: var(--surface-raised);
  }

  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1em;
    height: 2.1em;
    border: 2px solid var(--line);
    border-radius: 50%;
    font-weight: 700;
  }

  [aria-current] .number {
    border-color: var(--accent);
  }

  .number.done {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .title {
    flex: 1;
    font-size: 1.12rem;
    line-height: 1.1;
  }
</style>
