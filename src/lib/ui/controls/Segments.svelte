<!-- A choice of one among a few, side by side. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    /** The message that names each value. */
    options: Readonly<Record<Value, () => string>>;
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each Object.keys(options) as Value[] as option (option)}
    <label class="choice">
      <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
      <span>{options[option]()}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--surface-raised);
  }

  label {
    flex: 1 1 3.6em;
    place-items: center;
    min-width: fit-content;
  }

  span {
    padding: 0 var(--space-2);
  }

  input:checked {
    border: 2px solid var(--accent);
  }

  input:checked + span {
    font-weight: 700;
  }
</style>
