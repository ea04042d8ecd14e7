<script lang="ts">
  import type { Variant } from '../../engine/games';
  import Disclosure from '../frame/Disclosure.svelte';
  import { questionsOf } from '../prose/questions';

  const { variant }: { variant: Variant } = $props();
</script>

<section id="questions">
  <h2>Questions</h2>
  <div>
    {#each questionsOf(variant) as { question, answer } (question)}
      <Disclosure summary={question}><p>{answer}</p></Disclosure>
    {/each}
  </div>
</section>
