<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Variant } from '../../engine/games';
  import type { Position } from '../../engine/position';
  import BoardDiagram from '../diagrams/BoardDiagram.svelte';
  import Disclosure from '../frame/Disclosure.svelte';
  import { positionIn } from '../lesson';
  import { boardPath } from '../paths';
  import { LESSONS } from '../prose/strategy';
  import Outcome from './Outcome.svelte';

  interface Props {
    variant: Variant;
    ontry: (task: string, start: Position) => void;
  }

  const { variant, ontry }: Props = $props();
</script>

<section id="strategy">
  <h2>Strategy</h2>
  <p>
    These are rules of thumb, each with a position that turns on it. The solver has proved every
    answer. Trying one sets your own game aside, and you can resume it from the menu.
  </p>
  {#each LESSONS[variant.id] as lesson, index (lesson.board)}
    {const start = $derived(positionIn(variant, lesson))}
    <article class="pair">
      <div class="flow">
        <h3><span aria-hidden="true">{index + 1}</span>{lesson.title}</h3>
        <p>{lesson.advice}</p>
      </div>
      <div class="position"><BoardDiagram position={start} /></div>
      <div>
        <div class="task">
          <p>{lesson.task}</p>
          <a
            class="button primary"
            href={resolve(boardPath(variant, start))}
            aria-label="Try it: {lesson.title}"
            onclick={() => ontry(lesson.task, start)}
          >
            Try it
          </a>
        </div>
        <Disclosure summary="The answer">
          <Outcome {start} line={lesson.right} wins />
          <Outcome {start} line={lesson.wrong} wins={false} />
        </Disclosure>
      </div>
    </article>
  {/each}
</section>

<style>
  article {
    margin-top: var(--space-4);
  }

  h3 {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  /* A shield, like the Aces'. */
  h3 span {
    flex: none;
    width: 1.6rem;
    padding: 0.2rem 0 0.4rem;
    border-radius: 3px 3px 50% 50% / 3px 3px 60% 60%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1rem;
    text-align: center;
  }

  .task {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
    font-weight: 700;
    line-height: 1.25;
  }

  .task a {
    flex: none;
  }

  @media (min-width: 48rem) {
    article {
      grid-template-rows: auto 1fr;
    }

    .position {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
