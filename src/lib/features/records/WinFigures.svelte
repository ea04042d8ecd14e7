<!-- What a win amounts to. -->
<script lang="ts">
  import * as t from '$catalogue';
  import { moveCount } from '$lib/engine/game';
  import type { ParStore } from '$lib/features/play/par.svelte';
  import type { Play } from '$lib/features/play/play.svelte';
  import type { Counted } from './ledger';
  import { countedAlone, type Standing } from './win-standing';
  import { formatTime } from '$lib/words/format';
  import { describePar } from '$lib/words/moves';
  import { describeBest, describeChallenge, describeManner } from './words';

  const { play, pars, standing }: { play: Play; pars: ParStore; standing: Standing | null } =
    $props();

  const { save, game, target } = $derived(play);
  const par = $derived(pars.of(game));
  const beat: number | undefined = $derived(target?.moves);
  const counted: Counted = $derived(standing?.game ?? countedAlone(save));
  const win = $derived(counted.entry);
</script>

{#if standing?.best}<p class="news">{describeBest(standing.best, game.variant)}</p>{/if}
<dl>
  <div>
    <dt>{t.win.time()}</dt>
    <dd>{formatTime(win.elapsedMs)}</dd>
  </div>
  <div>
    <dt>{t.win.moves()}</dt>
    <dd>{win.moves}</dd>
  </div>
  {#if !pars.isMissing(game)}<div>
      <dt>{t.par.name()}</dt>
      <dd data-par={par?.moves.length}>{par?.moves.length ?? '…'}</dd>
    </div>{/if}
</dl>
<ul>
  {#if standing && standing.level !== 'ungraded'}<li>{t.level.name[standing.level]()}</li>{/if}
  <li>{describeManner(counted)}</li>
  {#if standing?.streak && !save.daily}<li>{t.win.streak({ count: standing.streak })}</li>{/if}
</ul>
<p class={['verdict', { news: beat }]} role="status">
  {beat
    ? describeChallenge(counted, beat)
    : par && describePar(win.moves, par.moves.length, par.optimal)}
</p>
{#if win.moves !== moveCount(game)}<p>{t.win.first()}</p>{/if}

<style>
  dl,
  dd,
  ul,
  p {
    margin: 0;
    padding: 0;
    line-height: 1.1;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) calc(var(--space-5) * 1.5);
    justify-content: center;
  }

  dt,
  p {
    color: var(--text-soft);
    font-size: 0.9rem;
  }

  dd {
    font-size: 1.4rem;
    font-weight: 700;
  }

  li {
    display: inline-block;
    font-size: 0.9rem;
  }

  li + li::before {
    content: '· ';
  }

  .news {
    color: var(--accent);
    font-weight: 700;
  }

  /* Par may come after the panel, and must not move its buttons. */
  .verdict {
    min-height: 2.2em;
    align-content: center;
  }

  @media (max-height: 18em) {
    dd {
      font-size: 1rem;
    }
  }
</style>
