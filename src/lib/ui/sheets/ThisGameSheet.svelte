<script lang="ts">
  import { coach, type Question } from '$lib/stores/coach.svelte';
  import { restart } from '$lib/stores/dealer';
  import { messages } from '$lib/stores/messages.svelte';
  import { table, type Sitting } from '$lib/stores/table.svelte';
  import Row from '../controls/Row.svelte';
  import { shareDeal } from '../share';
  import { tools } from '../dock/tools.svelte';

  const sitting: Sitting = $derived(table.sitting!);
  const unplayed: boolean = $derived(sitting.game.steps.length === 0);
  const atStart: boolean = $derived(sitting.game.cursor === 0);

  function ask(question: Question): void {
    tools.close();
    messages.clear();
    coach.ask(question);
  }
</script>

<div class="rows">
  <Row icon="restart" label="Restart" disabled={atStart} action={restart} />
  <Row
    icon="timeline"
    label="Slide through the steps"
    disabled={unplayed}
    action={() => tools.open('steps')}
  />
  <Row icon="search" label="Find cards" action={() => tools.open('finder')} />
  <Row icon="share" label="Share this deal" action={() => shareDeal(sitting)} />
  <Row icon="copy" label="Copy the board or moves" sheet="copy" />
</div>
<h3>Ask the solver</h3>
<div class="rows">
  <Row icon="help" label="Can I still win?" disabled={table.won} action={() => ask('verdict')} />
  <Row
    icon="undo"
    label="Back to the last winnable position"
    disabled={table.won}
    action={() => ask('way-back')}
  />
  <Row icon="play" label="Show me the win" disabled={table.won} action={() => tools.open('demo')} />
  <Row icon="flag" label="Review" disabled={unplayed} action={() => tools.review(sitting)} />
</div>
