<script lang="ts">
  import * as t from '$catalogue';
  import Drawing from '$lib/art/Drawing.svelte';
  import { TOOLBAR_ICONS } from '$lib/art/toolbar-icons';
  import { boxStyle, type Rect } from '$lib/board/geometry';
  import type { Commands } from './commands';

  interface Props {
    box: Rect;
    upright: boolean;
    leftHanded: boolean;
    commands: Commands;
  }

  const { box, upright, leftHanded, commands }: Props = $props();

  // Undo is under the thumb, and as far as can be from the menu, where a game can be abandoned.
  const BUTTONS = ['menu', 'hint', 'redo', 'undo'] as const;
</script>

<nav class={{ upright }} aria-label={t.screen.toolbar()} style={boxStyle(box)}>
  {#each leftHanded && !upright ? BUTTONS.toReversed() : BUTTONS as command (command)}
    <button
      type="button"
      disabled={!commands[command]}
      aria-haspopup={command === 'menu' ? 'dialog' : undefined}
      onclick={() => commands[command]?.()}
    >
      <Drawing path={TOOLBAR_ICONS[command]} />{t.screen.command[command]()}
    </button>
  {/each}
</nav>

<style>
  nav {
    position: absolute;
    contain: layout size;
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
    min-height: 0;
    place-content: center;
    justify-items: center;
    gap: 2px;
    border-radius: var(--radius);
    font-size: 0.83rem;
    line-height: 1.1;
  }

  button:enabled:active {
    background: var(--line);
  }
</style>
