<script lang="ts">
  import { base } from '$app/paths';
  import { table, type Sitting } from '$lib/stores/table.svelte';
  import Row from '../controls/Row.svelte';
  import { tutorial } from '../notices/tutorial.svelte';

  const { game, deal }: Sitting = $derived(table.sitting!);
</script>

<div class="rows">
  <Row
    icon="cards"
    label="Rules of {game.variant.name}"
    href="{base}/rules/{game.variant.id}/{deal ? `?deal=${deal}` : ''}"
  />
  <Row icon="hint" label="Show me how to play" action={() => tutorial.again()} />
  <Row icon="castle" label="Compare the five games" href="{base}/rules/" />
  <Row icon="menu" label="Keyboard" sheet="keys" />
  <Row icon="help" label="About" href="{base}/about/" />
</div>
