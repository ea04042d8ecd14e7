<!-- The four castle games by their two differences, and their cousin below. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Variant } from '../../engine/games';
  import { FAMILY } from '../family';
  import { rulesPath } from '../paths';

  const { current }: { current?: Variant } = $props();

  const CELLS = [...new Set(FAMILY.map(({ cells }) => cells))].sort();
</script>

<table>
  <caption class="visually-hidden">The games by their cells and where their Aces start</caption>
  <thead>
    <tr>
      <th scope="col">Cells</th>
      <th scope="col">Aces start home</th>
      <th scope="col">Aces in the deal</th>
    </tr>
  </thead>
  <tbody>
    {#each CELLS as cells (cells)}
      <tr>
        <th scope="row">{cells}</th>
        {#each [true, false] as acesHome (acesHome)}
          {const game = FAMILY.find((game) => game.cells === cells && game.acesHome === acesHome)}
          <td>
            {#if game}
              <a
                class={['button', { primary: game === current }]}
                href={resolve(rulesPath(game))}
                aria-current={game === current ? 'page' : undefined}
              >
                {game.name}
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
    margin-bottom: var(--space-2);
    border-spacing: 0;
    table-layout: fixed;
  }

  th {
    color: var(--text-soft);
    font-size: 0.85rem;
  }

  th:first-child {
    width: 2.2rem;
  }

  tbody th {
    padding-top: 6px;
    font-size: 1.2rem;
  }

  td {
    padding: 6px 0 0 6px;
  }

  a {
    display: flex;
    min-height: 56px;
    padding: 0 var(--space-2);
    text-align: center;
  }
</style>
