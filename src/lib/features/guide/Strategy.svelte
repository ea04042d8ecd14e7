<script lang="ts">
  import { resolve } from '$app/paths';
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import { playPath } from '$lib/formats/address';
  import type { Variant } from '$lib/engine/games';
  import type { Position } from '$lib/engine/position';
  import CardChip from '$lib/words/CardChip.svelte';
  import { formatCount } from '$lib/words/format';
  import Rich from '$lib/words/Rich.svelte';
  import BoardDiagram from './diagrams/BoardDiagram.svelte';
  import { positionIn } from './layout';
  import { LESSONS, playsOf, type Lesson } from './lessons';

  const { variant }: { variant: Variant } = $props();
</script>

<!-- One of a lesson's two lines, move by move. -->
{#snippet outcome(lesson: Lesson, start: Position, line: 'right' | 'wrong')}
  {const wins = $derived(line === 'right')}
  <div class={['flow outcome', { wins }]}>
    <h4><Icon name={wins ? 'check' : 'close'} />{t.rules.strategy[wins ? 'wins' : 'loses']()}</h4>
    <ol class="flow">
      {#each playsOf(start, lesson[line]) as play, index (index)}
        {const to = $derived(typeof play.to === 'number' ? 'host' : play.to)}
        {#snippet card()}<CardChip card={play.card} />{/snippet}
        {#snippet host()}{#if typeof play.to === 'number'}<CardChip card={play.to} />{/if}{/snippet}
        <li>
          <Rich text={t.rules.strategy.play({ to, cells: variant.cells })} tags={{ card, host }} />
        </li>
      {/each}
    </ol>
    <p>{t.lessons[lesson.id][line]()}</p>
  </div>
{/snippet}

<section id="strategy">
  <h2>{t.rules.section.strategy()}</h2>
  <p>{t.rules.strategy.intro()}</p>
  {#each LESSONS[variant.id] as lesson, index (lesson.id)}
    {const words = $derived(t.lessons[lesson.id])}
    {const start = $derived(positionIn(variant, lesson))}
    <article class="pair">
      <div class="flow">
        <h3><span aria-hidden="true">{formatCount(index + 1)}</span>{words.title()}</h3>
        <p>{words.advice()}</p>
      </div>
      <div class="position"><BoardDiagram position={start} /></div>
      <div>
        <div class="task">
          <p>{words.task()}</p>
          <a
            class="button primary"
            href={resolve(playPath(variant, { lesson: index + 1 }))}
            aria-label={t.rules.strategy.tryLesson({ lesson: words.title() })}
          >
            {t.rules.strategy.tryIt()}
          </a>
        </div>
        <details>
          <summary>{t.rules.strategy.answer()}</summary>
          {@render outcome(lesson, start, 'right')}
          {@render outcome(lesson, start, 'wrong')}
        </details>
      </div>
    </article>
  {/each}
</section>

<style>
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

    font-weight: 700;
    line-height: 1.25;
  }

  .task a {
    flex: none;
  }

  .outcome {
    --verdict: var(--danger);

    margin-bottom: var(--space-3);
    padding-left: var(--space-3);
    border-left: 3px solid var(--verdict);
  }

  .wins {
    --verdict: var(--target);
  }

  h4 {
    color: var(--verdict);
  }

  ol {
    padding-left: 1.4em;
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
