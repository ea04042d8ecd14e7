<script lang="ts">
  import Icon from '$lib/art/Icon.svelte';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import { isEnabled, type Command } from './commands';

  interface Props {
    box: Rect;
    upright: boolean;
    leftHanded: boolean;
    run: (command: Command) => void;
  }

  const { box, upright, leftHanded, run }: Props = $props();

  // Undo is under the thumb, and as far as can be from the menu, where a game can be abandoned.
  const BUTTONS = [
    ['menu', 'Menu'],
    ['hint', 'Hint'],
    ['redo', 'Redo'],
    ['undo', 'Undo'],
  ] as const;
</script>

<nav class={{ upright }} aria-label="Game" style={boxStyle(box)}>
  {#each leftHanded && !upright ? BUTTONS.toReversed() : BUTTONS as [command, name] (command)}
    <button
      type="button"
      disabled={!isEnabled(command)}
      aria-haspopup={command === 'menu' ? 'dialog' : undefined}
      onclick={() => run(command)}
    >
      <Icon name={command} />{name}
    </button>
  {/each}
</nav>

<style>
  nav {
    position: absolute;
    display: flex;
    justify-content: center;
    background: var(--bar);
    /* Carries the bar on under the home indicator. */
    box-shadow: 0 50px 0 var(--bar);
    -webkit-user-select: none;
    user-select: none;
  }

  .upright {
    flex-direction: column;
    border-radius: var(--radius);
    box-shadow: none;
  }

  button {
    display: grid;
    flex: 0 1 140px;
    place-content: center;
    justify-items: center;
    gap: 2px;
    border-radius: var(--radius);
    font-size: 14px;
    line-height: 1.1;
  }

  button:enabled:active {
    background: var(--line);
  }
</style>
