<!-- One line of a sheet: a link, a way to another sheet, or an action, which closes the sheet. With none of these it is disabled. -->
<script lang="ts">
  import * as t from '$catalogue';
  import Icon from '$lib/art/Icon.svelte';
  import type { IconName } from '$lib/art/icons';
  import type { SheetName } from '../sheets/sheets.svelte';
  import { getUi } from '../ui.svelte';

  interface Props {
    /** By default, the title of its sheet. */
    label?: string;
    /** The label's language, where that is not the page's. */
    lang?: string;
    detail?: string;
    icon?: IconName;
    href?: string;
    sheet?: SheetName;
    action?: () => unknown;
    /** An action that leaves the sheets as they are, or closes them itself. */
    leads?: () => unknown;
    current?: boolean;
  }

  const { label, lang, detail, icon, href, sheet, action, leads, current }: Props = $props();
  const { sheets } = getUi();
  const id = $props.id();

  function onclick(): void {
    if (sheet) return sheets.open(sheet);
    if (leads) return void leads();
    // Closing the sheet takes this row's props with it.
    const run = action;
    sheets.close();
    run?.();
  }

  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (href) sheets.goTo(href);
  }
</script>

{#snippet content()}
  {#if icon}<Icon name={icon} />{/if}
  <span class="words">
    <span id="{id}-label" {lang}>{label ?? (sheet && t.sheet.title[sheet]())}</span>
    {#if detail}<small id="{id}-detail">{detail}</small>{/if}
  </span>
  {#if current || sheet || href}<Icon name={current ? 'check' : 'next'} />{/if}
{/snippet}

{#if href}
  <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- the caller resolves it. -->
  <a class="line" {href} onclick={follow}>{@render content()}</a>
{:else}
  <button
    type="button"
    class="line"
    aria-labelledby="{id}-label"
    aria-describedby={detail ? `${id}-detail` : undefined}
    aria-current={current || undefined}
    disabled={!sheet && !action && !leads}
    {onclick}
  >
    {@render content()}
  </button>
{/if}

<style>
  .line {
    min-height: 48px;
    margin: 0 calc(var(--space-2) * -1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: var(--text-soft);
    text-decoration: none;
  }

  .line:active {
    background: var(--surface-raised);
  }

  @media (hover: hover) {
    .line:not(:disabled):hover {
      background: var(--surface-raised);
    }
  }

  .line > :global(svg:first-child) {
    color: var(--accent);
  }

  .words {
    color: var(--text);
    font-size: 1.06rem;
  }
</style>
