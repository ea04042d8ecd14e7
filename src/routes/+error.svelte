<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
</script>

<svelte:head><title>Open Castle</title></svelte:head>

<!-- Kit loads this page with every start, so it has no style sheet of its own. -->
<main style="max-width: 30rem; margin: 15vh auto; padding: var(--space-5); overflow-wrap: anywhere">
  <h1>{page.status === 404 ? 'No such page' : 'Something went wrong'}</h1>
  <p role="alert">
    {page.status === 404 ? `There is no page at ${page.url.pathname}.` : `${page.error?.message}.`}
    Your games are as you left them.
  </p>
  <a class="button primary" href={resolve('/')}>Back to the board</a>
</main>
