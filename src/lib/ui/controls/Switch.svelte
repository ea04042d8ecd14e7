<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, detail, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="line">
  <span class="words">
    <label for={id}>{label}</label>
    {#if detail}<small id="{id}-detail">{detail}</small>{/if}
  </span>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={detail ? `${id}-detail` : undefined}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</div>

<style>
  div {
    position: relative;
  }
  span {
    padding-block: 0.1em;
  }

  /* The whole line is the switch's touch area. */
  label::after {
    content: '';
    position: absolute;
    inset: 0;
    cursor: pointer;
  }

  input {
    position: relative;
    flex: none;
    width: 48px;
    height: var(--touch);
    margin: 0;
    border-radius: var(--radius);
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
  }

  /* The track, with the knob as its background. */
  input::before {
    content: '';
    position: absolute;
    inset: 8px 0;
    border: 2px solid var(--text-soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--text-soft) 7.5px, #0000 8.5px) left / 24px no-repeat;
    transition: background-position var(--quick) var(--ease);
  }

  input:checked::before {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 9.5px, #0000 10.5px) right / 24px no-repeat
      var(--accent);
  }
</style>
