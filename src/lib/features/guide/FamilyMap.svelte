<!-- The four castle games by their two differences, and their cousin below. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import * as t from '$catalogue';
  import type { Variant } from '$lib/engine/games';
  import { formatCount } from '$lib/words/format';
  import { gameName } from '$lib/words/names';
  import { FAMILY, rulesPath } from './family';

  const { current }: { current?: Variant } = $props();

  const CELLS = [...new Set(FAMILY.map(({ cells }) => cells))].sort();
  const ACES_HOME = [true, false];
</script>

<table>
  <caption class="visually-hidden">{t.guide.map.caption()}</caption>
  <thead class="aside">
    <tr>
      <th scope="col">{t.guide.map.cells()}</th>
      {#each ACES_HOME as acesHome (acesHome)}
        <th scope="col">{t.guide.trait.aces({ acesHome })}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each CELLS as cells (cells)}
      <tr>
        <th scope="row">{formatCount(cells)}</th>
        {#each ACES_HOME as acesHome (acesHome)}
          {const game = FAMILY.find((game) => game.cells === cells && game.acesHome === acesHome)}
          <td>
            {#if game}
              <a
                class={['button', { primary: game === current }]}
                href={resolve(rulesPath(game))}
                aria-current={game === current ? 'page' : undefined}
              >
                {gameName(game)}
              </a>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 3px 6px;
    table-layout: fixed;
  }

  th:first-child {
    width: 2.2rem;
  }

  a {
    width: 100%;
    min-height: 56px;
    padding: 0 var(--space-2);
    text-align: center;
  }
</style>
